// The answers to any question with bounds, as one row of options: what it lists, and then the
// numbers of its range. An answer is one option, or one for each of its `count` values.
#ifndef TYPEIN_GAME_THINK_MENU_H
#define TYPEIN_GAME_THINK_MENU_H

#include "game/think/stage.h"

// It lasts as long as its question.
typedef struct {
  const Question *question;
  Atoms listed;
  size_t width;                // atoms in a listed option
  size_t picks;                // options in an answer
  uint64_t listed_count, size; // of options; no size if there are no bounds
  int64_t first;               // of the range, times `scale`
  int shift;    // so that the very widest ranges can be counted, they go in steps of 1 << shift
  double scale; // 0 for whole numbers; decimals go in steps of 1 / scale
} Menu;

bool question_has_bounds(const Question *question);
void menu_open(Menu *menu, Stage *stage); // of the open question

// Writes the option's `width` atoms.
void menu_put(const Menu *menu, uint64_t option, Atom *atoms);
bool menu_find(const Menu *menu, Atom number, uint64_t *option); // the nearest in its range

// Has the stage accept some answer, as the bot `random` would give. False if none is found.
bool menu_guess(const Menu *menu, Stage *stage, Rng *dice);

#endif
