// The bots of one heat in order: by games won, and then by score.
#ifndef TYPEIN_PLAYER_SIM_RANKING_H
#define TYPEIN_PLAYER_SIM_RANKING_H

#include "player/sim/study.h"

typedef struct {
  const Trial *trial;
  const Mean *score;
  size_t place; // from 1, and shared by equals; 0 for a bot that has failed
} Standing;

// A bot that failed in any game has no place, or it could fail in those that it was about to lose.
typedef struct {
  const Trial *heat;
  Standing *items;      // the caller frees them
  size_t count, placed; // those with a place come first
  bool logarithmic;     // the scores are taken as log10, since they span decades
} Ranking;

Ranking ranking_of(const Study *study, const Trial *heat);

// Whether the first is ahead by more than chance would explain, at 95%, on the same seeds.
bool ranking_beats(const Ranking *ranking, const Standing *first, const Standing *second);

#endif
