// Failures put for beginners: whose file, which line, what it says, and how the script got there.
// Only the user's files are shown, never the frames of the host or of its Lua library.
#ifndef TYPEIN_LUA_BLAME_H
#define TYPEIN_LUA_BLAME_H

#include "lua/state.h"

#define BLAME_ADVICE_KEY "typein.advice" // in the registry

// The file behind a lua_Debug's `source`, or NULL if it is none of the user's.
const VmFile *blame_file(const Vm *vm, const char *chunk_name);

// Writes vm->message. The place is `place` if known, else the one that `text` starts with, else
// the innermost of the user's on the stack of `thread`, which may be NULL.
void blame(Vm *vm, lua_State *thread, const char *text, Place place);

// A coroutine that an error has ended, with that error on top of its stack.
typedef struct {
  lua_State *thread;
  const char *who; // what vm->barred was
} Failure;

// A body for guard_run, which takes a Failure: blames it, in the words of the library's advice.
int blame_with_advice(lua_State *L);
const char *blame_error_text(lua_State *failed);

// The hook of a traced run, for lines and returns.
void blame_trace(Vm *vm, lua_State *L, lua_Debug *event);

#endif
