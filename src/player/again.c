#include "player/again.h"

#include <stdlib.h>

#include "game/match.h"

enum { YES, NO, SAME, NEXT };
static const Atom CHOICES[] = {{.text = "yes"}, {.text = "no"}, {.text = "same"}, {.text = "next"}};

// Any other way of saying yes or no.
static bool yes_or_no(const Question *question, const char *word, Leniency leniency,
                      Atom *meaning) {
  Question yesno = {.language = question->language, .kind = QUESTION_YESNO};
  return leniency == ANY_ACCENTS && match(&yesno, (Atom){.text = word}, meaning) == MATCH;
}

// `next` is typed in full, or by an empty line, so that "n" stays no.
Question again_question(const Language *language, bool has_next) {
  const Atoms next = {.items = &CHOICES[NEXT], .count = has_next};
  Buffer prompt = {0}, help = {0};
  PHRASE(&prompt, language, "ask_again");
  PHRASE(&help, language, "help_again");
  if (has_next) buffer_char(&help, ' ');
  if (has_next) PHRASE(&help, language, "help_next");
  return (Question){.id = "again",
                    .prompt = buffer_take(&prompt),
                    .help = buffer_take(&help),
                    .language = language,
                    .choices = {.items = CHOICES, .count = NEXT + next.count},
                    .exact = next,
                    .fallback = next,
                    .alias = yes_or_no};
}

void again_free(Question *question) {
  free((char *)question->prompt);
  free((char *)question->help);
}

bool again_is_wanted(const Answer *answer, Again *again) {
  const char *choice = answer->items[0].text;
  *again = choice == CHOICES[SAME].text   ? AGAIN_SAME
           : choice == CHOICES[NEXT].text ? AGAIN_NEXT
                                          : AGAIN_NEW;
  return choice != CHOICES[NO].text;
}
