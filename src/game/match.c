#include "game/match.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/number.h"
#include "core/text.h"

// The choice that `word` names in full. One spelt exactly so beats one in other capitals.
static const Atom *find_word(Atoms atoms, const char *word) {
  const Atom *found = NULL;
  for (size_t i = 0; atoms.items && i < atoms.count; i++) {
    const char *text = atoms.items[i].text;
    if (!text) continue;
    if (text == word || strcmp(text, word) == 0) return &atoms.items[i];
    if (!found && text_same(text, word)) found = &atoms.items[i];
  }
  return found;
}

// But for an array of choices, which takes a search.
static Match match_range(const Question *question, Atom given) {
  int64_t number = given.number;
  double real = given.real != 0 ? given.real : (double)number;
  bool ranged = question_takes_numbers(question), decimal = question->kind == QUESTION_NUMBER;
  if (decimal && real >= question->low && real <= question->high) return MATCH;
  if (given.real != 0) return decimal ? OUT_OF_RANGE : FRACTION;
  if (ranged && !decimal && number >= question->min && number <= question->max) return MATCH;
  if (question->choices.list && list_has(question->choices.list, number)) return MATCH;
  return ranged ? OUT_OF_RANGE : NO_MATCH;
}

static Match match_number(const Question *question, Atom given, Atom *value) {
  const Atoms *choices = &question->choices;
  Match result = match_range(question, given);
  *value = given;
  if (result == MATCH || given.real != 0) return result;
  for (size_t i = 0; choices->items && i < choices->count; i++) {
    if (!choices->items[i].text && choices->items[i].number == given.number) return MATCH;
  }
  return result;
}

static bool match_named(const Question *question, Atom name, Atom *value) {
  if (!name.text) return match_number(question, name, value) == MATCH;
  const Atom *choice = find_word(question_choices(question), name.text);
  if (choice) *value = *choice;
  return choice;
}

// The values that a word may mean, by how well they fit: 0 is not at all.
typedef struct {
  int fit;
  Atom value;
  bool several;
} Guess;

enum { FIT_OTHER = 1, FIT_START, FIT_WHOLE_OTHER, FIT_WHOLE };

static void consider(Guess *best, int fit, Atom value) {
  if (fit > best->fit) *best = (Guess){fit, value, false};
  if (fit == best->fit && atom_compare(&value, &best->value) != 0) best->several = true;
}

static bool may_abbreviate(const Question *question, Atom value) {
  Atoms exact = question->exact;
  return !value.text || exact.count == 0 ||
         !bsearch(&value, exact.items, exact.count, sizeof value, atom_compare_any_case);
}

// The labels and then the choices, so that a labelled choice comes twice: only the second time is
// it known to be on offer. To search the choices for each label would take quadratic time.
static Label name_at(const Question *question, size_t position, bool *offered) {
  if (position < question->label_count) {
    Label label = question->labels[position];
    *offered = !label.value.text && match_range(question, label.value) == MATCH;
    return label;
  }
  Atom choice = question_choices(question).items[position - question->label_count];
  const char *label = question_label(question, choice);
  *offered = true;
  return (Label){choice, label ? label : choice.text};
}

void match_add_names(const Question *question, Strings *names) {
  for (size_t i = 0; i < question_name_count(question); i++) {
    bool offered;
    const char *name = name_at(question, i, &offered).text;
    if (name && offered) strings_add(names, name);
  }
}

// A label counts even if its value is not on offer, so that the refusal can speak of that value.
static Guess guess_from(const Question *question, const char *word, Leniency leniency) {
  Guess best = {0};
  for (size_t i = 0; i < question_name_count(question); i++) {
    bool offered;
    Label name = name_at(question, i, &offered);
    Likeness likeness =
        name.text ? language_compare(question->language, leniency, name.text, word) : UNLIKE;
    if (likeness == ALIKE) {
      consider(&best, offered ? FIT_WHOLE : FIT_WHOLE_OTHER, name.value);
    } else if (likeness == BEGUN && may_abbreviate(question, name.value)) {
      consider(&best, offered ? FIT_START : FIT_OTHER, name.value);
    }
  }
  bool other = best.fit == FIT_OTHER || best.fit == FIT_WHOLE_OTHER;
  if (other && !best.several && match_named(question, best.value, &best.value))
    best.fit++; // the label's key is a choice in other capitals
  return best;
}

// By the start of a choice's inner name, where another is shown for it.
static Guess guess_inner(const Question *question, const char *word) {
  Guess best = {0};
  Atoms choices = question_choices(question);
  for (size_t i = 0; *word && choices.items && i < choices.count; i++) {
    Atom choice = choices.items[i];
    if (choice.text && text_begins(choice.text, word) && may_abbreviate(question, choice))
      consider(&best, FIT_START, choice);
  }
  return best;
}

static Match match_guess(Guess guess, Atom *value) {
  bool offered = guess.fit != FIT_OTHER && guess.fit != FIT_WHOLE_OTHER;
  if (guess.fit == 0 || guess.several) return guess.fit && offered ? AMBIGUOUS : NO_MATCH;
  *value = guess.value;
  return offered ? MATCH : NO_MATCH;
}

// NO_MATCH, with `*value` left alone, if it is no number at all.
static Match match_numeral(const Question *question, const char *word, Atom *value) {
  int64_t number = 0;
  double real;
  NumberForm form = number_parse(word, &number);
  if (form == NUMBER_OK) return match_number(question, (Atom){.number = number}, value);
  if (question->kind == QUESTION_NUMBER && number_parse_real(word, &real))
    return match_number(question, atom_of_real(real), value);
  if (question->kind == QUESTION_NUMBER && strchr(word, ',')) return COMMA;
  if (form == NUMBER_HUGE && question_takes_numbers(question)) return OUT_OF_RANGE;
  return form == NUMBER_FRACTION ? FRACTION : NO_MATCH;
}

static bool match_alias(const Question *question, const char *word, Leniency leniency,
                        Atom *value) {
  Atom meaning, meant;
  bool found = question->alias && question->alias(question, word, leniency, &meaning) &&
               match_named(question, meaning, &meant);
  if (found) *value = meant;
  return found;
}

static bool match_yesno(const char *word, Atom *value) {
  static const char *const WORDS[] = {"n",    "y",    "0",   "1",   "false", "true",
                                      "nope", "yeah", "nah", "yep", NULL,    "ok"};
  for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
    if (!WORDS[i] || !text_same(word, WORDS[i])) continue;
    *value = (Atom){.text = i % 2 ? "yes" : "no"};
    return true;
  }
  return false;
}

// A choice's own name comes first, then a label, then an alias, then the start of a name.
static Match match_word(const Question *question, const char *word, Atom *value) {
  if (match_named(question, (Atom){.text = word}, value)) return MATCH;
  *value = (Atom){.text = word};
  Match as_number = match_numeral(question, word, value);
  if (as_number == MATCH) return MATCH;
  bool yesno = question->kind == QUESTION_YESNO, numeral = as_number != NO_MATCH || !value->text;
  Guess other = {0};
  for (Leniency leniency = 0; leniency < LENIENCIES; leniency++) {
    Guess guess = guess_from(question, word, leniency);
    if (guess.fit >= FIT_WHOLE_OTHER) return match_guess(guess, value);
    if (!yesno && match_alias(question, word, leniency, value)) return MATCH;
    if (guess.fit == FIT_START && !numeral) return match_guess(guess, value);
    if (!other.fit) other = guess;
  }
  if (yesno && (match_yesno(word, value) || match_alias(question, word, ANY_ACCENTS, value)))
    return MATCH;
  if (numeral) return yesno ? NO_MATCH : as_number;
  return match_guess(other.fit ? other : guess_inner(question, word), value);
}

Match match(const Question *question, Atom given, Atom *value) {
  *value = given;
  if (question->kind == QUESTION_TEXT) return given.text ? MATCH : NO_MATCH;
  if (given.text) return match_word(question, given.text, value);
  Match as_number = match_number(question, given, value);
  if (as_number == MATCH || given.real != 0) return as_number;
  char digits[24];
  snprintf(digits, sizeof digits, "%" PRId64, given.number);
  Atom found = given;
  Match result = match_word(question, digits, &found);
  *value = result == MATCH && found.text != digits ? found : given;
  return result;
}
