// What a search found, in words and as data.
#ifndef TYPEIN_GAME_THINK_REASONS_H
#define TYPEIN_GAME_THINK_REASONS_H

#include "game/think/search.h"

typedef struct {
  const Candidates *candidates;
  Grounds grounds;
  size_t chosen;         // among the candidates; their count if none would do
  bool fits;             // whether its worlds showed all that the player has seen
  bool guessed;          // at a later question, which has no bounds
  const Buffer *failure; // the first in an imagined game, if any
} Findings;

void reasons_put(Buffer *out, const Findings *findings, const Question *question);

// { imagined = { { answer, games, score, wins }, ... } }, with the best first.
Value reasons_data(const Findings *findings, Pool *pool);

#endif
