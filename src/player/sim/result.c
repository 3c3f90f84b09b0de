#include "player/sim/result.h"

const char *const OUTCOME_NAMES[OUTCOME_COUNT] = {"win", "draw", "loss", "error"};

Outcome outcome_named(const char *name) {
  Outcome outcome = OUTCOME_WIN;
  while (outcome < OUTCOME_ERROR && strcmp(name, OUTCOME_NAMES[outcome]) != 0) outcome++;
  return outcome;
}

static void take_result(Game *game, Result *result) {
  bool ended = game_state(game) == GAME_ENDED;
  const Value *end = game_result(game);
  result->seed = game_journal(game)->seed;
  result->outcome = ended ? outcome_named(value_text(value_get(end, "outcome"))) : OUTCOME_ERROR;
  result->score = ended ? *value_get(end, "score") : NO_VALUE;
  result->failure = ended ? VM_OK : game_failure(game);
  result->reason = ended ? value_text(value_get(end, "reason")) : game_error(game);
  result->questions = game_answered(game);
  result->solved = game_bot_solves(game);
  result->guessed = game_bot_guesses(game);
}

void result_play(Game *game, uint64_t seed, Result *result) {
  game_journal(game)->seed = seed;
  game_play_out(game);
  take_result(game, result);
}

static Journal *clear_journal(Game *game, uint64_t seed) {
  Journal *journal = game_journal(game);
  journal_cut(journal, 0);
  journal->seed = seed;
  return journal;
}

bool result_run_on(Game *game) {
  for (Event event; game_next(game, &event);) continue;
  return game_question(game);
}

void result_play_refereed(Game *game, Game *referee, uint64_t seed, Result *result) {
  Journal *played = clear_journal(game, seed), *copy = clear_journal(referee, seed);
  for (game_start(game, 0); result_run_on(game);) game_advance(game);
  take_result(game, result);
  if (result->outcome == OUTCOME_ERROR) return;
  for (size_t i = 0; i < played->count; i++) {
    const Entry *entry = &played->entries[i];
    journal_add(copy, entry->id, entry->text, entry->check, entry->starts_line);
  }
  game_start(referee, copy->count);
  Result again;
  take_result(referee, &again);
  if (again.outcome == result->outcome && result_score(&again) == result_score(result) &&
      strcmp(again.reason, result->reason) == 0) {
    return;
  }
  result->outcome = OUTCOME_ERROR;
  result->failure = VM_ERROR;
  result->reason = "the same answers gave another game without the bot. Either it changes the "
                   "rules, or the game is not repeatable, which `typein check` would show.";
}

double result_score(const Result *result) {
  return result->score.type == VALUE_INTEGER ? (double)result->score.integer : result->score.real;
}
