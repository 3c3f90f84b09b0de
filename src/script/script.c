#include "script/script.h"

#include <locale.h>
#include <stdlib.h>

#include "core/memory.h"
#include "script/bindings.h"
#include "script/blame.h"

static const char ENTRIES_KEY; // its address is the registry's key for what boot.lua returns

enum {
  USUAL_PAUSE = 200,
  USUAL_STEP = 100,
  EAGER_PAUSE = 105,
  EAGER_STEP = 400
}; // the collector's

typedef struct {
  const char *entry;
  Value argument;
  const char *barred;
  const Value *result;
} Call;

// Lua compares and classifies characters by the locale, which readline changes for the process.
static void use_c_locale(void) {
  static locale_t c_locale;
  if (!c_locale) c_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
  if (!c_locale) memory_fail();
  uselocale(c_locale);
}

Script *script_new(const Setup *setup, const ScriptOptions *options) {
  use_c_locale();
  watchdog_start();
  Vm *vm = memory_zeroed(1, sizeof *vm);
  vm->setup = setup;
  vm->options = *options;
  vm->host = options->host;
  vm->arena = arena_new(LIMIT_MEMORY);
  vm->L = lua_newstate(arena_resize, vm->arena);
  if (!vm->L) memory_fail();
  *(Vm **)lua_getextraspace(vm->L) = vm;
  loader_list_files(vm);
  return vm;
}

void script_free(Script *script) {
  if (!script) return;
  arena_free(script->arena);
  for (size_t i = 0; i < script->file_count; i++) free(script->files[i].chunk_name);
  free(script->files);
  pool_free(&script->values);
  buffer_free(&script->scratch);
  buffer_free(&script->message);
  free(script);
}

static int boot(lua_State *L) {
  vm_of(L)->barred = "a script that is still loading";
  // A simulation copies the heap for each game, so it is worth keeping small.
  if (vm_of(L)->options.unheard) lua_gc(L, LUA_GCINC, EAGER_PAUSE, EAGER_STEP, 0);
  sandbox_open(L);
  lua_pushcfunction(L, loader_library);
  lua_pushliteral(L, "boot");
  lua_call(L, 1, 1);
  host_open(L);
  lua_call(L, 1, 1);
  lua_rawsetp(L, LUA_REGISTRYINDEX, &ENTRIES_KEY);
  return 0;
}

ScriptStatus script_load(Script *script) {
  watchdog_reset();
  return vm_guard(script, boot, NULL);
}

static int collect(lua_State *L) {
  lua_gc(L, LUA_GCINC, USUAL_PAUSE, USUAL_STEP, 0);
  lua_gc(L, LUA_GCCOLLECT);
  return 0;
}

void script_keep(Script *script) {
  watchdog_reset();
  vm_guard(script, collect, NULL); // so that a short game needs no collection at all
  arena_abandon_holes(script->arena);
  arena_mark(script->arena);
}

void script_reset(Script *script) {
  arena_restore(script->arena);
}

static int call_entry(lua_State *L) {
  Call *call = lua_touserdata(L, 1);
  vm_of(L)->barred = call->barred;
  lua_rawgetp(L, LUA_REGISTRYINDEX, &ENTRIES_KEY);
  lua_getfield(L, -1, call->entry);
  if (call->argument.type == VALUE_INTEGER) {
    lua_pushinteger(L, call->argument.integer);
  } else {
    lua_pushstring(L, value_text(&call->argument));
  }
  lua_pushvalue(L, 2);
  lua_call(L, 2, 1);
  if (lua_type(L, -1) == LUA_TSTRING) vm_count_output(vm_of(L), lua_rawlen(L, -1));
  call->result = convert_value(L, -1, "what the script returned");
  return 0;
}

static ScriptStatus run_call(Vm *vm, Call call, const Value **result) {
  static const Value NOTHING = {.type = VALUE_NIL};
  // Inside a game's own turn, as for a picture, the call shares that turn's time and output.
  if (vm->asking || !vm->watch) {
    watchdog_reset();
    vm->output = 0;
  }
  ScriptStatus status = vm_guard(vm, call_entry, &call);
  vm->thinking_credit = 0;
  if (result) *result = status == SCRIPT_OK ? call.result : &NOTHING;
  return status;
}

ScriptStatus script_play(Script *script, uint64_t seed, const ScriptHost *host,
                         const Value **result) {
  script->host = *host;
  blame_forget(script);
  rng_seed(&script->rng, seed);
  rng_seed_bot(&script->bot_rng, seed);
  return run_call(script, (Call){.entry = "play"}, result);
}

ScriptStatus script_call(Script *script, const char *entry, Value argument, const Value **result) {
  return run_call(script, (Call){entry, argument, .barred = "text for the player"}, result);
}

// A tick must not look at the state while its bytes are being copied. Inside a turn the copying
// is still on the clock, or a loop that shows pictures could take hours.
ScriptStatus script_peek(Script *script, const char *entry, Value argument, const Value **result) {
  Rng bot_rng = script->bot_rng;
  rng_seed_bot(&script->bot_rng, 0); // the same position gives the same hint
  const Watch *watch = watchdog_watch(NULL);
  if (watch) watchdog_watch(&WATCH_CLOCK_ONLY);
  arena_mark(script->arena);
  ScriptStatus status = script_call(script, entry, argument, result);
  if (script_failed(status) && script->vague && !script->options.trace) {
    arena_restore(script->arena);
    rng_seed_bot(&script->bot_rng, 0);
    script->options.trace = true;
    status = script_call(script, entry, argument, result);
    script->options.trace = false;
    blame_forget(script);
  }
  arena_unmark(script->arena);
  watchdog_watch(watch);
  script->bot_rng = bot_rng;
  return status;
}

bool script_failed(ScriptStatus status) {
  return status >= SCRIPT_ERROR;
}

const char *script_message(const Script *script) {
  return buffer_text(&script->message);
}

bool script_message_is_vague(const Script *script) {
  return script->vague;
}

const Rng *script_rng(const Script *script) {
  return &script->rng;
}

Rng *script_bot_rng(Script *script) {
  return &script->bot_rng;
}
