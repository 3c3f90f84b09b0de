// What a game gives out. An Event and all that it points to last until the next call on that game.
#ifndef TYPEIN_GAME_EVENT_H
#define TYPEIN_GAME_EVENT_H

#include "game/journal.h"
#include "lua/vm.h"

// Each names the fields that it sets, and in brackets those that the caller adds for its front.
typedef enum {
  EVENT_START,   // journal, value (the game's description)
  EVENT_SAY,     // text, name (of a named text), verbatim
  EVENT_PICTURE, // text
  EVENT_PRINT,   // text: a script's `print`
  EVENT_ASK,     // question [prompt, value (legal, data and view)]
  EVENT_ANSWER,  // question, answer, text (a bot's reason) [prompt]: one that nobody typed
  EVENT_REFUSED, // text
  EVENT_INFO,    // name (of the command), text, verbatim
  EVENT_HINT,    // question, answer, value (why, data and picture)
  EVENT_RECORD,  // journal: it has changed, and is fit to be saved
  EVENT_COMMAND, // name, text (its argument): one that only the caller can do, such as save
  EVENT_END,     // journal, value (outcome, reason and score) [text (a command), view, ending]

  EVENT_LOOK_FAILED, // status, text: a picture, hint or filter failed, and the game is unharmed
  EVENT_ERROR,       // status, text: the game can't go on

  EVENT_NOTE,    // text
  EVENT_WARNING, // text
} EventType;

typedef struct {
  EventType type;
  const char *text, *name, *prompt;
  bool verbatim; // the text must not be wrapped
  VmStatus status;
  const Language *language;
  const Journal *journal;
  const Question *question;
  const Answer *answer;
  const Value *value, *view;
  const struct Ending *ending;
} Event;

#endif
