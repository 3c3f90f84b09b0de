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
  bool solved;        // the bot has called the solver, in this game or before
  bool guessed;       // it is `think`, and has met a question with no bounds, likewise
  const char *reason; // for an error, its message; it lasts until the next result
} Result;

Outcome outcome_named(const char *name);
double result_score(const Result *result);
void result_play(Game *game, uint64_t seed, Result *result); // has the game's bot play it out
bool result_run_on(Game *game); // to its next question, unheard; false if there is none

// A bot shares a Lua state with the rules, and might reach them. So its answers are given again to
// `referee`, the same set-up with no bot, and a game that goes differently there is an error.
void result_play_refereed(Game *game, Game *referee, uint64_t seed, Result *result);

#endif
