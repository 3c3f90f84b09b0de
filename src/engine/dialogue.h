// Getting an answer out of a person: prompts, lines of several words, refusals and commands.
#ifndef TYPEIN_ENGINE_DIALOGUE_H
#define TYPEIN_ENGINE_DIALOGUE_H

#include "engine/run.h"

// Runs the command `name` (with no slash). False to leave the question, with `stop` set.
typedef bool CommandRunner(Run *run, const Question *question, const char *name,
                           const char *argument);

extern const char *const COMMAND_NAMES[];
extern const size_t COMMAND_COUNT;

// Asks until an answer passes. Without `command`, only /help and /quit are taken.
bool dialogue_answer(Run *run, const Question *question, Answer *answer, CommandRunner *command);

// Tells the front of a question, and leaves its prompt in run->text.
bool dialogue_announce(Run *run, const Question *question);

// The host's own question, outside any game. False at the end of input or on /quit.
// `rest`, unless NULL, gets what is left of the line.
bool dialogue_ask(const Front *front, const Question *question, Answer *answer, Buffer *rest);
bool dialogue_confirm(const Front *front, const char *prompt); // false if nobody can be asked

#endif
