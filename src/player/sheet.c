#include "player/sheet.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/number.h"
#include "core/quote.h"
#include "core/text.h"

enum { SPREADSHEET_DIGITS = 15 };

int sheet_by_setup(const Score *a, const Score *b) {
  int order = 0;
  for (int i = SCORE_GAME; order == 0 && i <= SCORE_SCRIPTS; i++)
    order = strcmp(a->field[i], b->field[i]);
  return order;
}

static double points(const Score *score) {
  return *score->field[SCORE_SCORE] ? strtod(score->field[SCORE_SCORE], NULL) : -HUGE_VAL;
}

int sheet_by_score(const Score *a, const Score *b) {
  return (points(a) < points(b)) - (points(a) > points(b));
}

static int in_order(const void *first, const void *second) {
  const Score *a = first, *b = second;
  int order = sheet_by_setup(a, b);
  if (order == 0) order = sheet_by_score(a, b);
  return order ? order : (a->line > b->line) - (a->line < b->line);
}

void sheet_sort(Scores *scores) {
  if (scores->count > 1) qsort(scores->items, scores->count, sizeof(Score), in_order);
}

void sheet_put_line(Buffer *out, const char *text) {
  size_t start = out->length;
  buffer_put(out, "");
  text_clean(out, text, strlen(text), false);
  for (char *at = out->data + start; (at = strchr(at, '\n'));) *at = ' ';
}

void sheet_put_setup(Buffer *out, const Score *score) {
  buffer_put(out, STYLE_STRONG);
  sheet_put_line(out, score->field[SCORE_GAME]);
  if (*score->field[SCORE_SETUP]) buffer_char(out, ' ');
  sheet_put_line(out, score->field[SCORE_SETUP]);
  buffer_put(out, STYLE_END);
}

void sheet_put_marks(Buffer *out, const Score *score) {
  for (int bit = 0, shown = 0; bit < MARK_KINDS; bit++) {
    if (score_help(score) >> bit & 1U)
      buffer_printf(out, "%s%s", shown++ ? "," : "", MARK_NAMES[bit]);
  }
}

void sheet_put_result(Buffer *out, const Score *score, bool with_seed) {
  char *const *field = score->field;
  Buffer text = {0};
  buffer_put(&text, field[SCORE_OUTCOME]);
  if (*field[SCORE_REASON] && strcmp(field[SCORE_REASON], field[SCORE_OUTCOME]) != 0)
    buffer_printf(&text, " (%s)", field[SCORE_REASON]);
  if (*field[SCORE_VERDICT]) buffer_printf(&text, ", %s", field[SCORE_VERDICT]);
  if (with_seed && score_seed(score))
    buffer_printf(&text, ", %s %s", *field[SCORE_DAILY] ? "the game of" : "seed",
                  score_seed(score));
  if (score_help(score)) buffer_put(&text, "  * ");
  sheet_put_marks(&text, score);
  sheet_put_line(out, text.data);
  buffer_free(&text);
}

static void put_row(Buffer *row, const Score *score, const char *note) {
  char *const *field = score->field;
  const char *seed = score_seed(score) ? score_seed(score) : "";
  Buffer marks = {0};
  sheet_put_marks(&marks, score);
  // A spreadsheet would round a long seed, unless it is marked as text.
  char *kept =
      string_printf("%s%s", strspn(seed, "0123456789") > SPREADSHEET_DIGITS ? "'" : "", seed);
  const char *before[] = {field[SCORE_NAME], field[SCORE_GAME], field[SCORE_SETUP], kept,
                          field[SCORE_OUTCOME]};
  const char *after[] = {buffer_text(&marks), field[SCORE_REASON], field[SCORE_SCRIPTS], note};
  for (size_t i = 0; i < COUNT_OF(before); i++) {
    quote_csv(row, before[i]);
    buffer_char(row, ',');
  }
  if (*field[SCORE_SCORE]) number_put_real(row, points(score));
  buffer_char(row, ',');
  if (*field[SCORE_BEST]) number_put_real(row, strtod(field[SCORE_BEST], NULL));
  for (size_t i = 0; i < COUNT_OF(after); i++) {
    buffer_char(row, ',');
    quote_csv(row, strcmp(after[i], "-") == 0 ? "" : after[i]);
  }
  buffer_char(row, '\n');
  free(kept);
  buffer_free(&marks);
}

void sheet_put_csv(Buffer *out, const Scores *scores, const char *last, const Strings *notes) {
  buffer_printf(out, "name,game,setup,seed,outcome,score,best,marks,reason,scripts,%s\n", last);
  for (size_t i = 0; i < scores->count; i++) put_row(out, &scores->items[i], notes->items[i]);
}
