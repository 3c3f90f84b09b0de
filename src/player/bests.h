// The best scores: a table for each game and set-up.
#ifndef TYPEIN_PLAYER_BESTS_H
#define TYPEIN_PLAYER_BESTS_H

#include "player/record.h"

typedef struct {
  const Score *items; // best first
  size_t count, wins, unmarked, unmarked_wins;
  size_t best_unmarked; // its place, if there is one
} Bests;

// The table that starts there, in scores that sheet_sort has put in order.
Bests bests_at(const Scores *scores, size_t start);

// The first few, and the best without help however low it ranks.
bool bests_shows(const Bests *bests, size_t place);

// The games that the record points to, whose saves are worth keeping however old they are: those in
// the tables, today's first tries, and those that lead to a level. The caller frees the array.
uint64_t *bests_worth_keeping(Player *player, size_t *count);

#endif
