// The inside of a Vm, for the files of this folder.
#ifndef TYPEIN_LUA_STATE_H
#define TYPEIN_LUA_STATE_H

#include <lauxlib.h>
#include <lua.h>

#include "lua/arena.h"
#include "lua/vm.h"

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

enum { TRACE_SUSPECTS = 3 };

typedef struct {
  bool on;
  Place last;                     // the last line reached
  Place suspects[TRACE_SUSPECTS]; // the same for each mod, latest first
} Trace;

struct Vm {
  const Setup *setup;
  Host *host;
  VmOptions options;
  Listener listener;
  VmFile *files;
  size_t file_count, file_capacity;

  // Scripts run only in coroutines, because a coroutine's stack is still there after it has failed.
  Arena *arena;
  size_t memory;      // its limit
  lua_State *main;    // runs nothing; its stack holds the open question
  lua_State *play;    // runs `play`, and is suspended at each question
  lua_State *aside;   // runs the rest: loading, checks, pictures and bots
  lua_State *adviser; // explains a failure of either

  Rng rng, bot_rng, marked_bot_rng;
  struct Guard *guard; // the innermost
  const char *barred;  // what is running, if it may not draw, ask or say: "a check"
  bool in_turn;        // `play` is between two questions
  int thinking_credit; // solver calls that may still run off the clock
  bool bot_solves;
  size_t output;       // bytes since the last question
  size_t keys_scanned; // by `next`, since then too
  bool counting;       // the steps of the scripts
  uint64_t steps;

  Language language;
  Question question;
  Answer answer;
  Data about, result, returned;
  Buffer scratch; // for C functions that a Lua error may cut short

  VmStatus failure;
  Buffer message;
  bool vague;
  Trace trace;
};

static inline Vm *vm_of(lua_State *L) {
  return *(Vm **)lua_getextraspace(L);
}

#endif
