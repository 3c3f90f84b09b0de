#include "game/think/menu.h"

#include <math.h>

#include "game/random.h"

enum { GUESSES = 2000, LEAST_STEPS = 500, FEW_CHOICES = 12 };
#define WIDEST 0x1p62

bool question_has_bounds(const Question *question) {
  bool open = question_takes_numbers(question) && !(question->has_min && question->has_max);
  return question->legal || (question->kind != QUESTION_TEXT && !open);
}

// In tenths, hundredths or whatever gives enough steps, as a person would type them.
static void open_decimals(Menu *menu, double low, double high) {
  double scale = 1, reach = fmax(fabs(low), fabs(high));
  while ((high - low) * scale < LEAST_STEPS && reach * scale < 1e12 && high > low) scale *= 10;
  while (reach * scale > WIDEST / 2) scale /= 10;
  menu->scale = scale;
  menu->first = (int64_t)floor(low * scale);
  menu->size += (uint64_t)((int64_t)ceil(high * scale) - menu->first) + 1;
}

void menu_open(Menu *menu, Stage *stage) {
  const Question *question = stage->question;
  size_t values = answer_size(question);
  // A few choices are as quickly tried, and `legal` may leave out one that a player has.
  bool few = values == 1 && question->choices.count > 0 && question->choices.count <= FEW_CHOICES &&
             !question_takes_numbers(question);
  Atoms legal = question->legal && !few ? question->legal(question) : (Atoms){0};
  stage->work += legal.count;
  if (values > 0 && legal.count >= values) {
    *menu = (Menu){question, legal, .width = values, .picks = 1};
    menu->size = menu->listed_count = legal.count / values;
    return;
  }
  *menu = (Menu){question, question_choices(question), .width = 1, .picks = values};
  menu->size = menu->listed_count = menu->listed.count;
  if (question->has_min && question->has_max && question->kind == QUESTION_NUMBER) {
    open_decimals(menu, question->low, question->high);
  } else if (question->has_min && question->has_max) {
    uint64_t span = (uint64_t)question->max - (uint64_t)question->min;
    menu->first = question->min;
    menu->shift = span < (uint64_t)WIDEST ? 0 : 2;
    menu->size += (span >> menu->shift) + 1;
  } else if (question_takes_numbers(question)) {
    menu->size = 0;
  }
}

void menu_put(const Menu *menu, uint64_t option, Atom *atoms) {
  if (option < menu->listed_count) {
    for (size_t i = 0; i < menu->width; i++)
      atoms[i] = atoms_at(menu->listed, (size_t)option * menu->width + i);
    return;
  }
  int64_t number =
      (int64_t)((uint64_t)menu->first + ((option - menu->listed_count) << menu->shift));
  const Question *question = menu->question;
  *atoms =
      menu->scale
          ? atom_of_real(fmin(fmax((double)number / menu->scale, question->low), question->high))
          : (Atom){.number = number};
}

bool menu_find(const Menu *menu, Atom number, uint64_t *option) {
  double scaled = floor((number.real + (double)number.number) * menu->scale + 0.5);
  if (number.text || fabs(scaled) > WIDEST) return false;
  uint64_t offset =
      (uint64_t)(menu->scale ? (int64_t)scaled : number.number) - (uint64_t)menu->first;
  offset >>= menu->shift;
  *option = menu->listed_count + offset;
  return menu->size > menu->listed_count && offset < menu->size - menu->listed_count;
}

bool menu_guess(const Menu *menu, Stage *stage, Rng *dice) {
  const Question *question = menu->question;
  Atom atoms[LIMIT_ANSWER_VALUES];
  Atoms given = {.items = atoms, .count = answer_size(question)};
  bool usual = (question->setup || menu->size == 0) && question->fallback.count > 0;
  if (usual && stage_accepts(stage, question->fallback)) return true;
  stage->guessed |= menu->size == 0;
  for (int tries = 0; tries < GUESSES && stage->question; tries++) {
    for (size_t i = 0; i < menu->picks; i++) {
      if (menu->size == 0) {
        atoms[i] = random_guess(question, dice);
      } else {
        menu_put(menu, (uint64_t)rng_int(dice, 0, (int64_t)menu->size - 1), &atoms[i]);
      }
    }
    if (stage_accepts(stage, given)) return true;
  }
  return false;
}
