// Keeps the picks of an Exchange the heaviest independent set when one item comes or goes, by
// flipping the cheapest cycle through that item. A Repair borrows the Exchange.
#ifndef TYPEIN_CORE_SOLVER_REPAIR_H
#define TYPEIN_CORE_SOLVER_REPAIR_H

#include "core/solver/exchange.h"

typedef struct Repair Repair;

Repair *repair_new(Exchange *exchange);
void repair_free(Repair *repair);

// Opens an item that has covers, and picks it if that gains weight. No pick may be fixed yet.
void repair_offer(Repair *repair, uint32_t item);

// Drops an open pick and closes it. If that would lose `limit` or more, returns false instead and
// changes nothing.
bool repair_ban(Repair *repair, uint32_t pick, int64_t limit);

#endif
