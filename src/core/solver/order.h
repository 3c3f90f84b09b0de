// The caller's relation, checked and put in the form that the rest of the solver works on: items
// are renumbered heaviest first, and those related to nothing are left out. An Order owns its
// arrays and keeps no pointer into the problem.
#ifndef TYPEIN_CORE_SOLVER_ORDER_H
#define TYPEIN_CORE_SOLVER_ORDER_H

#include "core/solver/levels.h"
#include "core/solver/meter.h"
#include "core/solver/rows.h"

#define NO_ITEM UINT32_MAX

typedef struct {
  uint32_t count;
  uint32_t *original; // each item's index in the problem
  int64_t *weight;    // with a zero after the last item
  Rows below;
  Rows covers;    // the items below with nothing in between
  uint8_t *level; // modulo LAYERS, and one above the item's covers wherever possible
  bool graded;    // there are levels such that every cover is exactly one level down
} Order;

// Sets `*order` on SOLVER_OK, and to NULL otherwise.
SolverStatus order_new(const SolverProblem *problem, Meter *meter, Order **order);
void order_free(Order *order);

// The rows that decide whether a set can be played. In a graded order the covers are enough,
// because playing the levels from the bottom up keeps a pick from taking anything needed later.
static inline Rows order_links(const Order *order) {
  return order->graded ? order->covers : order->below;
}

static inline uint8_t order_colour(const Order *order, uint32_t item) {
  return order->level[item] % 2;
}

// Picks in different layers have no link in common, so each layer peels by itself.
static inline uint32_t order_layer(const Order *order, uint32_t item) {
  return order->graded ? order->level[item] : 0;
}

#endif
