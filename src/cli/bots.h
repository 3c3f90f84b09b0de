// The bots that the command line names.
#ifndef TYPEIN_CLI_BOTS_H
#define TYPEIN_CLI_BOTS_H

#include "cli/cli.h"

enum { MOST_BOTS = 1000 };

bool bots_is_folder(const char *path); // of several bots; one with an init.lua is a single bot

// Adds a bot, or those in a folder and in its folders, but none twice. It warns of other files.
// Returns 0, or an exit status once it has said what is wrong.
int bots_add(Cli *cli, Strings *bots, const char *given, bool folder);

#endif
