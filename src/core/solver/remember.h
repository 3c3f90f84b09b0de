// The solver's last few answers, since a class of saves asks the same of it many times. Its plans
// depend only on the problem and the steps, so a remembered one is the very one that it would find.
#ifndef TYPEIN_CORE_SOLVER_REMEMBER_H
#define TYPEIN_CORE_SOLVER_REMEMBER_H

#include "core/buffer.h"
#include "core/solver/solver.h"

enum { SOLVER_REMEMBERED = 8 };

// It starts as {0}.
typedef struct {
  struct {
    Buffer asked; // the steps and the problem, as bytes
    SolverPlan plan;
  } items[SOLVER_REMEMBERED];
  size_t next; // to be replaced
} SolverMemory;

// As solver_solve, but the plan belongs to `memory`, and lasts until the next call.
SolverStatus solver_recall(SolverMemory *memory, const SolverProblem *problem,
                           const SolverBudget *budget, SolverPlan *plan);
void solver_memory_free(SolverMemory *memory);

#endif
