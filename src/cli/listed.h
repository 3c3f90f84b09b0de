// A game or a mod that `help` or `check` is about, as a set-up to load.
#ifndef TYPEIN_LISTED_H
#define TYPEIN_LISTED_H

#include "cli/cli.h"

// These return 0, or an exit status once they have said what is wrong. The caller frees what they
// fill either way.
int listed_read(Cli *cli, Listing *listing, const char *given);

// A mod stands for its game with that mod. The others are those of the command line; alone, it has
// neither those, nor settings, nor the config file.
typedef enum { AFTER_OTHERS, BEFORE_OTHERS, ALONE } Company;
int listed_gather(Cli *cli, Setup *setup, const Listing *listing, Company company);

#endif
