#include "lua/guard.h"

#include <setjmp.h>

#include "lua/blame.h"

enum {
  ALARM_TICKS = LIMIT_CPU_SECONDS * HOST_TICKS_PER_SECOND + 1, // the first may come at once
  STUCK_TICKS = ALARM_TICKS + HOST_TICKS_PER_SECOND / 2,
  MANY_KEYS = 20000000,
  COUNTED_AT_ONCE = 16, // instructions, and what a call counts for
};

// How a script was left: by guard_leave, or by a tick that found it stuck in a C function. If it
// has allocated nothing lately, it is at rest and its stack can be read.
enum { LEFT = 1, STUCK, STUCK_AT_REST };

typedef struct Guard {
  jmp_buf exit;
  lua_State *thread;
  const Arena *arena;
  size_t activity; // of the arena, at the last tick
  volatile VmStatus status;
} Guard;

void vm_start_clock(Vm *vm) {
  vm->host->ticks = 0;
  vm->output = vm->keys_scanned = 0;
}

void guard_pause(Vm *vm) {
  vm->host->guard = NULL;
}

void guard_unpause(Vm *vm) {
  guard_check_clock(vm);
  vm->host->guard = vm->guard;
}

void guard_leave(Vm *vm, VmStatus status) {
  guard_pause(vm);
  vm->guard->status = status;
  longjmp(vm->guard->exit, LEFT);
}

static VmStatus blame_limit(Vm *vm, lua_State *thread, const char *format, long amount) {
  guard_pause(vm);
  buffer_set(&vm->scratch, "the script ran past the limit of ");
  buffer_printf(&vm->scratch, format, amount);
  blame(vm, thread, vm->scratch.data, (Place){0});
  vm->vague = false; // not worth the same wait again
  return VM_LIMIT;
}

static VmStatus blame_memory(Vm *vm, lua_State *thread) {
  return blame_limit(vm, thread, "%ld MiB of memory. Does a table or a string grow without end?",
                     (long)vm->memory / MIB);
}

// With the heap full, the time goes in collecting garbage before each request.
static VmStatus blame_clock(Vm *vm, lua_State *thread) {
  if (arena_is_full(vm->arena)) return blame_memory(vm, thread);
  if (vm->keys_scanned > MANY_KEYS) {
    return blame_limit(vm, thread,
                       "%ld s of CPU time, mostly in `next`: next(t) looks at every key, to find "
                       "the first in order. To know if a large table is empty, keep a count.",
                       LIMIT_CPU_SECONDS);
  }
  return blame_limit(vm, thread,
                     "%ld s of CPU time between two questions. Is there a loop that never ends?",
                     LIMIT_CPU_SECONDS);
}

bool guard_must_leave(const Vm *vm) {
  return vm->host->stop || vm->host->ticks >= ALARM_TICKS;
}

void guard_check_clock(Vm *vm) {
  if (!guard_must_leave(vm)) return;
  guard_leave(vm, vm->host->stop ? VM_STOPPED : blame_clock(vm, vm->guard->thread));
}

void guard_check_memory(Vm *vm, int lua_status) {
  ArenaState state = arena_state(vm->arena);
  if (state == ARENA_FINE && lua_status != LUA_ERRMEM) return;
  if (state != ARENA_MACHINE_FULL) guard_leave(vm, blame_memory(vm, vm->guard->thread));
  guard_pause(vm);
  blame(vm, vm->guard->thread, "out of memory: the machine has no more for the script.",
        (Place){0});
  guard_leave(vm, VM_LIMIT);
}

void guard_count_output(Vm *vm, size_t bytes) {
  vm->output += bytes;
  if (vm->output <= LIMIT_OUTPUT) return;
  guard_leave(vm, blame_limit(vm, vm->guard->thread,
                              "%ld MiB of output between two questions. "
                              "Is there a loop that never ends?",
                              LIMIT_OUTPUT / MIB));
}

void guard_check_allowed(lua_State *L, const char *deed) {
  const char *barred = vm_of(L)->barred;
  if (barred)
    luaL_error(L, "%s may not %s: only `play` and the rules that it runs may", barred, deed);
}

static void on_hook(lua_State *L, lua_Debug *event);

// A hook halves Lua's speed, so there is none until time is up, but to trace, poll or count.
static int usual_mask(const Vm *vm) {
  return (vm->trace.on ? LUA_MASKLINE | LUA_MASKRET : 0) | (vm->host->poll ? LUA_MASKCOUNT : 0) |
         (vm->counting ? LUA_MASKCOUNT | LUA_MASKCALL : 0);
}

static void set_usual_hook(const Vm *vm, lua_State *thread) {
  lua_sethook(thread, on_hook, usual_mask(vm),
              vm->counting ? COUNTED_AT_ONCE : HOST_POLL_INSTRUCTIONS);
}

uint64_t vm_count_steps(Vm *vm, bool on) {
  uint64_t steps = vm->steps;
  vm->counting = on;
  vm->steps = 0;
  return steps;
}

static void on_hook(lua_State *L, lua_Debug *event) {
  Vm *vm = vm_of(L);
  if (event->event == LUA_HOOKLINE || event->event == LUA_HOOKRET) {
    blame_trace(vm, L, event);
    return;
  }
  if (vm->counting) vm->steps += COUNTED_AT_ONCE;
  if (vm->host->poll && vm->steps % HOST_POLL_INSTRUCTIONS == 0) vm->host->poll(vm->host->self);
  guard_check_clock(vm);
  // A question came in time, or the counting is over. Setting a hook starts its count again.
  if (!vm->counting) set_usual_hook(vm, L);
}

// lua_sethook is the one function of Lua's that is made to be called from a signal handler. A
// script that has not reached the hook half a second later is inside one C function, such as
// `find`.
void host_tick(Host *host) {
  Guard *guard = host->guard;
  if (host->ticks < STUCK_TICKS) host->ticks++;
  if (!guard) return;
  if (host->ticks >= ALARM_TICKS || host->stop)
    lua_sethook(guard->thread, on_hook, LUA_MASKCOUNT | LUA_MASKCALL, 1);
  bool at_rest = guard->activity == arena_activity(guard->arena);
  guard->activity = arena_activity(guard->arena);
  if (host->ticks < STUCK_TICKS || arena_is_busy(guard->arena)) return;
  host->guard = NULL;
  longjmp(guard->exit, at_rest ? STUCK_AT_REST : STUCK);
}

static VmStatus explain_error(Vm *vm, lua_State *failed) {
  if (failed == vm->adviser) return VM_ERROR;
  vm_start_clock(vm);
  if (guard_run(vm, vm->adviser, blame_with_advice, &(Failure){failed, vm->barred}, "advice"))
    blame(vm, failed, blame_error_text(failed), (Place){0});
  return VM_ERROR;
}

static VmStatus resume(Vm *vm, lua_State *thread, lua_CFunction body, void *context) {
  if (body) {
    lua_pushcfunction(thread, body);
    lua_pushlightuserdata(thread, context);
  }
  if (usual_mask(vm)) set_usual_hook(vm, thread);
  int results;
  guard_unpause(vm);
  int status = lua_resume(thread, NULL, body ? 1 : 0, &results);
  guard_pause(vm);
  if (status == LUA_OK) return VM_OK;
  if (status == LUA_YIELD) return VM_WAITING;
  guard_check_memory(vm, status);
  return explain_error(vm, thread);
}

VmStatus guard_run(Vm *vm, lua_State *thread, lua_CFunction body, void *context,
                   const char *barred) {
  if (vm->failure) return vm->failure;
  Guard guard, *const outer = vm->guard;
  const char *const barred_before = vm->barred;
  guard.thread = thread;
  guard.arena = vm->arena;
  guard.activity = arena_activity(vm->arena);
  vm->guard = &guard;
  vm->barred = barred;
  switch (setjmp(guard.exit)) {
  case 0:
    guard.status = resume(vm, thread, body, context);
    break;
  case STUCK:
    guard.status = blame_clock(vm, NULL);
    break;
  case STUCK_AT_REST:
    guard.status = blame_clock(vm, thread);
    break;
  default:
    break;
  }
  vm->guard = outer;
  vm->barred = barred_before;
  if (guard.status != VM_WAITING) vm->failure = guard.status;
  return guard.status;
}
