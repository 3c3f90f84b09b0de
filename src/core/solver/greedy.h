// Builds a playable set by going through the items, heaviest first, and keeping each one with which
// the set still peels. A Greedy borrows the order and the meter.
#ifndef TYPEIN_CORE_SOLVER_GREEDY_H
#define TYPEIN_CORE_SOLVER_GREEDY_H

#include "core/solver/bits.h"
#include "core/solver/order.h"

typedef struct Greedy Greedy;

// The best playable set so far, and what is known about the optimum. Its maker owns `picks`.
typedef struct {
  Word *picks;
  int64_t score;
  int64_t bound;
} Best;

Greedy *greedy_new(const Order *order, Meter *meter);
void greedy_free(Greedy *greedy);

// Builds a set, trying the `favourites` (which may be NULL) before all other items, and puts it in
// `best` if it scores more. It finishes even when the budget is spent, though less carefully, and
// playing the set always leaves no legal move.
void greedy_improve(Greedy *greedy, const Word *favourites, Best *best);

#endif
