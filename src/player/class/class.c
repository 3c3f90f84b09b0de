#include <stdlib.h>
#include <string.h>

#include "player/class/pupil.h"
#include "player/sheet.h"

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

// Those that are set apart for one reason share a table, whatever their seeds.
static int by_table(const Pupil *a, const Pupil *b) {
  int order = pupil_by_setup(a, b);
  if (order == 0) order = COMPARE(a->apart, b->apart);
  if (order == 0) order = COMPARE(b->table_size, a->table_size);
  if (order == 0 && a->chance && !a->apart) order = COMPARE(a->journal.seed, b->journal.seed);
  return order;
}

static int tier(const Score *score) {
  return !*score->field[SCORE_SCORE] ? 2 : score_help(score) != 0;
}

static int by_merit(const Pupil *a, const Pupil *b) {
  int order = tier(&a->score) - tier(&b->score);
  return order ? order : sheet_by_score(&a->score, &b->score);
}

static int in_order(const void *first, const void *second) {
  const Pupil *a = first, *b = second;
  int order = by_table(a, b);
  if (order == 0) order = by_merit(a, b);
  return order ? order : strcmp(a->file, b->file);
}

static size_t table_size(const Class *class, size_t start) {
  size_t end = start;
  while (end < class->count && by_table(&class->pupils[start], &class->pupils[end]) == 0) end++;
  return end - start;
}

static void put_in_order(Class *class) {
  qsort(class->pupils, class->count, sizeof(Pupil), in_order);
  for (size_t at = 0; at < class->count;) {
    for (size_t size = table_size(class, at), end = at + size; at < end; at++)
      class->pupils[at].table_size = size;
  }
  qsort(class->pupils, class->count, sizeof(Pupil), in_order);
}

static bool is_copy(const Pupil *a, const Pupil *b) {
  return a->journal.id == b->journal.id && by_table(a, b) == 0 && pupil_same_name(a, b) &&
         a->journal.count == b->journal.count && journal_leads_to(&a->journal, &b->journal);
}

// Returns whether it only repeats a save that stands above it.
static bool note_others(const Class *class, Pupil *pupil) {
  const Pupil *original = NULL, *same_game = NULL;
  size_t namesakes = 0, copies = 1;
  for (const Pupil *other = class->pupils; other < class->pupils + class->count; other++) {
    if (other == pupil || pupil_by_setup(other, pupil) != 0) continue;
    if (is_copy(other, pupil)) {
      if (other < pupil && !original) original = other;
      copies++;
      continue;
    }
    if (other->journal.id == pupil->journal.id && !same_game) same_game = other;
    bool together = other->apart || pupil->apart || by_table(other, pupil) == 0;
    namesakes += together && pupil_same_name(other, pupil);
  }
  if (original) {
    pupil_note(pupil, "%s is a copy of %s", pupil->file, original->file);
    return true;
  }
  if (namesakes > 0)
    pupil_note(pupil, "one of %zu of this name: %s", namesakes + copies, pupil->file);
  if (same_game) pupil_note(pupil, "begun as the same game as %s", same_game->file);
  return false;
}

void class_settle(Class *class) {
  strings_sort(&class->passed_over);
  if (class->count == 0) return;
  class_find_puzzles(class);
  put_in_order(class);
  const Pupil *above = NULL;
  size_t place = 0;
  for (Pupil *pupil = class->pupils; pupil < class->pupils + class->count; pupil++) {
    if (note_others(class, pupil) || pupil->apart || !*pupil->score.field[SCORE_SCORE]) continue;
    bool first = !above || by_table(above, pupil) != 0;
    place = first ? 1 : place + 1;
    pupil->rank = !first && by_merit(above, pupil) == 0 ? above->rank : place;
    above = pupil;
  }
}

static const char *remark_on(const Class *class, const Pupil *first) {
  if (first->apart == APART_BY_SCRIPTS) return "set apart: the scripts differ from the rest";
  if (first->apart == APART_BY_SEED) return "set apart: nobody else played the same seed";
  const Pupil *largest = class->pupils;
  while (pupil_by_setup(largest, first) != 0) largest++;
  return largest->table_size > first->table_size ? "not the seed that most played" : NULL;
}

ClassTable class_table_at(const Class *class, size_t start) {
  const Pupil *first = &class->pupils[start];
  ClassTable table = {first, first->table_size, score_seed(&first->score), remark_on(class, first)};
  for (size_t i = 1; i < table.count; i++) {
    if (first[i].journal.seed != first->journal.seed) table.seed = NULL;
  }
  return table;
}

void class_put_csv(Buffer *out, const Class *class) {
  Scores scores = {0}; // which owns only its array
  Strings files = {0};
  for (size_t i = 0; i < class->count; i++) {
    scores_add(&scores, class->pupils[i].score);
    strings_add(&files, class->pupils[i].file);
  }
  sheet_put_csv(out, &scores, "file", &files);
  strings_free(&files);
  free(scores.items);
}

void class_free(Class *class) {
  for (size_t i = 0; i < class->count; i++) pupil_free(&class->pupils[i]);
  for (size_t i = 0; i < class->edition_count; i++) setup_free(&class->editions[i].setup);
  free(class->pupils);
  free(class->editions);
  strings_free(&class->passed_over);
}
