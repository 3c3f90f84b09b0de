// How one simulated game went.
#ifndef TYPEIN_PLAYER_SIM_RESULT_H
#define TYPEIN_PLAYER_SIM_RESULT_H

#include "game/game.h"

typedef enum { OUTCOME_WIN, OUTCOME_DRAW, OUTCOME_LOSS, OUTCOME_ERROR, OUTCOME_COUNT } Outcome;
extern const char *const OUTCOME_NAMES[OUTCOME_COUNT];

typedef struct {
  uint64_t seed, questions;
  Value score;
  Outcome outcome;
  VmStatus failure;
  const char *reason; // for an error, its message; it lasts until the next result
} Result;

Outcome outcome_named(const char *name);
void result_play(Game *game, uint64_t seed, Result *result); // has the game's bot play it out

#endif
