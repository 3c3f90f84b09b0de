// Explains why the picks of an Exchange cannot be played: finds a few open picks of which any plan
// that keeps the fixed picks must lack one. A Conflict borrows the Exchange.
#ifndef TYPEIN_CORE_SOLVER_CONFLICT_H
#define TYPEIN_CORE_SOLVER_CONFLICT_H

#include "core/solver/peel.h"
#include "core/solver/prices.h"
#include "core/solver/ranking.h"

typedef struct {
  const Exchange *exchange;
  Peel *peel;
  uint32_t *picks;
  uint32_t pick_count;
  Ranked *suspects; // the open picks that have a part in being stuck, in the order to drop them
  uint32_t suspect_count;
  Ranked *trial;
  Ranked *members; // keyed by price, cheapest first
  uint32_t count;
} Conflict;

Conflict *conflict_new(const Exchange *exchange);
void conflict_free(Conflict *conflict);

// False if the present picks can be played.
bool conflict_detect(Conflict *conflict);

// After conflict_detect has returned true: fills `members`. There are none if the fixed picks
// cannot be played by themselves. `gap` is the limit that the prices were given.
void conflict_narrow(Conflict *conflict, const Prices *prices, int64_t gap);

#endif
