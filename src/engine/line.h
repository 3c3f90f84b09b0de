// A typed line, handed out word by word to the questions that follow. It starts as {0}.
#ifndef TYPEIN_ENGINE_LINE_H
#define TYPEIN_ENGINE_LINE_H

#include "script/question.h"

typedef struct {
  Buffer text;
  size_t at;    // what is left starts here
  size_t taken; // words handed out
  Buffer words; // those of the last line_take, each ending in a zero byte
  Atom atoms[LIMIT_ANSWER_VALUES];
} Line;

// Takes `text` as it was typed: a byte-order mark, tabs and odd spaces are made plain.
void line_set(Line *line, const char *text, size_t length);
void line_drop(Line *line);
void line_free(Line *line);

const char *line_rest(const Line *line); // from the next word on
bool line_is_spent(const Line *line);

// The words that would answer `question`; fewer if the line runs out. They last until the next
// call.
Atoms line_take(Line *line, const Question *question);

#endif
