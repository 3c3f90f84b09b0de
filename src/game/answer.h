// The one place where an answer is checked, whether it was typed, recorded or a bot's.
#ifndef TYPEIN_GAME_ANSWER_H
#define TYPEIN_GAME_ANSWER_H

#include "core/value.h"
#include "lua/question.h"

// Whether `given` has the form of an answer, before the game's own `check` has its say.
bool answer_matches(const Question *question, Atoms given);

// Fills `answer`, or says in `reason` why not. Words in it point into `question` or `given`.
bool answer_check(const Question *question, Atoms given, Answer *answer, Buffer *reason);

// The same, but quick to refuse, since only the game's `check` gives a reason.
bool answer_fits(const Question *question, Atoms given, Answer *answer, Buffer *reason);

// The same for an answer as a save has it. `words` is room for it, which `answer` may point into.
bool answer_check_text(const Question *question, const char *text, Buffer *words, Answer *answer,
                       Buffer *reason);

// The same for plain data, as a bot returns it.
bool answer_check_value(const Question *question, const Value *given, Answer *answer,
                        Buffer *reason);

#endif
