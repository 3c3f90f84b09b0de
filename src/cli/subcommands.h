// Each has a file of its own, and returns the program's exit status.
#ifndef TYPEIN_SUBCOMMANDS_H
#define TYPEIN_SUBCOMMANDS_H

#include "cli/cli.h"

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

int cli_menu_afresh(Cli *cli); // without the set-up that the command line gave
int cli_usage(Cli *cli);
int cli_play_game(Cli *cli, const char *game);
int cli_resume_file(Cli *cli, const char *path, const char *name); // to put in it, or NULL

#endif
