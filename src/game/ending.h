// What is made of a game that has ended: its score, and the words for its result.
#ifndef TYPEIN_GAME_ENDING_H
#define TYPEIN_GAME_ENDING_H

#include "game/game.h"
#include "game/score.h"

// The Strings are KEY=VALUE, as on a command line.
typedef struct Ending {
  Score score;      // with no date, since the library has no calendar
  Strings settings; // those that are not the game's own
  Strings restated; // those that are, and that the player's config file would change
  Strings answers;  // to the set-up questions that stand in for a setting
  Strings next;     // the following level
  char *next_json;  // or NULL
} Ending;

// For a game that is still asking, all that comes of a result is empty. It looks into the game, so
// events may follow.
Ending ending_new(Game *game);
void ending_free(Ending *ending);

// "Won, with a score of 140". It is `explained`, as "Won (shot)", where a closing picture may have
// scrolled the story away.
void ending_put_result(Buffer *out, const Game *game, const Ending *ending, bool explained);

// The line to share after a game of the day. The way that it ended would be a clue, and is left
// out.
void ending_put_daily(Buffer *out, Game *game, const Ending *ending, size_t streak);

#endif
