// Which of a question's values a word or a number means.
#ifndef TYPEIN_GAME_MATCH_H
#define TYPEIN_GAME_MATCH_H

#include "lua/question.h"

typedef enum { MATCH, NO_MATCH, AMBIGUOUS, FRACTION, COMMA, OUT_OF_RANGE } Match;

// On a mismatch `*value` is what was given: as a number, or a label's value, if it is one.
Match match(const Question *question, Atom given, Atom *value);

void match_add_names(const Question *question, Strings *names); // of the values on offer, as shown

#endif
