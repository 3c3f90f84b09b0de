// The answers that are worth trying, and what the reply to each would tell.
#ifndef TYPEIN_GAME_THINK_CANDIDATES_H
#define TYPEIN_GAME_THINK_CANDIDATES_H

#include "game/think/inquiry.h"

enum { MOST_CANDIDATES = 128, MOST_LATE = 16 };

typedef struct {
  Atoms answer;
  double telling; // how much its reply splits the worlds, in bits
  double rarity;  // of the kinds of line in its reply, in bits

  // Of the imagined games that began with it.
  double games, ended, questions, wins, score, worth, squares; // sums
  double best, best_score, best_outcome; // of the best game that had no chance in it
} Candidate;

// It starts as {0}.
typedef struct {
  Candidate items[MOST_CANDIDATES];
  size_t count;
  bool whole; // there is no other answer
  Pool pool;
} Candidates;

void candidates_find(Candidates *found, Inquiry *inquiry);
Candidate *candidates_get(Candidates *found, Atoms answer); // or NULL

// Adds those of MOST_LATE more that are new, and would be taken. Some may be empty.
void candidates_add(Candidates *found, Inquiry *inquiry, const Atoms *late);

#endif
