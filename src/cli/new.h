#ifndef TYPEIN_NEW_H
#define TYPEIN_NEW_H

#include "cli/cli.h"

// Writes a mod among the player's own, which are found from any folder, or says why not.
void new_keep(Cli *cli, const char *game, const Setup *setup, const char *name, const char *text);

#endif
