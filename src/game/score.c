#include "game/score.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/number.h"
#include "core/quote.h"

Score score_new(const Journal *journal) {
  Score score = {0};
  Buffer setup = {0};
  journal_put_setup(&setup, journal, &journal->setup.words);
  score.field[SCORE_ID] = string_printf("%016" PRIx64, journal->id);
  score.field[SCORE_SEED] = string_printf("%" PRIu64, journal->seed);
  score.field[SCORE_SETUP] = setup.data;
  score_set(&score, SCORE_GAME, journal->game);
  score_set(&score, SCORE_NAME, journal->name);
  score_set(&score, SCORE_DAILY, journal->daily);
  score_set_marks(&score, journal->marks);
  for (int i = 0; i < SCORE_FIELDS; i++) {
    if (!score.field[i]) score.field[i] = memory_string("");
  }
  return score;
}

uint64_t score_id(const Score *score) {
  return strtoull(score->field[SCORE_ID], NULL, 16);
}

bool score_is(const Score *score, ScoreField field, const char *text) {
  return strcmp(score->field[field], text) == 0;
}

void score_set(Score *score, ScoreField field, const char *text) {
  free(score->field[field]);
  score->field[field] = memory_string(text ? text : "");
}

void score_set_marks(Score *score, unsigned marks) {
  Buffer names = {0};
  for (int bit = 0; bit < MARK_KINDS; bit++) {
    if (marks >> bit & 1U) buffer_printf(&names, "%s%s", names.length ? "," : "", MARK_NAMES[bit]);
  }
  score_set(score, SCORE_MARKS, names.length ? names.data : "-");
  buffer_free(&names);
}

unsigned score_marks(const Score *score) {
  unsigned marks = 0;
  for (int bit = 0; bit < MARK_KINDS; bit++) {
    if (strstr(score->field[SCORE_MARKS], MARK_NAMES[bit])) marks |= 1U << bit;
  }
  return marks;
}

// A brief line has `seed` for a retry too, and so it stays marked.
unsigned score_help(const Score *score) {
  return score_marks(score) & (MARKS_OF_HELP | (score->brief ? MARK_SEED : 0));
}

const char *score_seed(const Score *score) {
  const char *shown = score->field[SCORE_SHOWN_SEED];
  return !*shown ? score->field[SCORE_SEED] : strcmp(shown, "-") == 0 ? NULL : shown;
}

static void put_number(Buffer *out, const char *number) {
  int64_t whole;
  if (number_parse(number, &whole) == NUMBER_OK) {
    number_put(out, whole);
  } else {
    buffer_put(out, number);
  }
}

void score_put_points(Buffer *out, const Score *score) {
  put_number(out, score->field[SCORE_SCORE]);
  if (*score->field[SCORE_BEST]) buffer_put(out, " of ");
  put_number(out, score->field[SCORE_BEST]);
}

bool score_split_setup(const Score *score, Strings *mods, Strings *settings) {
  Strings words = {0};
  Buffer error = {0};
  bool daily = false;
  unquote_words(score->field[SCORE_SETUP], &words, &error);
  for (size_t i = 0; i < words.count; i++) {
    if (strcmp(words.items[i], "--daily") == 0) {
      daily = true;
    } else if (strcmp(words.items[i], "--mod") == 0 && i + 1 < words.count) {
      strings_add(mods, words.items[++i]);
    } else {
      strings_add(settings, words.items[i]);
    }
  }
  strings_free(&words);
  buffer_free(&error);
  return daily;
}

void score_free(Score *score) {
  for (int i = 0; i < SCORE_FIELDS; i++) free(score->field[i]);
}

void scores_add(Scores *scores, Score score) {
  scores->items = memory_grow(scores->items, scores->count, &scores->capacity, sizeof score);
  scores->items[scores->count++] = score;
}

void scores_free(Scores *scores) {
  for (size_t i = 0; i < scores->count; i++) score_free(&scores->items[i]);
  free(scores->items);
}
