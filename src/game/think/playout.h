// Imagined games, from the story's end to theirs, and what the imagined player learns from them.
#ifndef TYPEIN_GAME_THINK_PLAYOUT_H
#define TYPEIN_GAME_THINK_PLAYOUT_H

#include "game/think/habits.h"
#include "game/think/inquiry.h"

enum { HORIZON = 1000 }; // questions, after which a game is given up; fewer once some have ended

typedef struct {
  const Atoms *answers;
  size_t count;
} Path;

// A running mean and variance, in which the latest count most.
typedef struct {
  double count, mean, variance;
} Usual;

typedef struct {
  double lowest, highest;
} Span;

typedef struct {
  Inquiry *inquiry;
  Habits *habits;
  bool settled;    // nothing is hidden or left to chance, so the best game found can be had
  bool practising; // and not yet comparing answers
  Span scores;     // in practice
  Span losing_scores;
  double top; // the most that a game was worth
  double won; // games
  Usual worth, length, wins;
  Atoms answers[HORIZON];   // of the last game
  uint64_t scenes[HORIZON]; // the hash of what each brought
  Pool pool;
} Playouts;

typedef struct {
  bool ended, by_chance;
  double outcome; // 1 for a win, and a half for a draw
  double score, questions;
  double worth; // the outcome, and a little for the score and for speed
  uint64_t trail;
} Playout;

Playouts playouts_new(Inquiry *inquiry);
void playouts_free(Playouts *playouts);

bool playouts_end_alike(const Playout *a, const Playout *b);

// Each of these plays one game in the world that the stage is in, and starts it as `given`. Games
// with the same numbers throw the same dice at the same question, so that they differ by their
// first answers and not by luck. One at random teaches nothing.
Playout playout(Playouts *playouts, Path given, uint64_t number);
Playout playout_at_random(Playouts *playouts, Path given, uint64_t choices, uint64_t luck);

#endif
