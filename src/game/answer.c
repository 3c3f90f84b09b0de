#include "game/answer.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "core/memory.h"
#include "core/text.h"
#include "game/command_names.h"
#include "game/explain.h"
#include "game/match.h"

bool answer_matches(const Question *question, Atoms given) {
  Atom value;
  return given.count > 0 && match(question, given.items[0], &value) == MATCH;
}

// Of the answers and the commands. A slip of the finger is never taken for what it is near.
static bool suggest(const Question *question, const char *word, Buffer *reason) {
  Strings names = {0};
  match_add_names(question, &names);
  command_add_names(question->language, &names);
  const char *nearest = strlen(word) > 2 ? text_nearest(word, &names) : NULL;
  if (nearest) PHRASE(reason, question->language, "did_you_mean", "name", nearest);
  strings_free(&names);
  return nearest;
}

static bool refuse(const Question *question, Atom given, Match why, Buffer *reason) {
  static const char *const WHY[] = {
      [NO_MATCH] = "not_an_answer", [AMBIGUOUS] = "ambiguous",       [FRACTION] = "not_whole",
      [COMMA] = "decimal_comma",    [OUT_OF_RANGE] = "out_of_range",
  };
  if (why != AMBIGUOUS && why != COMMA && question->refusal &&
      question->refusal(question, given, reason))
    return false;
  Buffer plain = {0}, quoted = {0};
  atom_put(&plain, question, given);
  PHRASE(&quoted, question->language, "quoted", "word", plain.data);
  buffer_cut(reason, 0);
  PHRASE(reason, question->language, WHY[why], "answer", given.text ? quoted.data : plain.data);
  buffer_char(reason, ' ');
  if (why != NO_MATCH || !given.text || !suggest(question, given.text, reason))
    explain_expected(reason, question);
  buffer_free(&plain);
  buffer_free(&quoted);
  return false;
}

// An answer is saved as text, so a number that reads like one of the words must be that word.
static void prefer_word(const Question *question, Atom *value) {
  if (value->real != 0) return;
  for (size_t i = 0; !value->text && question->choices.items && i < question->choices.count; i++) {
    const char *word = question->choices.items[i].text;
    char digits[24];
    if (!word || !strchr("-0123456789", *word)) continue;
    snprintf(digits, sizeof digits, "%" PRId64, value->number);
    if (strcmp(word, digits) == 0) value->text = word;
  }
}

// Returns how many values match, and leaves in `why` what is wrong with the next.
static size_t match_all(const Question *question, Atoms given, Answer *answer, Match *why) {
  size_t count = 0;
  while (count < given.count &&
         (*why = match(question, given.items[count], &answer->items[count])) == MATCH)
    prefer_word(question, &answer->items[count++]);
  return count;
}

bool answer_check(const Question *question, Atoms given, Answer *answer, Buffer *reason) {
  answer->count = answer_size(question);
  if (given.count != answer->count) {
    buffer_cut(reason, 0);
    PHRASE(reason, question->language, given.count < answer->count ? "too_few" : "too_many");
    buffer_char(reason, ' ');
    explain_expected(reason, question);
    return false;
  }
  Match why = MATCH;
  size_t matched = match_all(question, given, answer, &why);
  if (why != MATCH) return refuse(question, answer->items[matched], why, reason);
  if (!question->check) return true;
  buffer_cut(reason, 0);
  if (question->check(question, answer, reason)) return true;
  if (reason->length == 0) PHRASE(reason, question->language, "not_now");
  return false;
}

bool answer_fits(const Question *question, Atoms given, Answer *answer, Buffer *reason) {
  Match why;
  answer->count = answer_size(question);
  return given.count == answer->count && match_all(question, given, answer, &why) == given.count &&
         (!question->check || question->check(question, answer, reason));
}

bool answer_check_text(const Question *question, const char *text, Buffer *words, Answer *answer,
                       Buffer *reason) {
  buffer_set(words, text);
  Atom atoms[LIMIT_ANSWER_VALUES];
  Atoms given = {.items = atoms, .count = 1};
  atoms[0] = (Atom){.text = words->data};
  for (char *gap = words->data; given.count < question->count && (gap = strchr(gap, ' '));) {
    *gap++ = '\0';
    atoms[given.count++] = (Atom){.text = gap};
  }
  return answer_check(question, given, answer, reason);
}

static bool to_atom(const Value *value, bool decimal, Atom *atom) {
  *atom = (Atom){.text = value_text(value)};
  if (value->type == VALUE_BOOLEAN) atom->text = value->boolean ? "yes" : "no";
  if (value->type == VALUE_INTEGER) atom->number = value->integer;
  bool finite = value->type == VALUE_REAL && isfinite(value->real);
  if (finite) *atom = atom_of_real(value->real);
  return atom->text || value->type == VALUE_INTEGER || (finite && (decimal || atom->real == 0));
}

bool answer_check_value(const Question *question, const Value *given, Answer *answer,
                        Buffer *reason) {
  Atom atoms[LIMIT_ANSWER_VALUES + 1];
  bool array = given->type == VALUE_ARRAY;
  size_t count = !array ? 1 : given->count < COUNT_OF(atoms) ? given->count : COUNT_OF(atoms);
  for (size_t i = 0; i < count; i++) {
    if (to_atom(array ? &given->items[i] : given, question->kind == QUESTION_NUMBER, &atoms[i]))
      continue;
    buffer_set(reason, "An answer is a word, a whole number, true or false, or an array of those.");
    return false;
  }
  return answer_check(question, (Atoms){.items = atoms, .count = count}, answer, reason);
}
