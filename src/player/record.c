#include "player/record.h"

#include <stdlib.h>

#include "core/memory.h"
#include "game/daily.h"
#include "posix/scores.h"

static int by_line(const void *first, const void *second) {
  const Score *a = first, *b = second;
  return (a->line > b->line) - (a->line < b->line);
}

static int by_id_and_line(const void *first, const void *second) {
  const Score *a = first, *b = second;
  int order = strcmp(a->field[SCORE_ID], b->field[SCORE_ID]);
  return order ? order : by_line(a, b);
}

static void sort(Scores *scores, int (*order)(const void *, const void *)) {
  if (scores->count > 1) qsort(scores->items, scores->count, sizeof(Score), order);
}

static Score *add_copy(Scores *scores, const Score *line) {
  Score copy = *line;
  for (int i = 0; i < SCORE_FIELDS; i++) copy.field[i] = memory_string(line->field[i]);
  scores_add(scores, copy);
  return &scores->items[scores->count - 1];
}

// Adds the playing whose lines start at `first`, and returns where they end.
static const Score *add_playing(Record *record, const Score *first, const Score *end) {
  const Score *line = first, *ending = NULL, *last = NULL;
  unsigned marks = 0;
  for (; line < end && score_is(line, SCORE_ID, first->field[SCORE_ID]); line++) {
    marks |= score_marks(line);
    if (*line->field[SCORE_SCORE]) *(ending ? &last : &ending) = line;
  }
  score_set_marks(add_copy(&record->tries, first), marks);
  if (ending) add_copy(&record->endings, ending);
  // Going back to a copy of a save is an undo too, though no save can know of it.
  if (last) score_set_marks(add_copy(&record->endings, last), score_marks(last) | MARK_UNDO);
  return line;
}

bool record_read(Record *record, Buffer *trouble) {
  char *path = places_state("scores");
  Scores lines = {0};
  Buffer error = {0};
  bool read = !path || scores_read(path, &lines, &error);
  if (trouble && !read) buffer_put(trouble, error.data);
  if (trouble && lines.damaged > 0) {
    buffer_printf(trouble, "%s is damaged at line %zu. Lines passed over: %zu.", path,
                  lines.first_damaged, lines.damaged);
  }
  *record = (Record){0};
  sort(&lines, by_id_and_line);
  for (size_t at = 0; at < lines.count;)
    at = (size_t)(add_playing(record, &lines.items[at], lines.items + lines.count) - lines.items);
  sort(&record->tries, by_line);
  sort(&record->endings, by_line);
  sort(&lines, by_line);
  record->lines = lines;
  buffer_free(&error);
  free(path);
  return read;
}

void record_free(Record *record) {
  scores_free(&record->lines);
  scores_free(&record->tries);
  scores_free(&record->endings);
}

bool record_add(const Player *player, Score *line, Buffer *error) {
  char *path = places_state("scores");
  score_set(line, SCORE_DATE, player->now().time);
  bool recorded = !path || scores_record(path, (const char *const *)line->field, error);
  free(path);
  return recorded;
}

void record_take_ending(Record *record, const Score *line) {
  add_copy(&record->endings, line);
}

static const Score *find(const Scores *scores, uint64_t id) {
  for (size_t i = 0; i < scores->count; i++) {
    if (score_id(&scores->items[i]) == id) return &scores->items[i];
  }
  return NULL;
}

const Score *record_try(const Record *record, uint64_t id) {
  return find(&record->tries, id);
}

const Score *record_ending(const Record *record, uint64_t id) {
  return find(&record->endings, id);
}

bool record_is_by(const Score *line, const char *name) {
  return !score_is(line, SCORE_OUTCOME, SCORE_OPENED) &&
         player_names_match(line->field[SCORE_NAME], name);
}

const Score *record_next_try(const Record *record, Daily daily, const Score *after) {
  const Scores *tries = &record->tries;
  for (size_t i = after ? (size_t)(after - tries->items) + 1 : 0; i < tries->count; i++) {
    const Score *try = &tries->items[i];
    if (score_is(try, SCORE_DAILY, daily.date) && score_is(try, SCORE_GAME, daily.game) &&
        record_is_by(try, daily.name))
      return try;
  }
  return NULL;
}

bool record_has_seen(const Record *record, Daily daily) {
  for (size_t i = 0; i < record->lines.count; i++) {
    const Score *line = &record->lines.items[i];
    if (score_is(line, SCORE_OUTCOME, SCORE_OPENED) && score_marks(line) & MARK_HINT &&
        score_is(line, SCORE_DAILY, daily.date) && score_is(line, SCORE_GAME, daily.game) &&
        player_names_match(line->field[SCORE_NAME], daily.name))
      return true;
  }
  return false;
}

// That ends so many days after the date.
static size_t run_ending(const Record *record, Daily daily, int offset) {
  const Scores *endings = &record->endings;
  int64_t last, day;
  if (!daily_parse(daily.date, &last)) return 0;
  last += offset;
  bool *played = memory_zeroed(endings->count + 1, sizeof *played); // by the days before the last
  for (size_t i = 0; i < endings->count; i++) {
    const Score *ending = &endings->items[i];
    if (score_is(ending, SCORE_GAME, daily.game) && record_is_by(ending, daily.name) &&
        !(score_marks(ending) & MARK_SEED) && daily_parse(ending->field[SCORE_DAILY], &day) &&
        day <= last && (uint64_t)(last - day) < endings->count)
      played[last - day] = true;
  }
  size_t run = 0;
  while (played[run]) run++;
  free(played);
  return run;
}

size_t record_run(const Record *record, Daily daily) {
  return run_ending(record, daily, 0);
}

// It may end yesterday, or tomorrow for a player who has travelled west.
size_t record_streak(const Record *record, Daily today) {
  size_t streak = 0;
  for (int offset = -1; offset <= 1; offset++) {
    size_t run = run_ending(record, today, offset);
    if (run > streak) streak = run;
  }
  return streak;
}

Standing record_standing(const Record *record, Daily today) {
  const Score *try = record_next_try(record, today, NULL);
  return (Standing){try, try ? record_ending(record, score_id(try)) : NULL,
                    record_streak(record, today)};
}
