// Puts the items of an order on levels, each one level above its covers as far as that can be done.
#ifndef TYPEIN_CORE_SOLVER_LEVELS_H
#define TYPEIN_CORE_SOLVER_LEVELS_H

#include "core/solver/meter.h"
#include "core/solver/rows.h"

enum { LAYERS = 16 }; // even, so that the colours still alternate

// Fills `level` for `count` items, modulo LAYERS. `graded` tells whether every cover came out
// exactly one level down. False if memory ran out.
bool levels_assign(Rows covers, uint32_t count, uint8_t *level, bool *graded, Meter *meter);

#endif
