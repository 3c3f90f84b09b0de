#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/cli.h"
#include "core/memory.h"
#include "front/interrupt.h"
#include "front/terminal.h"

static void out_of_memory(void) {
  terminal_restore();
  fflush(stdout);
  fputs("typein: out of memory. If the game was being saved, `typein resume` goes on with it.\n",
        stderr);
  _exit(EXIT_TROUBLE);
}

int main(int argc, char **argv) {
  // A closed pipe and a file that is too big then show as errors of the write.
  signal(SIGPIPE, SIG_IGN);
  signal(SIGXFSZ, SIG_IGN);
  interrupt_catch();
  memory_on_failure(out_of_memory);
  return cli_main(argc, argv);
}
