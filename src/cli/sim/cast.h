// The loaded games of a study. It holds one heat's at a time, so a wide sweep needs no more memory
// than a narrow one.
#ifndef TYPEIN_CAST_H
#define TYPEIN_CAST_H

#include "player/sim/study.h"

// It starts as {host, study}.
typedef struct {
  Host *host;
  Study *study;
  const Trial *heat;
  Game **games;  // of that heat, each NULL until it is needed
  Game *referee; // the same set-up with no bot
} Cast;

// Loads the trial, or puts it out with its trouble. One that has no bot gets `best` or `random`.
void cast_admit(Cast *cast, Trial *trial);

// In a worker. A trial that is out leaves `result` alone.
void cast_play(Cast *cast, Trial *trial, uint64_t seed, Result *result);
void cast_clear(Cast *cast);

bool cast_ends_trial(const Study *study, const Result *result); // at once, with no more games

#endif
