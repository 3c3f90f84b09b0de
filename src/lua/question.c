#include "lua/question.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/number.h"
#include "core/text.h"

size_t answer_size(const Question *question) {
  return question->count ? question->count : 1;
}

Atom atoms_at(Atoms atoms, size_t position) {
  return atoms.list ? (Atom){.number = list_at(atoms.list, position)} : atoms.items[position];
}

bool question_takes_numbers(const Question *question) {
  return question->has_min || question->has_max || question->kind == QUESTION_NUMBER;
}

Atom atom_of_real(double number) {
  bool whole = number > -9e18 && number < 9e18 && number == (double)(int64_t)number;
  return whole ? (Atom){.number = (int64_t)number} : (Atom){.real = number};
}

int atom_compare(const void *first, const void *second) {
  const Atom *a = first, *b = second;
  if (a->text && b->text) return strcmp(a->text, b->text);
  if (a->text || b->text) return a->text ? 1 : -1;
  return (a->number > b->number) - (a->number < b->number);
}

int atom_compare_any_case(const void *first, const void *second) {
  const char *a = ((const Atom *)first)->text, *b = ((const Atom *)second)->text;
  if (!a || !b) return atom_compare(first, second);
  while (*a && text_lower(*a) == text_lower(*b)) a++, b++;
  return (unsigned char)text_lower(*a) - (unsigned char)text_lower(*b);
}

Atoms question_choices(const Question *question) {
  static const Atom YES_NO[] = {{.text = "yes"}, {.text = "no"}};
  return question->kind == QUESTION_YESNO ? (Atoms){.items = YES_NO, .count = 2}
                                          : question->choices;
}

static const Label *own_label(const Question *question, Atom value) {
  if (question->label_count == 0 || value.real != 0) return NULL;
  return bsearch(&value, question->labels, question->label_count, sizeof(Label), atom_compare);
}

const char *question_label(const Question *question, Atom value) {
  if (!question || question->kind == QUESTION_TEXT) return NULL;
  const Label *label = own_label(question, value);
  return label ? label->text : value.text ? language_word(question->language, value.text) : NULL;
}

size_t question_name_count(const Question *question) {
  return question->label_count + (question->choices.list ? 0 : question_choices(question).count);
}

Label question_name(const Question *question, size_t position) {
  if (position < question->label_count) return question->labels[position];
  Atom choice = question_choices(question).items[position - question->label_count];
  bool named = choice.text && !own_label(question, choice);
  return (Label){choice, named ? language_shown(question->language, choice.text) : NULL};
}

void atom_put(Buffer *out, const Question *question, Atom atom) {
  const char *label = question_label(question, atom);
  if (label || atom.text) {
    buffer_put(out, label ? label : atom.text);
  } else if (atom.real != 0) {
    number_put_real(out, atom.real);
  } else {
    buffer_printf(out, "%" PRId64, atom.number);
  }
}

void answer_put(Buffer *out, const Question *question, const Answer *answer) {
  for (size_t i = 0; i < answer->count; i++) {
    if (i > 0) buffer_char(out, ' ');
    atom_put(out, question, answer->items[i]);
  }
}
