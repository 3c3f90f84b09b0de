// Chooses among the candidates, by playing the story on from each in the worlds that fit it.
#ifndef TYPEIN_GAME_THINK_SEARCH_H
#define TYPEIN_GAME_THINK_SEARCH_H

#include "game/think/candidates.h"

typedef enum {
  BY_NOTHING, // no imagined game came to an end
  BY_AVERAGE,
  BY_BEST_GAME, // since nothing is hidden, and nothing is left to chance
  BY_TELLING,
  BY_RARITY,
} Grounds;

// Puts the best of two or more first, and the nearest to it second.
Grounds search_rank(Candidates *candidates, Inquiry *inquiry);

#endif
