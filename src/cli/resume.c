// typein resume: goes on with a save.
#include <stdlib.h>

#include "cli/subcommands.h"
#include "posix/autosave.h"

int cli_resume(Cli *cli) {
  const char *name = cli->player.name;
  if (cli->argument_count > 0) return cli_resume_file(cli, cli->arguments[0], name);
  Autosaves saves = {0};
  autosaves_list(&saves);
  const Autosave *best = NULL; // the newest, but one that was left before any answer comes last
  for (size_t i = 0; i < saves.count; i++) {
    const Autosave *save = &saves.items[i];
    if (name && *save->name && !player_names_match(save->name, name)) continue;
    if (!save->finished && (!best || (best->turns == 0 && save->turns > 0))) best = save;
  }
  char *path = best ? autosave_target(best) : NULL;
  autosaves_free(&saves);
  int status = path ? cli_resume_file(cli, path, name)
                    : cli_fail(cli, EXIT_TROUBLE,
                               "there is no unfinished game. Start one with `typein`, "
                               "or name a save: typein resume FILE");
  free(path);
  return status;
}
