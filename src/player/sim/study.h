// A simulation is a list of trials, each a set-up and a bot, that play the same seeds. They come in
// heats, whose games are compared seed by seed: the bots of a contest, the two sides of --vs, or
// else one trial alone. There is a heat for each value of a sweep, or each pair of values of two.
#ifndef TYPEIN_PLAYER_SIM_STUDY_H
#define TYPEIN_PLAYER_SIM_STUDY_H

#include "player/sim/tally.h"

enum { MOST_SWEEPS = 2 };

typedef struct {
  char *label; // how it differs from the command line's own set-up
  char *bot;
  int effort; // as in VmOptions
  Setup setup;
  Tally tally;
  Difference *against; // each earlier trial of its heat; NULL until it has played
  bool solves;         // its bot has called the solver
  bool guesses;        // as a Result has it
  bool out;            // it plays no more
  char *trouble;       // why it could not begin, or NULL
  bool rejected;       // that trouble is a wrong setting or name, and not a script's error
} Trial;

// It owns all that it points to, but for `cut_short`.
typedef struct {
  Trial *trials;
  size_t count, heat_size;
  Strings sweeps[MOST_SWEEPS]; // a KEY=VALUE for each value; the last sweep runs fastest
  uint64_t first_seed, games;
  bool comparing, contest;
  bool timed;            // it plays as many of `games` as there is time for
  const char *cut_short; // why, or NULL
} Study;

// Adds one seed's results, one for each trial of the heat. Those that are out are passed over.
void study_add(Study *study, Trial *heat, const Result *results);
void study_finish(Study *study);
void study_free(Study *study);

uint64_t study_games(const Study *study); // the most that any trial has played

// The KEY=VALUE that a sweep gives the trial, or NULL if there is no such sweep.
char *study_swept(const Study *study, const Trial *trial, int sweep);

// Whether one trouble kept all of the heat from beginning, so that it is the set-up's.
bool study_is_void(const Study *study, const Trial *heat);

void trial_give_up(Trial *trial, const char *trouble, bool rejected);
const char *trial_error(const Trial *trial); // its trouble, or its first failure, or NULL

#endif
