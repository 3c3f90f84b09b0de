// A remembered plan is the one that the solver would find, and is given only for the same question.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "core/solver/remember.h"

static void remembers_only_the_same_question(void **state) {
  (void)state;
  int64_t weight[] = {1, 2, 3};
  uint32_t first[] = {0, 0, 1, 2}, below[] = {0, 0};
  SolverProblem problem = {3, weight, first, below};
  SolverMemory memory = {0};
  SolverPlan plan, again;
  assert_int_equal(solver_recall(&memory, &problem, &(SolverBudget){0}, &plan), SOLVER_OK);
  assert_int_equal(solver_recall(&memory, &problem, &(SolverBudget){0}, &again), SOLVER_OK);
  assert_int_equal(again.score, 3);
  assert_ptr_equal(again.picks, plan.picks);
  solver_recall(&memory, &problem, &(SolverBudget){.steps = 1}, &again);
  assert_ptr_not_equal(again.picks, plan.picks);

  for (int64_t i = 0; i < 3L * SOLVER_REMEMBERED; i++) { // more than it can hold, and again
    weight[1] = 4 + i % (SOLVER_REMEMBERED + 1);
    solver_recall(&memory, &problem, &(SolverBudget){0}, &plan);
    assert_int_equal(plan.score, weight[1]);
  }
  below[1] = 1; // which is no order, since 3 takes 2 but not what that takes
  assert_int_equal(solver_recall(&memory, &problem, &(SolverBudget){0}, &plan),
                   SOLVER_NOT_AN_ORDER);
  assert_int_equal(plan.count, 0);
  solver_memory_free(&memory);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(remembers_only_the_same_question)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
