// A typed line, read word by word for the questions that follow. It starts as {0}.
#ifndef TYPEIN_GAME_LINE_H
#define TYPEIN_GAME_LINE_H

#include "game/command_names.h"
#include "lua/question.h"

typedef struct {
  Buffer text;
  Buffer typed;     // before its letters and marks were made plain, and before any rewriting
  bool for_program; // under --classic, a question for text takes the line just as it is:
  Buffer whole;
  size_t at;        // what is left starts here
  size_t settled;   // the game has turned the text before this into plain answers
  size_t taken;     // words so far
  size_t rewritten; // times, by `understand`
  size_t readings;  // by the game's `read`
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

// Takes UTF-8 as it was typed: a byte-order mark, tabs, odd spaces and full-width forms are made
// plain.
void line_set(Line *line, const char *text, size_t length);
void line_drop(Line *line);
void line_free(Line *line);

bool line_has_more(const Line *line, const Question *question);
const char *line_rest(const Line *line); // from the next word on

// Whether the game should read what is left before any of that is used. line_settle puts its
// reading in the place of that: plain answers, and then a rest that is unsettled in its turn.
bool line_is_unsettled(Line *line, const Question *question);
void line_settle(Line *line, const char *answers, const char *rest);

// Reads as much as `question` takes. A refusal or a command drops the rest. The words in `answer`
// last until the next call.
Reading line_read(Line *line, const Question *question, Answer *answer);

#endif
