// The simple bound. Every pick of a plan is paid for by a cover that nothing else uses, so no plan
// outweighs the heaviest matching of items with their covers.
#ifndef TYPEIN_CORE_SOLVER_MATCHING_H
#define TYPEIN_CORE_SOLVER_MATCHING_H

#include "core/solver/order.h"

// Sets `*bound`, which is looser but still true if the budget runs out. False if memory ran out.
bool matching_bound(const Order *order, Meter *meter, int64_t *bound);

#endif
