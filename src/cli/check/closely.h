// Has a bot play one game while all that a player could look at, or mistype, is tried.
#ifndef TYPEIN_CHECK_CLOSELY_H
#define TYPEIN_CHECK_CLOSELY_H

#include "cli/check/playtest.h"

typedef struct {
  Cli *cli;
  const char *given;
  const Setup *setup;
  Findings *findings;
  uint64_t first_seed;
  Buffer trouble; // that playing alone would not show
  bool map_seen;
} Check;

// False if the game has failed, or `check` has a trouble.
bool closely_play(Check *check, Game *game);

#endif
