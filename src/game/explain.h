// Words for what a question will take, made from its fields so that no game has to write them.
#ifndef TYPEIN_GAME_EXPLAIN_H
#define TYPEIN_GAME_EXPLAIN_H

#include "lua/question.h"

// "Type a whole number from 0 to 5, or all."
void explain_expected(Buffer *out, const Question *question);

// The prompt, then what it does not say itself: "To which cave? (2, 5, 8) ".
void explain_prompt(Buffer *out, const Question *question);

// For `?`: the game's own help, what is expected, and an example. May run the question's `legal`.
void explain_question(Buffer *out, const Question *question);

// What follows that in a game: a list of the commands, or else where to find it.
void explain_commands(Buffer *out, const Question *question, bool listed);

#endif
