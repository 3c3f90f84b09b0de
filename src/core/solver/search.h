// Branch and bound over sets of picks, under the tight bound of exchange.h.
#ifndef TYPEIN_CORE_SOLVER_SEARCH_H
#define TYPEIN_CORE_SOLVER_SEARCH_H

#include "core/solver/greedy.h"

// Raises the score of `best` and lowers its bound until they meet, the budget is spent or a proof
// is out of reach. False if memory ran out.
bool search_improve(const Order *order, Greedy *greedy, Meter *meter, Best *best);

#endif
