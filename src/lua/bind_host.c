// The `host` table, which only scripts/lib/ sees. It builds the public API from these.
#include <string.h>

#include "core/number.h"
#include "core/text.h"
#include "lua/bindings.h"
#include "lua/blame.h"

// Against the limit on output a picture counts for so much, and a text's name only if it is long.
enum { PICTURE_BYTES = 1024, SHORT_NAME = 32 };

// Fronts take C strings, so a zero byte becomes a '?' here, as other control characters do there.
static const char *without_zeros(lua_State *L, const char *text, size_t length) {
  if (!text || strlen(text) == length) return text;
  char *copy = memcpy(lua_newuserdatauv(L, length + 1, 0), text, length + 1);
  for (size_t i = 0; i < length; i++) {
    if (!copy[i]) copy[i] = '?';
  }
  return copy;
}

// host.say(text, id, picture)
static int say(lua_State *L) {
  Vm *vm = vm_of(L);
  guard_check_allowed(L, "say anything");
  Saying saying = {.id = lua_tostring(L, 2), .picture = lua_toboolean(L, 3)};
  saying.text = lua_tolstring(L, 1, &saying.length);
  size_t name_bytes = lua_rawlen(L, 2) > SHORT_NAME ? lua_rawlen(L, 2) : 0;
  guard_count_output(vm, saying.length + name_bytes + (saying.picture ? PICTURE_BYTES : 1));
  saying.text = without_zeros(L, saying.text, saying.length);
  guard_pause(vm);
  vm->listener.say(vm->listener.self, &saying);
  guard_unpause(vm);
  return 0;
}

static int flush(lua_State *L) {
  guard_check_allowed(L, "flush the line");
  vm_of(L)->listener.flush(vm_of(L)->listener.self);
  return 0;
}

static int warn(lua_State *L) {
  Vm *vm = vm_of(L);
  if (!vm->trace.on) vm->listener.print(vm->listener.self, luaL_checkstring(L, 1), true);
  return 0;
}

// host.exit(result) ends `play` from anywhere, and no pcall can stop it.
static int exit_play(lua_State *L) {
  guard_check_allowed(L, "end the game");
  convert_value(L, 1, &vm_of(L)->result);
  guard_leave(vm_of(L), VM_OK);
}

// host.caller() returns the innermost of the user's files that is running, and its line.
static int caller(lua_State *L) {
  lua_Debug frame;
  for (int level = 1; lua_getstack(L, level, &frame); level++) {
    lua_getinfo(L, "Sl", &frame);
    const VmFile *file = blame_file(vm_of(L), frame.source);
    if (!file) continue;
    lua_pushinteger(L, file - vm_of(L)->files);
    lua_pushinteger(L, frame.currentline);
    return 2;
  }
  lua_pushnil(L);
  return 1;
}

static int is_awaited(lua_State *L) {
  Vm *vm = vm_of(L);
  const char *game = luaL_checkstring(L, 1), *setting = luaL_checkstring(L, 2);
  guard_pause(vm);
  lua_pushboolean(L, vm->host->is_awaited && vm->host->is_awaited(vm->host->self, game, setting));
  vm_start_clock(vm);
  guard_unpause(vm);
  return 1;
}

// host.source(file) returns its text.
static int source(lua_State *L) {
  lua_pushstring(L, loader_check_file(L, 1)->source->text);
  return 1;
}

// host.where(f) returns the file and line where a user's function is defined, or nothing.
static int where(lua_State *L) {
  if (!lua_isfunction(L, 1)) return 0;
  lua_Debug info;
  lua_settop(L, 1);
  lua_getinfo(L, ">S", &info);
  const VmFile *file = blame_file(vm_of(L), info.source);
  if (!file) return 0;
  lua_pushinteger(L, file - vm_of(L)->files);
  lua_pushinteger(L, info.linedefined);
  return 2;
}

static int leave_with(lua_State *L, VmStatus status) {
  Vm *vm = vm_of(L);
  const char *text = luaL_checkstring(L, 1);
  Place place = {lua_isnoneornil(L, 2) ? NULL : loader_check_file(L, 2),
                 (int)luaL_optinteger(L, 3, 0)};
  guard_pause(vm);
  blame(vm, status == VM_ERROR ? L : NULL, text, place);
  guard_leave(vm, status);
}

// host.fail(message, file, line) and host.reject(message, file, line) end the script.
static int fail(lua_State *L) {
  return leave_with(L, VM_ERROR);
}

static int reject(lua_State *L) {
  return leave_with(L, VM_REJECTED);
}

// host.barred(what, f, ...) calls f as code that may not draw, ask or say.
static int barred(lua_State *L) {
  static const char *const NAMES[] = {"a view", "a picture", "a bot", "a filter", NULL};
  Vm *vm = vm_of(L);
  const char *before = vm->barred, *what = NAMES[luaL_checkoption(L, 1, NULL, NAMES)];
  luaL_checkany(L, 2);
  vm->barred = what;
  lua_call(L, lua_gettop(L) - 2, LUA_MULTRET);
  vm->barred = before;
  return lua_gettop(L) - 1;
}

// host.thinking(calls) lets so many calls of the solver run off the clock.
static int thinking(lua_State *L) {
  vm_of(L)->thinking_credit = (int)luaL_checkinteger(L, 1);
  return 0;
}

static int slips(lua_State *L) {
  const char *word = luaL_checkstring(L, 1);
  int count = text_slips(word, luaL_checkstring(L, 2));
  if (count >= 0) lua_pushinteger(L, count);
  return count >= 0;
}

// host.compare(name, typed, leniency) is 2 if that is the name, 1 if its start, or else 0.
static int compare(lua_State *L) {
  Vm *vm = vm_of(L);
  const char *name = luaL_checkstring(L, 1), *typed = luaL_checkstring(L, 2);
  Leniency leniency = (Leniency)luaL_checkinteger(L, 3);
  guard_pause(vm);
  lua_pushinteger(L, language_compare(&vm->language, leniency, name, typed));
  guard_unpause(vm);
  return 1;
}

// host.fold(text, leniency) is the same for all texts that host.compare finds alike.
static int fold(lua_State *L) {
  Vm *vm = vm_of(L);
  const char *text = luaL_checkstring(L, 1);
  Leniency leniency = (Leniency)luaL_checkinteger(L, 2);
  guard_pause(vm);
  buffer_set(&vm->scratch, "");
  language_fold(&vm->scratch, &vm->language, leniency, text);
  guard_unpause(vm);
  lua_pushlstring(L, vm->scratch.data, vm->scratch.length);
  return 1;
}

// host.integer(text) reads a whole number as it would read an answer, or returns nothing.
static int integer(lua_State *L) {
  int64_t number;
  if (number_parse(luaL_checkstring(L, 1), &number) != NUMBER_OK) return 0;
  lua_pushinteger(L, number);
  return 1;
}

static int columns(lua_State *L) {
  size_t length;
  const char *text = luaL_checklstring(L, 1, &length);
  lua_pushinteger(L, (lua_Integer)text_columns(text, length));
  return 1;
}

// host.advise_with(f) has f(message, line, who, variables) put each of Lua's errors for beginners.
static int advise_with(lua_State *L) {
  lua_settop(L, 1);
  lua_setfield(L, LUA_REGISTRYINDEX, BLAME_ADVICE_KEY);
  return 0;
}

// host.shallow_copy(t, room) is spared the sorting that `pairs` does, and has room for more keys.
static int shallow_copy(lua_State *L) {
  luaL_checktype(L, 1, LUA_TTABLE);
  lua_settop(L, 2);
  int count = 0;
  for (lua_pushnil(L); lua_next(L, 1); lua_pop(L, 1)) count++;
  lua_createtable(L, 0, count + (int)luaL_optinteger(L, 2, 0));
  for (lua_pushnil(L); lua_next(L, 1);) {
    lua_pushvalue(L, -2);
    lua_insert(L, -2);
    lua_rawset(L, 3);
  }
  return 1;
}

void host_open(lua_State *L) {
  static const luaL_Reg FUNCTIONS[] = {
      {"say", say},
      {"flush", flush},
      {"warn", warn},
      {"exit", exit_play},
      {"caller", caller},
      {"is_awaited", is_awaited},
      {"library", loader_library},
      {"load", loader_load},
      {"source", source},
      {"where", where},
      {"fail", fail},
      {"reject", reject},
      {"barred", barred},
      {"thinking", thinking},
      {"compare", compare},
      {"fold", fold},
      {"slips", slips},
      {"integer", integer},
      {"columns", columns},
      {"advise_with", advise_with},
      {"silenced", silence_new},
      {"copy", convert_copy},
      {"shallow_copy", shallow_copy},
      {NULL, NULL},
  };
  luaL_newlib(L, FUNCTIONS);
  rng_open(L);
  rng_push(L, &vm_of(L)->rng);
  lua_setfield(L, -2, "rng");
  rng_push(L, &vm_of(L)->bot_rng);
  lua_setfield(L, -2, "bot_rng");
  ask_open(L);
  lua_setfield(L, -2, "ask");
  cave_open(L);
  lua_setfield(L, -2, "cave");
  list_open(L);
  lua_setfield(L, -2, "list");
  solver_open(L);
  lua_setfield(L, -2, "solver");
  loader_push_setup(L);
  lua_setfield(L, -2, "setup");
  lua_pushboolean(L, !vm_of(L)->host->no_shell);
  lua_setfield(L, -2, "has_shell");
}
