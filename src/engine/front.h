// What the engine needs of whoever listens and answers. src/front/ has the ones that exist.
#ifndef TYPEIN_ENGINE_FRONT_H
#define TYPEIN_ENGINE_FRONT_H

#include "core/value.h"
#include "engine/journal.h"
#include "script/question.h"

// Each names the fields that it sets.
typedef enum {
  EVENT_START,   // journal, value (the game's description)
  EVENT_SAY,     // text, name (of a named text)
  EVENT_PICTURE, // text
  EVENT_ASK,     // question, text (the prompt), value (legal, data and view, if wanted)
  EVENT_ANSWER,  // question, answer, text (the prompt, unless the player typed the answer), why
  EVENT_REFUSED, // text
  EVENT_INFO,    // name (of the command), text, picture (if it must not be wrapped)
  EVENT_HINT,    // question, answer, value (why, data and picture)
  EVENT_NOTE,    // text: the host's own remark
  EVENT_WARNING, // text
  EVENT_PRINT,   // text: a script's `print`
  EVENT_ERROR,   // text
  EVENT_END,     // name (the outcome), why (the reason), score, value (the view), text (a command)
} EventType;

typedef struct {
  EventType type;
  const char *text, *name, *why;
  bool picture;
  const Journal *journal;
  const Question *question;
  const Answer *answer;
  const Value *value, *score;
} Event;

typedef enum { READ_LINE, READ_END } ReadResult;

typedef struct Front {
  void *self;
  bool (*emit)(void *self, const Event *event); // false once nobody is listening
  // `completions` has `legal` and `after`, if the front wants them. A line that is too long is
  // cut to one byte over LIMIT_LINE_BYTES.
  ReadResult (*read)(void *self, const char *prompt, const Value *completions, Buffer *line);
  size_t (*width)(void *self);
  void (*progress)(void *self, double done); // may be NULL
  void (*pace)(void *self);                  // may be NULL; a pause before a bot's answer

  bool interactive; // a person at a terminal: saves and scores are kept, and mishaps forgiven
  bool structured;  // a program: it wants views, one game, and none of the host's own questions
  bool completes;
  bool pictures_unasked, pictures_never;
} Front;

#endif
