// A typed line, read word by word for the questions that follow. It starts as {0}.
#ifndef TYPEIN_GAME_LINE_H
#define TYPEIN_GAME_LINE_H

#include "game/command_names.h"
#include "lua/question.h"

typedef struct {
  Buffer text;
  size_t at;        // what is left starts here
  size_t taken;     // words so far
  size_t rewritten; // times, by `understand`
  bool unread;
  const char *unfit; // the phrase that refuses the whole line, or NULL
  Buffer words;      // those of the last answer, each ending in a zero byte

  // What line_read found.
  bool first; // the answer is the line's first
  Buffer refusal;
  Command command;
  const char *argument;
} Line;

typedef enum { LINE_SPENT, LINE_ANSWER, LINE_REFUSED, LINE_COMMAND } Reading;

// Takes UTF-8 as it was typed: a byte-order mark, tabs and odd spaces are made plain.
void line_set(Line *line, const char *text, size_t length);
void line_drop(Line *line);
void line_free(Line *line);

bool line_has_more(const Line *line, const Question *question);
const char *line_rest(const Line *line); // from the next word on

// Reads as much as `question` takes. A refusal or a command drops the rest. The words in `answer`
// last until the next call.
Reading line_read(Line *line, const Question *question, Answer *answer);

#endif
