#include "game/explain.h"

#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "game/command_names.h"

enum { MOST_LISTED = 24, MOST_WORDS_IN_PROMPT = 6, MOST_PROMPT_WORD_BYTES = 200 };

// Makes `text` the {what} of a phrase, which has one more placeholder unless `key` is NULL.
static void embed(Buffer *text, const Question *question, const char *phrase, const char *key,
                  const char *value) {
  Buffer what = *text;
  *text = (Buffer){0};
  PHRASE(text, question->language, phrase, "what", buffer_text(&what), key, value);
  buffer_free(&what);
}

static Numeral count_of(const Question *question, size_t count) {
  return numeral(question->language, (int64_t)count);
}

// Fills an empty `text`. With no `gap` it is as in a sentence: "2, 5 or 8".
static void list_atoms(Buffer *text, const Question *question, Atoms atoms, const char *gap) {
  Buffer last = {0};
  for (size_t i = 0; i < atoms.count && i < MOST_LISTED; i++) {
    bool ends = !gap && i > 0 && i + 1 == atoms.count;
    if (i > 0 && !ends) buffer_put(text, gap ? gap : ", ");
    atom_put(ends ? &last : text, question, atoms_at(atoms, i));
    if (ends) embed(text, question, "list_or", "last", last.data);
  }
  if (atoms.count > MOST_LISTED)
    embed(text, question, "list_more", "count", count_of(question, atoms.count - MOST_LISTED).text);
  buffer_free(&last);
}

static char *bound(const Question *question, int64_t whole, double real) {
  Buffer text = {0};
  Atom atom = question->kind == QUESTION_NUMBER ? atom_of_real(real) : (Atom){.number = whole};
  if (atom.real != 0) atom_put(&text, NULL, atom);
  if (atom.real == 0) buffer_put(&text, numeral(question->language, atom.number).text);
  return text.data;
}

static void put_range(Buffer *out, const Question *question) {
  static const char *const RANGES[] = {"range_any", "range_from", "range_up_to", "range_between"};
  char *min = bound(question, question->min, question->low);
  char *max = bound(question, question->max, question->high);
  PHRASE(out, question->language, RANGES[question->has_min + 2 * question->has_max], "min", min,
         "max", max);
  free(min);
  free(max);
}

void explain_expected(Buffer *out, const Question *question) {
  static const char *const NUMBERS[2][2] = {{"a_whole", "a_whole_between"},
                                            {"a_number", "a_number_between"}};
  Buffer what = {0}, choices = {0};
  bool ranged = question_takes_numbers(question), closed = question->has_min && question->has_max;
  list_atoms(ranged ? &choices : &what, question, question_choices(question), NULL);
  if (question->kind == QUESTION_TEXT) PHRASE(&what, question->language, "a_text");
  if (ranged) {
    put_range(&what, question);
    embed(&what, question, NUMBERS[question->kind == QUESTION_NUMBER][closed], NULL, NULL);
  }
  if (choices.data) embed(&what, question, "or_choices", "choices", choices.data);
  if (question->count > 1)
    embed(&what, question, "values_on_a_line", "count", count_of(question, question->count).text);
  PHRASE(out, question->language, "expected", "what", buffer_text(&what));
  buffer_free(&what);
  buffer_free(&choices);
}

static bool mentions(const char *prompt, const char *word) {
  for (; *prompt; prompt++) {
    if (text_begins(prompt, word)) return true;
  }
  return false;
}

static bool worth_listing(const Question *question) {
  Atoms choices = question->choices;
  if (choices.count > MOST_LISTED || strchr(question->prompt, '(')) return false;
  if (question->kind == QUESTION_YESNO || question->legal) return question->kind == QUESTION_YESNO;
  size_t words = 0, mentioned = 0;
  for (size_t i = 0; choices.items && i < choices.count; i++) {
    const char *label = question_label(question, choices.items[i]);
    const char *word = label ? label : choices.items[i].text;
    if (word && strlen(word) > MOST_PROMPT_WORD_BYTES) return false;
    words += word != NULL;
    mentioned += word && mentions(question->prompt, word);
  }
  bool ranged = question_takes_numbers(question);
  return words <= MOST_WORDS_IN_PROMPT && (ranged || mentioned < choices.count);
}

void explain_prompt(Buffer *out, const Question *question) {
  Buffer what = {0}, choices = {0}, fallback = {0};
  buffer_put(out, question->prompt);
  if (worth_listing(question)) {
    if (question_takes_numbers(question)) put_range(&what, question);
    list_atoms(&choices, question, question_choices(question), ", ");
    buffer_printf(&what, "%s%s", what.data && choices.data ? ", " : "", buffer_text(&choices));
    if (question->count > 1)
      embed(&what, question, "values", "count", count_of(question, question->count).text);
    buffer_printf(out, " (%s)", what.data);
  }
  list_atoms(&fallback, question, question->fallback, " ");
  if (fallback.length > 0) buffer_printf(out, " [%s]", fallback.data);
  buffer_free(&what);
  buffer_free(&choices);
  buffer_free(&fallback);
}

static Atom example_value(const Question *question) {
  if (question->kind == QUESTION_NUMBER) {
    double low = question->has_min ? question->low : question->has_max ? question->high : 2.5;
    return atom_of_real(low / 2 + (question->has_max ? question->high : low) / 2);
  }
  if (!question_takes_numbers(question)) return atoms_at(question_choices(question), 0);
  uint64_t half = ((uint64_t)question->max - (uint64_t)question->min) / 2;
  if (question->has_min && question->has_max)
    return (Atom){.number = question->min + (int64_t)half};
  return (Atom){.number = question->has_min ? question->min : question->max};
}

void explain_question(Buffer *out, const Question *question) {
  Buffer fallback = {0}, example = {0};
  Atoms legal = question->legal ? question->legal(question) : (Atoms){0};
  size_t size = answer_size(question);
  if (question->kind == QUESTION_TEXT && legal.count == 0)
    PHRASE(&example, question->language, "example_text");
  for (size_t i = 0; (question->kind != QUESTION_TEXT || legal.count > 0) && i < size; i++) {
    if (i > 0) buffer_char(&example, ' ');
    atom_put(&example, question,
             legal.count >= size ? atoms_at(legal, i) : example_value(question));
  }
  if (question->help) buffer_printf(out, "%s\n", question->help);
  explain_expected(out, question);
  list_atoms(&fallback, question, question->fallback, " ");
  if (fallback.length > 0) {
    buffer_char(out, ' ');
    PHRASE(out, question->language, "empty_line", "answer", fallback.data);
  }
  buffer_char(out, ' ');
  PHRASE(out, question->language, "example", "answer", buffer_text(&example));
  buffer_free(&fallback);
  buffer_free(&example);
}

void explain_commands(Buffer *out, const Question *question, bool listed) {
  const Language *language = question->language;
  bool whole_lines = question->kind == QUESTION_TEXT;
  buffer_put(out, listed ? "\n\n" : "\n");
  PHRASE(out, language, !listed ? "see_help" : whole_lines ? "commands_alone" : "commands");
  Strings names = {0};
  command_add_names(language, &names);
  size_t widest = 0;
  for (size_t i = 0; i < names.count; i++) {
    size_t columns = text_columns(names.items[i], strlen(names.items[i]));
    if (columns > widest) widest = columns;
  }
  for (int i = 0; listed && i < NAMED_COMMANDS; i++) { // with `?` in the place of /help
    const char *name = i == COMMAND_HELP && !whole_lines ? "?" : names.items[i];
    char *about = string_printf("about_%s", COMMAND_NAMES[i]);
    buffer_printf(out, "\n  %s%*s", name, (int)(widest + 2 - text_columns(name, strlen(name))), "");
    PHRASE(out, language, about);
    free(about);
  }
  strings_free(&names);
}
