// A question and its answer, as C sees them. A Question and all that it points to belong to
// whoever asks, and last until it is answered.
#ifndef TYPEIN_LUA_QUESTION_H
#define TYPEIN_LUA_QUESTION_H

#include <stdbool.h>
#include <stdint.h>

#include "core/buffer.h"
#include "core/language.h"
#include "core/limits.h"
#include "core/list.h"

// A word; or else a number, which is `real` unless that is 0.
typedef struct {
  const char *text;
  int64_t number;
  double real; // only for what no integer can hold
} Atom;

// What is typed and shown for a value.
typedef struct {
  Atom value;
  const char *text;
} Label;

// Atoms in an array or, when `list` is set, the numbers in that.
typedef struct {
  const Atom *items;
  size_t count;
  const List *list;
} Atoms;

// A yes or no is the word "yes" or "no".
typedef struct {
  size_t count;
  Atom items[LIMIT_ANSWER_VALUES];
} Answer;

typedef enum { QUESTION_VALUE, QUESTION_YESNO, QUESTION_TEXT, QUESTION_NUMBER } QuestionKind;

typedef struct Question Question;
struct Question {
  const char *id, *prompt;
  const char *help; // or NULL
  const Language *language;
  QuestionKind kind;
  Atoms choices;
  Atoms exact; // choices that no prefix matches, in the order of atom_compare_any_case
  bool has_min, has_max;
  int64_t min, max;    // the widest there are, where not given
  double low, high;    // the same, for decimals
  const Label *labels; // in the order of their values
  size_t label_count;
  size_t count; // of values in an array, or 0 for a single one
  Atoms fallback, at_line_end;
  bool setup, cosmetic;

  // Each may be NULL. A game's run its script, and give nothing if that fails: see vm_failure.
  void *owner;
  bool (*alias)(const Question *question, const char *word, Leniency leniency, Atom *meaning);
  bool (*check)(const Question *question, const Answer *answer, Buffer *reason);
  bool (*refusal)(const Question *question, Atom given, Buffer *reason);
  // Sets `text` to a line to read in place of `line` and returns true, or else to any reason.
  bool (*understand)(const Question *question, const char *line, Buffer *text);
  Atoms (*legal)(const Question *question); // with `count`, that many atoms for each answer
};

size_t answer_size(const Question *question); // how many values answer it
bool question_takes_numbers(const Question *question);
Atoms question_choices(const Question *question); // which for a yes or no are those two
const char *question_label(const Question *question, Atom value); // its own, the language's or NULL

// All that is shown for a value: each label, and each choice that is a word. Some have no text.
size_t question_name_count(const Question *question);
Label question_name(const Question *question, size_t position);

// As it would be typed: with the labels of `question`, or if that is NULL as a save has it.
void answer_put(Buffer *out, const Question *question, const Answer *answer);
void atom_put(Buffer *out, const Question *question, Atom atom);

Atom atom_of_real(double number);
int atom_compare(const void *first, const void *second); // words, and whole numbers
int atom_compare_any_case(const void *first, const void *second);
Atom atoms_at(Atoms atoms, size_t position);

#endif
