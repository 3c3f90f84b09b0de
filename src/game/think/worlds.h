// The worlds that would have shown the player the same story. One is found by annealing, and many
// are made from it by the Metropolis rule, each as often as it is likely (Wingate, Stuhlmüller and
// Goodman, 2011).
#ifndef TYPEIN_GAME_THINK_WORLDS_H
#define TYPEIN_GAME_THINK_WORLDS_H

#include "game/think/story.h"

// One world that is mended turn by turn. It follows from the story alone, and is kept between
// questions only to save that work. It starts as {0}.
typedef struct {
  World world;
  double misfit;
  size_t turns;   // of the story, that it has been through
  uint64_t trail; // of the last of those
  uint64_t work;  // that the last took
  int failures;   // turns in a row that it could not be made to fit
} Thread;

// Spends up to `work` on each new turn.
void thread_follow(Thread *thread, const Story *story, Stage *stage, uint64_t work);

typedef struct {
  World world;
  uint64_t hash;
  double weight;
} Likely;

// Different worlds, in no order, with weights that add up to 1. It starts as {0}.
typedef struct {
  Likely *items;
  size_t count, capacity;
  double misfit; // of each: 0, unless no world that fits could be found
} Worlds;

// Stirs until the stage's work reaches `until`.
void worlds_stir(Worlds *worlds, const Thread *thread, const Story *story, Stage *stage,
                 uint64_t until);
void worlds_free(Worlds *worlds);

// The worlds for 0, 1, 2 and so on are spread evenly by weight.
const World *worlds_pick(const Worlds *worlds, uint64_t number);

#endif
