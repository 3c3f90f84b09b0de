// /hint: what the game's bot `best` would answer or, if it has none, what `think` would. A hint
// costs no turn, and leaves no trace in the scripts. A Hint starts as {0}.
#ifndef TYPEIN_GAME_HINT_H
#define TYPEIN_GAME_HINT_H

#include "game/playback.h"

typedef struct {
  const Value *value; // for EVENT_HINT, or NULL if there is none
  bool doubtful;      // a mod has changed what `best` goes by

  Value own, pairs[6]; // the value of think's
  Buffer why;
} Hint;

// Fills `answer`, or says why there is no hint. `question` is NULL after the game.
void hint_give(Hint *hint, Playback *playback, const Question *question, Answer *answer);

// Says what `think` would answer, if it has any answer. It is a step of its own, so that the first
// opinion can be read meanwhile.
bool hint_second_opinion(Playback *playback);

void hint_free(Hint *hint);

#endif
