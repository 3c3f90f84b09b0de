#include "player/sim/result.h"

const char *const OUTCOME_NAMES[OUTCOME_COUNT] = {"win", "draw", "loss", "error"};

Outcome outcome_named(const char *name) {
  Outcome outcome = OUTCOME_WIN;
  while (outcome < OUTCOME_ERROR && strcmp(name, OUTCOME_NAMES[outcome]) != 0) outcome++;
  return outcome;
}

void result_play(Game *game, uint64_t seed, Result *result) {
  result->seed = game_journal(game)->seed = seed;
  bool ended = game_play_out(game) == GAME_ENDED;
  const Value *end = game_result(game);
  result->outcome = ended ? outcome_named(value_text(value_get(end, "outcome"))) : OUTCOME_ERROR;
  result->score = ended ? *value_get(end, "score") : NO_VALUE;
  result->failure = ended ? VM_OK : game_failure(game);
  result->reason = ended ? value_text(value_get(end, "reason")) : game_error(game);
  result->questions = game_answered(game);
}
