#include "front/interrupt.h"

#include <errno.h>
#include <signal.h>
#include <sys/select.h>

#include "script/watchdog.h"

static void on_interrupt(int signal_number) {
  (void)signal_number;
  watchdog_interrupt(); // NOLINT(bugprone-signal-handler): it only sets a flag
}

void interrupt_catch(void) {
  struct sigaction action = {.sa_handler = on_interrupt, .sa_flags = SA_RESTART}, before;
  sigemptyset(&action.sa_mask);
  sigaction(SIGINT, NULL, &before);
  if (before.sa_handler != SIG_IGN) sigaction(SIGINT, &action, NULL); // a background job's stays
}

// Signals are held from the look at the flags until the wait begins, so none slips in between.
bool interrupt_wait(int fd, int (*pending)(void)) {
  sigset_t all, before;
  sigfillset(&all);
  sigprocmask(SIG_BLOCK, &all, &before);
  fd_set readable;
  FD_ZERO(&readable);
  FD_SET(fd, &readable);
  bool ready = !watchdog_interrupted() && !(pending && pending()) &&
               (pselect(fd + 1, &readable, NULL, NULL, NULL, &before) > 0 || errno != EINTR);
  sigprocmask(SIG_SETMASK, &before, NULL);
  return ready;
}
