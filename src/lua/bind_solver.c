// require("typein.solver"): the solver of core/solver/, over a relation that Lua supplies.
#include <string.h>

#include "core/solver/solver.h"
#include "lua/bindings.h"

enum { LIST = 1, TAKES, STEPS, WEIGHTS, FIRST, BELOW };
enum { MOST_PAIRS = 4000000 };
#define MOST_STEPS INT64_C(4000000000) // since thinking may be off the clock

static size_t position_of(const int64_t *numbers, size_t count, int64_t number) {
  size_t low = 0, high = count;
  while (low < high) {
    size_t middle = (low + high) / 2;
    if (numbers[middle] < number) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low < count && numbers[low] == number ? low : count;
}

// Calls `takes` for every number, and fills the stack up to BELOW with the problem's arrays.
// False if it names something that is not in the list, or too much.
static bool gather(lua_State *L, const List *list, SolverProblem *problem) {
  size_t count = list->count, pairs = 0, room = 0;
  int64_t *numbers = lua_newuserdatauv(L, count * sizeof *numbers, 0);
  uint32_t *first = lua_newuserdatauv(L, (count + 1) * sizeof *first, 0);
  uint32_t *below = lua_newuserdatauv(L, 0, 0);
  for (size_t i = 0; i < count; i++) numbers[i] = list_next(list, i ? numbers[i - 1] : -1);
  for (size_t i = 0; i < count; i++, lua_pop(L, 1)) {
    first[i] = (uint32_t)pairs;
    lua_pushvalue(L, TAKES);
    lua_pushinteger(L, numbers[i]);
    lua_call(L, 1, 1);
    if (!lua_istable(L, -1) || lua_rawlen(L, -1) > MOST_PAIRS - pairs) return false;
    size_t taken = lua_rawlen(L, -1);
    if (pairs + taken > room) {
      room = 2 * (pairs + taken);
      below = memcpy(lua_newuserdatauv(L, room * sizeof *below, 0), below, pairs * sizeof *below);
      lua_replace(L, BELOW);
    }
    for (size_t j = 1; j <= taken; j++) {
      int64_t number;
      if (!array_integer(L, -1, (lua_Integer)j, 0, LIMIT_NUMBER, &number)) return false;
      below[pairs] = (uint32_t)position_of(numbers, count, number);
      if (below[pairs++] == count) return false;
    }
  }
  first[count] = (uint32_t)pairs;
  *problem = (SolverProblem){count, numbers, first, below};
  return true;
}

static bool on_progress(void *context, uint64_t done, uint64_t total) {
  Vm *vm = context;
  Host *host = vm->host;
  if (host->progress && total) host->progress(host->self, (double)done / (double)total);
  if (vm->thinking_credit > 0) host->ticks = 0;
  return !guard_must_leave(vm);
}

// Copies the picks into `picks`, since the plan is the Host's, and may not outlast the next.
static SolverStatus find_plan(Vm *vm, const SolverProblem *problem, uint64_t steps, uint32_t *picks,
                              SolverPlan *plan) {
  guard_pause(vm);
  SolverBudget budget = {steps, on_progress, vm};
  SolverStatus status = solver_recall(&vm->host->plans, problem, &budget, plan);
  if (plan->count > 0) memcpy(picks, plan->picks, plan->count * sizeof *picks);
  on_progress(vm, 1, 1);
  vm->thinking_credit -= vm->thinking_credit > 0;
  guard_unpause(vm);
  return status;
}

// solver.solve(list, takes, steps) returns picks in playing order, their sum, and a sum that no
// plan can beat; or nil if takes(n), the array that goes with n, is no strict partial order.
static int solve(lua_State *L) {
  Vm *vm = vm_of(L);
  const List *list = list_test(L, LIST);
  luaL_argexpected(L, list, LIST, "typein.list");
  luaL_checktype(L, TAKES, LUA_TFUNCTION);
  lua_Integer steps = luaL_optinteger(L, STEPS, 0);
  luaL_argcheck(L, steps >= 0 && steps <= MOST_STEPS, STEPS, "steps must be 0 to 4,000,000,000");
  lua_settop(L, STEPS);
  vm->bot_solves |= vm->barred != NULL;

  SolverProblem problem;
  if (!list || !gather(L, list, &problem)) return 0;
  uint32_t *picks = lua_newuserdatauv(L, problem.count * sizeof *picks, 0);
  SolverPlan plan;
  SolverStatus status = find_plan(vm, &problem, (uint64_t)steps, picks, &plan);
  if (status == SOLVER_NO_MEMORY) return luaL_error(L, "out of memory in the solver");
  if (status != SOLVER_OK) return 0;
  lua_createtable(L, (int)plan.count, 0);
  for (size_t i = 0; i < plan.count; i++) {
    lua_pushinteger(L, problem.weight[picks[i]]);
    lua_rawseti(L, -2, (lua_Integer)i + 1);
  }
  lua_pushinteger(L, plan.score);
  lua_pushinteger(L, plan.bound);
  return 3;
}

bool vm_bot_solves(const Vm *vm) {
  return vm->bot_solves;
}

void solver_open(lua_State *L) {
  static const luaL_Reg FUNCTIONS[] = {{"solve", solve}, {NULL, NULL}};
  luaL_newlib(L, FUNCTIONS);
}
