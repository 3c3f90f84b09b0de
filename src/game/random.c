#include "game/random.h"

#include <math.h>
#include <stdlib.h>

#include "game/answer.h"

// How far past its one bound `random` looks, and how often it guesses before it gives up.
enum { OPEN_RANGE = 100, GUESSES = 1000, PATIENT_GUESSES = 1000000 };

static bool give_up(Vm *vm, const Question *question, const char *why, const Buffer *refusal) {
  if (vm_failure(vm)) return false;
  char *message =
      string_printf("the random bot can't answer the question \"%s\": %s The last refusal: %s",
                    question->id, why, buffer_text(refusal));
  vm_fail(vm, VM_ERROR, message);
  free(message);
  return false;
}

// In hundredths, as a person would type it, where the range has room for that.
static Atom guess_decimal(const Question *question, Rng *rng) {
  double low = question->has_min   ? question->low
               : question->has_max ? question->high - OPEN_RANGE
                                   : 0;
  double high = question->has_max ? question->high : low + OPEN_RANGE, share = rng_float(rng);
  double exact = low * (1 - share) + high * share, rounded = floor(exact * 100 + 0.5) / 100;
  return atom_of_real(rounded >= low && rounded <= high ? rounded : exact);
}

Atom random_guess(const Question *question, Rng *rng) {
  if (question->kind == QUESTION_YESNO) return (Atom){.text = rng_int(rng, 0, 1) ? "yes" : "no"};
  if (question->kind == QUESTION_TEXT)
    return (Atom){.text = rng_int(rng, 0, 1) ? "hello" : "xyzzy"};
  if (question->kind == QUESTION_NUMBER) return guess_decimal(question, rng);
  int64_t choices = (int64_t)question->choices.count, low = question->min, high = question->max;
  if (!question->has_min && !question->has_max) {
    return atoms_at(question->choices, (size_t)rng_int(rng, 0, choices - 1));
  }
  if (!question->has_max && low < INT64_MAX - OPEN_RANGE) high = low + OPEN_RANGE;
  if (!question->has_min && high > INT64_MIN + OPEN_RANGE) low = high - OPEN_RANGE;
  int64_t number = rng_int(rng, low < INT64_MIN + choices ? low : low - choices, high);
  return number >= low ? (Atom){.number = number}
                       : atoms_at(question->choices, (size_t)(low - number - 1));
}

bool random_answer(Vm *vm, const Question *question, Answer *answer, Buffer *refusal) {
  Rng *rng = vm_bot_rng(vm);
  Atom atoms[LIMIT_ANSWER_VALUES];
  Atoms given = {.items = atoms, .count = answer_size(question)};
  Atoms legal = question->legal ? question->legal(question) : (Atoms){0};
  if (given.count > 0 && legal.count >= given.count) {
    size_t pick = (size_t)rng_int(rng, 0, (int64_t)(legal.count / given.count) - 1);
    for (size_t i = 0; i < given.count; i++) atoms[i] = atoms_at(legal, pick * given.count + i);
    return answer_check(question, given, answer, refusal) ||
           give_up(vm, question, "`legal` offers an answer that is refused.", refusal);
  }
  for (int tries = 0; tries < PATIENT_GUESSES && !vm_failure(vm); tries++) {
    for (size_t i = 0; i < given.count; i++) atoms[i] = random_guess(question, rng);
    bool fall_back = tries == GUESSES && question->fallback.count > 0;
    if (answer_check(question, fall_back ? question->fallback : given, answer, refusal))
      return true;
  }
  return give_up(vm, question, "`check` refuses all that it tries, so give the question a `legal`.",
                 refusal);
}
