// The subcommands, and what they share. Each returns the program's exit status.
#ifndef TYPEIN_CLI_H
#define TYPEIN_CLI_H

#include "cli/options.h"
#include "engine/session.h"

typedef struct {
  Options options;
  char *const *arguments; // the names that follow the command
  size_t argument_count;
  Places places;
  Console console;
} Cli;

int cli_main(int argc, char **argv);

int cli_menu(Cli *cli);
int cli_play(Cli *cli);
int cli_list(Cli *cli);
int cli_help(Cli *cli);
int cli_resume(Cli *cli);
int cli_replay(Cli *cli);
int cli_scores(Cli *cli);
int cli_new(Cli *cli);
int cli_check(Cli *cli);
int cli_sim(Cli *cli);
int cli_map(Cli *cli);

int cli_usage(Cli *cli);
int cli_play_game(Cli *cli, const char *game);
int cli_resume_file(Cli *cli, const char *path);
void cli_command_names(Strings *names);

// Reports an error, as JSON too with --json, and returns `status`.
int cli_fail(Cli *cli, int status, const char *format, ...) PRINTF_LIKE(3);
int cli_fail_run(Cli *cli, Run *run);
void cli_warn(Cli *cli, const char *format, ...) PRINTF_LIKE(2);
void cli_put_json(Buffer *line); // closes the object, prints it and frees it

#endif
