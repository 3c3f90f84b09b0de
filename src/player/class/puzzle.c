#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "player/class/pupil.h"
#include "posix/signals.h"

enum { MOST_JUDGES = 4 }; // editions that each save is played under, where they tie

// The saves of one set-up.
typedef struct {
  Pupil *first, *end;
} Group;

static int by_setup(const void *a, const void *b) {
  int order = pupil_by_setup(a, b);
  return order ? order : strcmp(((const Pupil *)a)->file, ((const Pupil *)b)->file);
}

static Group group_at(const Class *class, Pupil *first) {
  Group group = {first, first};
  while (group.end < class->pupils + class->count && pupil_by_setup(first, group.end) == 0)
    group.end++;
  return group;
}

static bool was_heading_for(const Pupil *left, const Pupil *other) {
  bool fits = !other->setting_up && strcmp(left->variant, other->variant) == 0 &&
              score_is(&left->score, SCORE_GAME, other->score.field[SCORE_GAME]);
  for (size_t i = 0; fits && i < left->words.count; i++)
    fits = strings_has(&other->words, left->words.items[i]);
  return fits;
}

// One that was left at a set-up question goes with the commonest set-up that it could have become.
static void complete_setups(Class *class) {
  Pupil *end = class->pupils + class->count;
  const Pupil **chosen = memory_zeroed(class->count, sizeof(Pupil *));
  for (size_t i = 0; i < class->count; i++) {
    size_t most = 0, run = 0;
    for (Pupil *other = class->pupils; class->pupils[i].setting_up && other < end; other++) {
      if (other > class->pupils && pupil_by_setup(other - 1, other) != 0) run = 0;
      if (!was_heading_for(&class->pupils[i], other) || ++run <= most) continue;
      most = run;
      chosen[i] = other;
    }
  }
  for (size_t i = 0; i < class->count; i++) {
    if (chosen[i])
      score_set(&class->pupils[i].score, SCORE_SETUP, chosen[i]->score.field[SCORE_SETUP]);
  }
  free((void *)chosen);
}

// The usual rules are those that most games have, however many copies of one there are, or in a
// tie the installed ones. Returns how many editions are still level after that.
static size_t choose_judges(const Class *class, Group group, size_t judges[MOST_JUDGES]) {
  size_t *votes = memory_zeroed(class->edition_count, sizeof *votes), most = 0, count = 0;
  for (const Pupil *pupil = group.first; pupil < group.end; pupil++) {
    const Pupil *same = group.first;
    while (same->journal.id != pupil->journal.id || same->edition != pupil->edition) same++;
    size_t *own = &votes[pupil->edition];
    if (*own == 0) *own = class->editions[pupil->edition].installed;
    if (same == pupil) *own += 2;
    if (*own > most) most = *own;
  }
  for (const Pupil *pupil = group.first; pupil < group.end && count < MOST_JUDGES; pupil++) {
    if (votes[pupil->edition] != most) continue;
    judges[count++] = pupil->edition;
    votes[pupil->edition] = 0;
  }
  free(votes);
  return count;
}

static void compare_scripts(const Class *class, Group group) {
  size_t judges[MOST_JUDGES], count = choose_judges(class, group, judges);
  for (Pupil *pupil = group.first; pupil < group.end && !signals_interrupted(); pupil++) {
    bool agrees = true;
    for (size_t i = 0; agrees && i < count; i++)
      agrees = pupil_agrees(class, pupil, judges[i], i + 1 == count);
    if (!agrees) pupil->apart = APART_BY_SCRIPTS;
    if (agrees && (count > 1 || pupil->edition != judges[0]))
      pupil_note(pupil, "another release or edited scripts, with the same result");
    score_set(&pupil->score, SCORE_SCRIPTS, agrees ? "-" : CLASS_DIFFER);
  }
}

// Chance belongs to the set-up, since a game may end or be left before its first draw.
static void share_chance(Group group) {
  bool chance = false;
  for (const Pupil *pupil = group.first; pupil < group.end; pupil++)
    chance |= pupil->chance && !pupil->apart;
  for (Pupil *pupil = group.first; pupil < group.end; pupil++) {
    const Journal *journal = &pupil->journal;
    const char *word = journal->daily ? journal->daily : journal->seed_word;
    if (word && strcmp(word, "-") == 0) word = NULL;
    pupil->chance |= chance;
    score_set(&pupil->score, SCORE_SHOWN_SEED, pupil->chance ? word : "-");
  }
}

static bool are_rivals(const Pupil *a, const Pupil *b) {
  bool one_player = a->journal.name && b->journal.name && pupil_same_name(a, b);
  return a->journal.id != b->journal.id && !one_player;
}

// Whoever is alone on a seed would come first, whatever they had scored.
static void compare_seeds(Group group) {
  for (Pupil *pupil = group.first; pupil < group.end; pupil++) {
    bool elsewhere = false, alone = pupil->chance && !pupil->apart;
    for (const Pupil *other = group.first; alone && other < group.end; other++) {
      if (other->apart == APART_BY_SCRIPTS) continue;
      bool same_seed = other->journal.seed == pupil->journal.seed;
      elsewhere |= !same_seed;
      alone = !same_seed || !are_rivals(pupil, other);
    }
    if (alone && elsewhere) pupil->apart = APART_BY_SEED;
  }
}

void class_find_puzzles(Class *class) {
  qsort(class->pupils, class->count, sizeof(Pupil), by_setup);
  complete_setups(class);
  qsort(class->pupils, class->count, sizeof(Pupil), by_setup);
  for (Pupil *next = class->pupils; next < class->pupils + class->count;) {
    Group group = group_at(class, next);
    compare_scripts(class, group);
    share_chance(group);
    compare_seeds(group);
    next = group.end;
  }
}
