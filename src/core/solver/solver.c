// The solver's phases in turn: check the relation, get a good set and a simple bound, search, and
// put the best set in an order that can be played. docs/solver.md has the method.
#include "core/solver/solver.h"

#include <stdlib.h>

#include "core/solver/matching.h"
#include "core/solver/peel.h"
#include "core/solver/search.h"

// docs/solver.md says how long this lasts.
#define DEFAULT_STEPS UINT64_C(5000000000)

static bool find_best(const Order *order, Meter *meter, Best *best) {
  if (!matching_bound(order, meter, &best->bound)) return false;
  Greedy *greedy = greedy_new(order, meter);
  if (!greedy) return false;
  greedy_improve(greedy, NULL, best);
  bool enough_memory = search_improve(order, greedy, meter, best);
  greedy_free(greedy);
  return enough_memory;
}

// Peeling with whole rows, not only covers, gives an order of play in reverse.
static bool write_plan(const Order *order, Meter *meter, const Best *best, SolverPlan *plan) {
  Peel *peel = peel_new(order->count, order->below, meter);
  uint32_t *picks = calloc((size_t)order->count + 1, sizeof *picks);
  if (!peel || !picks) {
    peel_free(peel);
    free(picks);
    return false;
  }
  uint32_t count = bits_list(best->picks, bits_words(order->count), picks);
  for (uint32_t i = 0; i < count; i++) peel->items[picks[i]].barred = true;
  peel_run(peel, picks, count);
  for (uint32_t i = 0; i < count; i++) picks[i] = order->original[peel->peeled[count - 1 - i]];
  peel_free(peel);
  *plan = (SolverPlan){picks, count, best->score, best->bound};
  return true;
}

SolverStatus solver_solve(const SolverProblem *problem, const SolverBudget *budget,
                          SolverPlan *plan) {
  Meter meter = meter_start(budget, budget->steps ? budget->steps : DEFAULT_STEPS);
  Order *order;
  *plan = (SolverPlan){0};
  SolverStatus status = order_new(problem, &meter, &order);
  if (status != SOLVER_OK) return status;

  Best best = {.picks = calloc(bits_words(order->count), sizeof(Word))};
  bool enough_memory = best.picks && find_best(order, &meter, &best) &&
                       (meter.stopped || write_plan(order, &meter, &best, plan));
  free(best.picks);
  order_free(order);
  if (enough_memory && !meter.stopped) return SOLVER_OK;
  solver_plan_free(plan);
  return meter.stopped ? SOLVER_STOPPED : SOLVER_NO_MEMORY;
}

void solver_plan_free(SolverPlan *plan) {
  free(plan->picks);
  *plan = (SolverPlan){0};
}
