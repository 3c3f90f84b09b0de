// The record: every try that was begun on this machine, and how it ended. Lines are only ever added
// to it, and the first try, the streak, the level reached and the best scores follow from it alone.
// docs/scores.md has the rules. A player is a name, or NULL or "" for the one with none.
#ifndef TYPEIN_PLAYER_RECORD_H
#define TYPEIN_PLAYER_RECORD_H

#include "game/score.h"
#include "player/player.h"

typedef struct {
  Scores lines;   // all, in order
  Scores tries;   // the first line of each playing, in order, with every mark that it has had
  Scores endings; // in order. Of a playing that ended many times, the first and the last
} Record;

// If `trouble` is given, it is told of damage. False if the file could not be read at all.
bool record_read(Record *record, Buffer *trouble);
void record_free(Record *record);
bool record_add(const Player *player, Score *line, Buffer *error); // and dates it
void record_take_ending(Record *record, const Score *line); // added since it was read, for a streak

// Each is NULL if there is none.
const Score *record_try(const Record *record, uint64_t id);
const Score *record_ending(const Record *record, uint64_t id); // the first

bool record_is_by(const Score *line, const char *name); // and not a game that was only opened

// A player's tries at a game of the day, in order: the first with NULL, and then the one after.
typedef struct {
  const char *name, *game, *date;
} Daily;
const Score *record_next_try(const Record *record, Daily daily, const Score *after);

// Whether they have played on in somebody else's game of that day, or seen its end.
bool record_has_seen(const Record *record, Daily daily);

// The days in a row that end on that date, each finished from a try begun on its own date.
size_t record_run(const Record *record, Daily daily);
size_t record_streak(const Record *record, Daily today); // the run that is still alive

// What a front shows of today's game. The first try is the one that counts.
typedef struct {
  const Score *try, *ending; // or NULL
  size_t streak;
} Standing;
Standing record_standing(const Record *record, Daily today);

#endif
