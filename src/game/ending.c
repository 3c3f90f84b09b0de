#include "game/ending.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/hash.h"
#include "core/memory.h"
#include "core/number.h"
#include "core/quote.h"

static void add_texts(Strings *strings, const Value *array) {
  for (size_t i = 0; i < value_length(array); i++)
    strings_add(strings, value_text(&array->items[i]));
}

static void read_settings(Ending *ending, Game *game) {
  const Value *record = game_look(game, "record", NO_VALUE);
  const Strings *answers = game_setup_answers(game);
  if (!record) return;
  add_texts(&ending->settings, value_get(record, "words"));
  add_texts(&ending->restated, value_get(record, "restated"));
  for (size_t i = 0; i < answers->count; i++) {
    char *id = memory_copy(answers->items[i], strcspn(answers->items[i], "="));
    if (value_true(value_get(value_get(record, "unset"), id)))
      strings_add(&ending->answers, answers->items[i]);
    free(id);
  }
}

static char *json_of(const Value *value) {
  Buffer text = {0};
  if (value->type != VALUE_NIL) value_json(&text, value);
  return text.data;
}

static void set_number(Score *score, ScoreField field, const Value *number) {
  char *text = json_of(number);
  score_set(score, field, text);
  free(text);
}

static void read_result(Ending *ending, Game *game) {
  Score *score = &ending->score;
  const Value *result = game_result(game);
  score_set(score, SCORE_OUTCOME, value_text(value_get(result, "outcome")));
  score_set(score, SCORE_REASON, value_text(value_get(result, "reason")));
  set_number(score, SCORE_SCORE, value_get(result, "score"));
  const Value *rest = game_look(game, "ending", NO_VALUE);
  if (!rest) return;
  set_number(score, SCORE_BEST, value_get(rest, "best"));
  score_set(score, SCORE_VERDICT, value_text(value_get(rest, "verdict")));
  if (game_journal(game)->daily) return;
  ending->next_json = json_of(value_get(rest, "next"));
  add_texts(&ending->next, value_get(rest, "words"));
  Strings all = {0};
  Buffer next = {0};
  strings_extend(&all, &ending->settings);
  for (size_t i = 0; i < ending->next.count; i++) words_set(&all, ending->next.items[i]);
  if (ending->next.count > 0) quote_words(&next, &all);
  score_set(score, SCORE_NEXT, next.data);
  buffer_free(&next);
  strings_free(&all);
}

static void describe_setup(Ending *ending, Game *game) {
  const Journal *journal = game_journal(game);
  const Setup *setup = &journal->setup;
  Strings words = {0};
  Buffer text = {0};
  strings_extend(&words, &ending->settings);
  strings_extend(&words, game_setup_answers(game));
  strings_sort(&words);
  journal_put_setup(&text, journal, &words);
  score_set(&ending->score, SCORE_SETUP, text.data);
  uint64_t hash = setup_hash(setup, setup_is_path(setup->game.given));
  hash = data_hash(hash, &setup->config.data, journal->config);
  buffer_cut(&text, 0);
  buffer_printf(&text, hash == HASH_START ? "-" : "%06" PRIx32, hash_short(hash));
  score_set(&ending->score, SCORE_SCRIPTS, text.data);
  buffer_free(&text);
  strings_free(&words);
}

Ending ending_new(Game *game) {
  const Journal *journal = game_journal(game);
  Ending ending = {.score = score_new(journal)};
  read_settings(&ending, game);
  describe_setup(&ending, game);
  if (game_state(game) == GAME_ENDED) read_result(&ending, game);
  const char *word = journal->daily ? journal->daily : journal->seed_word;
  if (word && strcmp(word, "-") == 0) word = NULL;
  score_set(&ending.score, SCORE_SHOWN_SEED, game_used_chance(game) ? word : "-");
  return ending;
}

void ending_free(Ending *ending) {
  score_free(&ending->score);
  strings_free(&ending->settings);
  strings_free(&ending->restated);
  strings_free(&ending->answers);
  strings_free(&ending->next);
  free(ending->next_json);
}

static Numeral points(const Language *language, const char *number) {
  Numeral text;
  int64_t whole;
  if (number_parse(number, &whole) == NUMBER_OK) return numeral(language, whole);
  snprintf(text.text, sizeof text.text, "%s", number);
  return text;
}

// "Won (shot, proved)"
static void put_outcome(Buffer *out, const Language *language, const Score *score, bool reason) {
  const char *parts[] = {reason ? score->field[SCORE_REASON] : "", score->field[SCORE_VERDICT]};
  size_t shown = 0;
  PHRASE(out, language, score->field[SCORE_OUTCOME]);
  for (size_t i = 0; i < COUNT_OF(parts); i++) {
    if (*parts[i] && !score_is(score, SCORE_OUTCOME, parts[i]))
      buffer_printf(out, "%s%s", shown++ ? ", " : " (", language_shown(language, parts[i]));
  }
  if (shown) buffer_char(out, ')');
}

void ending_put_result(Buffer *out, const Game *game, const Ending *ending, bool explained) {
  char *const *field = ending->score.field;
  const Language *language = game_language(game);
  Buffer how = {0};
  if (explained) put_outcome(&how, language, &ending->score, true);
  if (!explained) PHRASE(&how, language, field[SCORE_OUTCOME]);
  PHRASE(out, language, *field[SCORE_BEST] ? "result_of" : "result", "outcome", how.data, "score",
         points(language, field[SCORE_SCORE]).text, "best",
         points(language, field[SCORE_BEST]).text);
  buffer_free(&how);
}

void ending_put_daily(Buffer *out, Game *game, const Ending *ending, size_t streak) {
  const Journal *journal = game_journal(game);
  const Language *language = game_language(game);
  Buffer title = {0}, outcome = {0};
  game_put_title(&title, journal, game_about(game), language);
  put_outcome(&outcome, language, &ending->score, false);
  PHRASE(out, language, "daily_line", "title", title.data, "date", journal->daily, "outcome",
         outcome.data, "score", points(language, ending->score.field[SCORE_SCORE]).text);
  for (int bit = 0; bit < MARK_KINDS; bit++) {
    if (!((journal->marks & MARKS_OF_HELP) >> bit & 1U)) continue;
    char *phrase = string_printf("mark_%s", MARK_NAMES[bit]);
    buffer_put(out, ", ");
    PHRASE(out, language, phrase);
    free(phrase);
  }
  if (streak > 0) {
    buffer_put(out, ", ");
    PHRASE(out, language, "daily_streak", "days", numeral(language, (int64_t)streak).text);
  }
  buffer_free(&title);
  buffer_free(&outcome);
}
