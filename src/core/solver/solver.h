// An exact solver for picking games on a partial order: picking an item scores its weight and
// removes it with everything below it, and is legal only while something below it remains.
// The caller supplies the relation, so no game's rule lives here.
#ifndef TYPEIN_CORE_SOLVER_H
#define TYPEIN_CORE_SOLVER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Item i takes the items below[first[i]] .. below[first[i + 1] - 1]. The caller owns the arrays.
typedef struct {
  size_t count;
  const int64_t *weight;
  const uint32_t *first;
  const uint32_t *below;
} SolverProblem;

typedef struct {
  uint64_t steps; // work, not time, so that every machine finds the same plan; 0 is the default
  // Called now and then, if set. Returning false stops the search.
  bool (*progress)(void *context, uint64_t done, uint64_t total);
  void *context;
} SolverBudget;

typedef struct {
  uint32_t *picks; // items, in an order that can be played
  size_t count;
  int64_t score;
  int64_t bound; // no plan scores more; equal to `score` when this one is proved best
} SolverPlan;

typedef enum {
  SOLVER_OK,
  SOLVER_NOT_AN_ORDER, // not a strict partial order, or a weight is outside 1 .. 2^32 - 1
  SOLVER_STOPPED,      // `progress` returned false
  SOLVER_NO_MEMORY,
} SolverStatus;

// Fills `plan` on SOLVER_OK, and leaves it empty otherwise. Free it with solver_plan_free.
SolverStatus solver_solve(const SolverProblem *problem, const SolverBudget *budget,
                          SolverPlan *plan);
void solver_plan_free(SolverPlan *plan);

#endif
