// Prices each open item of an Exchange: how much the bound falls if that item has to flip, which is
// the cost of the cheapest cycle through it. Prices borrow the Exchange.
#ifndef TYPEIN_CORE_SOLVER_PRICES_H
#define TYPEIN_CORE_SOLVER_PRICES_H

#include "core/solver/exchange.h"

typedef struct Prices Prices;

typedef enum {
  PRICES_ROUGH, // only the cycles through the hub, so a price may be too high
  PRICES_EXACT,
} PricesCare;

Prices *prices_new(const Exchange *exchange);
void prices_free(Prices *prices);

// Prices the open items, giving `limit` for any that cost more. SOLVER_STOPPED means that
// there are no prices, because the budget is spent or the graph is too large to copy.
SolverStatus prices_update(Prices *prices, int64_t limit, PricesCare care);
int64_t prices_of(const Prices *prices, uint32_t item);

#endif
