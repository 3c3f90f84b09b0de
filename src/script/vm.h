// The inside of a Script, shared by the files of this layer: one Lua state, its limits, and the
// way out of it.
//
// Limits, quitting and undo are never Lua errors, which `pcall` could swallow. They leave by
// vm_leave, a jump over all of Lua's frames to the innermost vm_guard. The state is then beyond
// repair, and its arena is dropped or put back whole; lua_close is never called.
#ifndef TYPEIN_SCRIPT_VM_H
#define TYPEIN_SCRIPT_VM_H

#include <lauxlib.h>
#include <lua.h>

#include "script/arena.h"
#include "script/script.h"
#include "script/watchdog.h"

// A script file as Lua knows it. Lua cuts long chunk names, so messages carry the short label and
// get their path back when they are reported.
typedef struct {
  const Package *package;
  const SourceFile *source;
  char *chunk_name; // "=" and the label
} VmFile;

typedef struct {
  const VmFile *file; // NULL if unknown
  int line;
} Place;

enum { VM_ASK_FIELDS = 19, VM_SUSPECTS = 3 };

typedef struct Vm {
  lua_State *L;
  Arena *arena;
  const Setup *setup;
  ScriptOptions options;
  ScriptHost host;
  VmFile *files;
  size_t file_count, file_capacity;

  Rng rng, bot_rng;
  const Watch *watch;  // of the innermost guard
  const char *barred;  // what is running, if it may not draw, ask or say: "a check"
  bool asking;         // the running C function is game:ask
  int thinking_credit; // solver calls that may still run off the clock
  size_t output;       // bytes since the last question
  const void *ask_fields[VM_ASK_FIELDS];

  Pool values;
  Buffer scratch; // for C functions that a Lua error may cut short
  Buffer message;
  ScriptStatus status; // on its way to the guard
  bool vague;
  Place traced;                // the last line reached in a traced run
  Place suspects[VM_SUSPECTS]; // the same for each mod, latest first
} Vm;

static inline Vm *vm_of(lua_State *L) {
  return *(Vm **)lua_getextraspace(L);
}

// Runs `body` protected and on the clock. Its arguments are `context` and the open question.
ScriptStatus vm_guard(Vm *vm, lua_CFunction body, void *context);
_Noreturn void vm_leave(Vm *vm, ScriptStatus status);

// lua_call for use inside the host's callbacks, where nothing else may raise an error: it arms
// the alarm, and an error leaves the script and can't be caught by a `pcall` around the question.
void vm_call(Vm *vm, const char *what, int arguments, int results);

// Blames the innermost of the user's lines, and leaves.
_Noreturn void vm_fail(Vm *vm, ScriptStatus status, const char *format, ...) PRINTF_LIKE(3);

void vm_check_clock(Vm *vm);  // leaves if time is up, or on Ctrl-C
void vm_check_memory(Vm *vm); // leaves if a request for memory was refused
void vm_count_output(Vm *vm, size_t bytes);
void vm_check_allowed(lua_State *L, const char *deed); // an error if `barred` is set

#endif
