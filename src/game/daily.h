// The game of the day. A date is written YYYY-MM-DD, and is the player's own: no time zone is known
// here.
#ifndef TYPEIN_GAME_DAILY_H
#define TYPEIN_GAME_DAILY_H

#include <stdbool.h>
#include <stdint.h>

bool daily_parse(const char *date, int64_t *day); // false unless it is a real one

// game_new gives this to a Journal whose `daily` is set.
uint64_t daily_seed(const char *game, const char *date);

#endif
