#include "script/vm.h"

#include "script/blame.h"

enum { JUMP_LEFT = 1 };

void vm_leave(Vm *vm, ScriptStatus status) {
  watchdog_watch(NULL);
  vm->status = status;
  siglongjmp(*vm->watch->exit, JUMP_LEFT);
}

void vm_fail(Vm *vm, ScriptStatus status, const char *format, ...) {
  watchdog_watch(NULL);
  buffer_cut(&vm->scratch, 0);
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(&vm->scratch, format, arguments);
  va_end(arguments);
  blame(vm, vm->scratch.data, (Place){0}, true);
  vm_leave(vm, status);
}

static void blame_clock(Vm *vm, bool stack_is_sound) {
  buffer_cut(&vm->scratch, 0);
  buffer_printf(&vm->scratch,
                "the script ran past the limit of %d s of CPU time between two questions. "
                "Is there a loop that never ends?",
                LIMIT_CPU_SECONDS);
  blame(vm, vm->scratch.data, (Place){0}, stack_is_sound);
  vm->vague = false; // not worth the same wait again
}

void vm_check_clock(Vm *vm) {
  if (watchdog_interrupted()) vm_leave(vm, SCRIPT_INTERRUPTED);
  if (!watchdog_expired()) return;
  watchdog_watch(NULL);
  blame_clock(vm, true);
  vm_leave(vm, SCRIPT_LIMIT);
}

void vm_check_memory(Vm *vm) {
  ArenaState state = arena_state(vm->arena);
  if (state == ARENA_FINE) return;
  watchdog_watch(NULL);
  buffer_cut(&vm->scratch, 0);
  if (state == ARENA_MACHINE_FULL) {
    buffer_put(&vm->scratch, "out of memory: the machine has no more for the script.");
  } else {
    buffer_printf(&vm->scratch,
                  "the script ran past the limit of %ld MiB of memory. "
                  "Does a table or a string grow without end?",
                  LIMIT_MEMORY / MIB);
  }
  // Lua has unwound the stack by now, so only a traced run knows the line.
  blame(vm, vm->scratch.data, vm->traced, false);
  vm->vague = state == ARENA_OVER_LIMIT && !vm->options.trace;
  vm_leave(vm, SCRIPT_LIMIT);
}

void vm_count_output(Vm *vm, size_t bytes) {
  vm->output += bytes;
  if (vm->output <= LIMIT_OUTPUT) return;
  vm_fail(vm, SCRIPT_LIMIT,
          "the script ran past the limit of %ld MiB of output between two questions. "
          "Is there a loop that never ends?",
          LIMIT_OUTPUT / MIB);
}

void vm_check_allowed(lua_State *L, const char *deed) {
  const char *barred = vm_of(L)->barred;
  if (barred)
    luaL_error(L, "%s may not %s: only `play` and the rules that it runs may", barred, deed);
}

// A hook halves Lua's speed, so there is none until the alarm rings or a run is traced.
static void on_hook(lua_State *L, lua_Debug *event) {
  Vm *vm = vm_of(L);
  if (event->event == LUA_HOOKLINE) {
    lua_getinfo(L, "S", event);
    const VmFile *file = blame_file(vm, event->source);
    if (file) blame_trace(vm, (Place){file, event->currentline});
    return;
  }
  vm_check_clock(vm);
  lua_sethook(L, on_hook, vm->options.trace ? LUA_MASKLINE : 0, 0); // a question came in time
}

// lua_sethook is the one function of Lua's that is made to be called from a signal handler.
static void ring_alarm(void *L) {
  lua_sethook(L, on_hook, LUA_MASKCOUNT, 1);
}

// Runs before the stack unwinds, which is the only time to see where the error is.
static int on_error(lua_State *L) {
  Vm *vm = vm_of(L);
  vm_check_memory(vm);
  watchdog_watch(NULL);
  blame_error(vm);
  vm_leave(vm, SCRIPT_ERROR);
}

// The handler is at `handler` on the stack, below the function and its arguments.
static void call_or_leave(Vm *vm, int handler, int arguments, int results) {
  if (lua_pcall(vm->L, arguments, results, handler) == LUA_OK) return;
  // Lua calls no handler when memory or the C stack has run out.
  vm_check_memory(vm);
  watchdog_watch(NULL);
  const char *text = lua_type(vm->L, -1) == LUA_TSTRING ? lua_tostring(vm->L, -1) : "error";
  blame(vm, text, vm->traced, false);
  vm->vague = !vm->options.trace;
  vm_leave(vm, SCRIPT_ERROR);
}

void vm_call(Vm *vm, const char *what, int arguments, int results) {
  lua_State *L = vm->L;
  if (watchdog_expired()) vm_check_clock(vm);
  int handler = lua_gettop(L) - arguments;
  lua_pushcfunction(L, on_error);
  lua_insert(L, handler);
  vm->barred = what;
  vm->asking = false;
  const Watch *before = watchdog_watch(vm->watch);
  call_or_leave(vm, handler, arguments, results);
  watchdog_watch(before);
  vm->asking = true;
  vm->barred = NULL;
  lua_remove(L, handler);
  if (!lua_checkstack(L, LUA_MINSTACK)) vm_fail(vm, SCRIPT_ERROR, "stack overflow in %s", what);
}

static void run_body(Vm *vm, lua_CFunction body, void *context) {
  lua_State *L = vm->L;
  lua_pushcfunction(L, on_error);
  lua_pushcfunction(L, body);
  lua_pushlightuserdata(L, context);
  if (vm->asking) {
    lua_pushvalue(L, 2); // game:ask's own argument
  } else {
    lua_pushnil(L);
  }
  vm->asking = false;
  if (vm->options.trace) lua_sethook(L, on_hook, LUA_MASKLINE, 0);
  watchdog_watch(vm->watch);
  call_or_leave(vm, lua_gettop(L) - 3, 2, 0);
  watchdog_watch(NULL);
  lua_pop(L, 1);
}

ScriptStatus vm_guard(Vm *vm, lua_CFunction body, void *context) {
  sigjmp_buf exit;
  const Watch watch = {ring_alarm, vm->L, arena_activity(vm->arena), &exit};
  const Watch *const outer = vm->watch, *const watched = watchdog_watch(NULL);
  const char *const barred = vm->barred;
  const bool asking = vm->asking, shielded = watchdog_shield(false);
  vm->watch = &watch;
  switch (sigsetjmp(exit, 0)) {
  case 0:
    run_body(vm, body, context);
    vm->status = SCRIPT_OK;
    break;
  case JUMP_LEFT:
    break;
  case WATCHDOG_STUCK_AT_REST:
    blame_clock(vm, true);
    vm->status = SCRIPT_LIMIT;
    break;
  default:
    blame_clock(vm, false);
    vm->status = SCRIPT_LIMIT;
  }
  vm->watch = outer;
  vm->barred = barred;
  vm->asking = asking;
  watchdog_shield(shielded);
  watchdog_watch(watched);
  return vm->status;
}
