#include "core/solver/remember.h"

#include <string.h>

enum { MOST_ASKED_BYTES = 1024 * 1024 }; // Taxman at about 20,000

// Empty for a problem that is too large to keep.
static Buffer asked_of(const SolverProblem *problem, uint64_t steps) {
  Buffer asked = {0};
  size_t count = problem->count, pairs = problem->first[count];
  if (count * sizeof *problem->weight + (count + pairs) * sizeof(uint32_t) > MOST_ASKED_BYTES)
    return asked;
  uint64_t head[] = {steps, count};
  buffer_add(&asked, (const char *)head, sizeof head);
  buffer_add(&asked, (const char *)problem->weight, count * sizeof *problem->weight);
  buffer_add(&asked, (const char *)problem->first, (count + 1) * sizeof *problem->first);
  buffer_add(&asked, (const char *)problem->below, pairs * sizeof *problem->below);
  return asked;
}

SolverStatus solver_recall(SolverMemory *memory, const SolverProblem *problem,
                           const SolverBudget *budget, SolverPlan *plan) {
  Buffer asked = asked_of(problem, budget->steps);
  for (size_t i = 0; asked.length > 0 && i < SOLVER_REMEMBERED; i++) {
    const Buffer *known = &memory->items[i].asked;
    if (known->length != asked.length || memcmp(known->data, asked.data, asked.length) != 0)
      continue;
    *plan = memory->items[i].plan;
    buffer_free(&asked);
    return SOLVER_OK;
  }
  SolverStatus status = solver_solve(problem, budget, plan);
  if (status != SOLVER_OK) {
    buffer_free(&asked);
    return status;
  }
  size_t at = memory->next++ % SOLVER_REMEMBERED;
  buffer_free(&memory->items[at].asked);
  solver_plan_free(&memory->items[at].plan);
  memory->items[at].asked = asked;
  memory->items[at].plan = *plan;
  return SOLVER_OK;
}

void solver_memory_free(SolverMemory *memory) {
  for (size_t i = 0; i < SOLVER_REMEMBERED; i++) {
    buffer_free(&memory->items[i].asked);
    solver_plan_free(&memory->items[i].plan);
  }
}
