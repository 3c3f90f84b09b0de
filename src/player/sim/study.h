// A simulation. Each set-up is a trial: a plain run has one, --vs two, and --sweep one for each
// value.
#ifndef TYPEIN_PLAYER_SIM_STUDY_H
#define TYPEIN_PLAYER_SIM_STUDY_H

#include "player/sim/tally.h"

typedef struct {
  char *label; // how it differs from the command line's own set-up
  char *bot;
  Setup setup;
  Game *game; // while it is being played
  struct Workers *workers;
  Tally tally;
} Trial;

typedef struct {
  Trial *trials;
  size_t count;
  uint64_t first_seed, games, jobs;
  bool comparing, sweeping;
  Difference difference;
  const char *cut_short; // why, or NULL
} Study;

#endif
