// The globals that scripts get. Whatever is not listed here does not exist for them.
#include <lualib.h>
#include <string.h>

#include "lua/bindings.h"

// Like luaL_tolstring, but with no address, which would differ from run to run.
const char *sandbox_tostring(lua_State *L, int index, size_t *length) {
  index = lua_absindex(L, index);
  int type = lua_type(L, index);
  if (type == LUA_TTABLE || type == LUA_TFUNCTION || type == LUA_TUSERDATA) {
    if (luaL_getmetafield(L, index, "__tostring") == LUA_TNIL) {
      if (type != LUA_TUSERDATA || luaL_getmetafield(L, index, "__name") == LUA_TNIL) {
        lua_pushstring(L, lua_typename(L, type));
      }
      return lua_tolstring(L, -1, length);
    }
    lua_pop(L, 1);
  }
  return luaL_tolstring(L, index, length);
}

static int safe_tostring(lua_State *L) {
  luaL_checkany(L, 1);
  sandbox_tostring(L, 1, NULL);
  return 1;
}

// Runs the function that this closure wraps, in the same frame, so that its errors keep their line.
static int run_original(lua_State *L) {
  return lua_tocfunction(L, lua_upvalueindex(1))(L);
}

static int safe_format(lua_State *L) {
  size_t length;
  const char *at = luaL_checklstring(L, 1, &length), *end = at + length;
  for (int argument = 2; (at = memchr(at, '%', (size_t)(end - at))) && ++at < end; at++) {
    if (*at == '%') continue;
    at += strspn(at, "-+ #0123456789.");
    if (*at == 'p') return luaL_error(L, "%%p is not available: addresses differ from run to run");
    if (*at == 's' && argument <= lua_gettop(L)) {
      sandbox_tostring(L, argument, NULL);
      lua_replace(L, argument);
    }
    argument++;
    if (at == end) break;
  }
  return run_original(L);
}

// When garbage is collected differs from run to run. So nothing may watch it, and a weak table
// simply stays strong.
static int safe_setmetatable(lua_State *L) {
  if (lua_istable(L, 2)) {
    lua_pushliteral(L, "__gc");
    if (lua_rawget(L, 2) != LUA_TNIL)
      return luaL_error(L, "__gc is not available: it would make a game unrepeatable");
    lua_pushliteral(L, "__mode");
    lua_pushnil(L);
    lua_rawset(L, 2);
  }
  return run_original(L);
}

// Running out of memory is a limit, which no script may catch. The stack holds the handler, true,
// and the call's results.
static int finish_pcall(lua_State *L, int status, lua_KContext barred) {
  Vm *vm = vm_of(L);
  vm->barred = (const char *)barred; // NOLINT(performance-no-int-to-ptr): it was one
  guard_check_memory(vm, status);
  if (status != LUA_OK && status != LUA_YIELD) {
    lua_pushboolean(L, false);
    lua_replace(L, 2);
  }
  return lua_gettop(L) - 1;
}

// The call may ask a question, and a yield drops this C frame: finish_pcall then stands in for it.
static int call_protected(lua_State *L, bool with_handler) {
  lua_KContext barred = (lua_KContext)vm_of(L)->barred;
  lua_pushboolean(L, true);
  lua_insert(L, 2);
  int status = lua_pcallk(L, lua_gettop(L) - 3, LUA_MULTRET, with_handler, barred, finish_pcall);
  return finish_pcall(L, status, barred);
}

static int safe_pcall(lua_State *L) {
  luaL_checkany(L, 1);
  lua_pushnil(L);
  lua_insert(L, 1);
  return call_protected(L, false);
}

static int safe_xpcall(lua_State *L) {
  luaL_checktype(L, 2, LUA_TFUNCTION);
  lua_pushvalue(L, 1);
  lua_copy(L, 2, 1);
  lua_replace(L, 2);
  return call_protected(L, true);
}

static int safe_randomseed(lua_State *L) {
  return luaL_error(L, "typein seeds every game itself: remove math.randomseed%s",
                    vm_of(L)->host->no_shell ? "" : ", and use --seed");
}

static int safe_print(lua_State *L) {
  Vm *vm = vm_of(L);
  int count = lua_gettop(L);
  luaL_Buffer line;
  luaL_buffinit(L, &line);
  for (int i = 1; i <= count; i++) {
    if (i > 1) luaL_addchar(&line, '\t');
    sandbox_tostring(L, i, NULL);
    luaL_addvalue(&line);
  }
  luaL_pushresult(&line);
  size_t length;
  const char *text = lua_tolstring(L, -1, &length);
  guard_count_output(vm, length + 1);
  if (!vm->trace.on) vm->listener.print(vm->listener.self, text, false);
  return 0;
}

// Replaces fields of the table on top of the stack. Each old value is its replacement's upvalue.
static void wrap(lua_State *L, const luaL_Reg *replacements) {
  for (; replacements->name; replacements++) {
    lua_getfield(L, -1, replacements->name);
    lua_pushcclosure(L, replacements->func, 1);
    lua_setfield(L, -2, replacements->name);
  }
}

static bool is_listed(const char *list, const char *name) {
  size_t length = strlen(name);
  for (const char *at = list; (at = strstr(at, name)); at++) {
    if (at[-1] == ' ' && at[length] == ' ') return true;
  }
  return false;
}

// Opens a standard library and takes out all but the `allowed` names, each between two spaces.
static void open_library(lua_State *L, const char *name, lua_CFunction open, const char *allowed,
                         const luaL_Reg *replacements) {
  luaL_requiref(L, name, open, true);
  for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
    if (is_listed(allowed, lua_tostring(L, -2))) continue;
    lua_pushnil(L);
    lua_setfield(L, -4, lua_tostring(L, -3));
  }
  if (replacements) wrap(L, replacements);
  lua_pop(L, 1);
}

void sandbox_open(lua_State *L) {
  static const luaL_Reg BASE[] = {
      {"next", order_next},
      {"pairs", order_pairs},
      {"pcall", safe_pcall},
      {"xpcall", safe_xpcall},
      {"print", safe_print},
      {"tostring", safe_tostring},
      {"setmetatable", safe_setmetatable},
      {NULL, NULL},
  };
  static const luaL_Reg STRING[] = {{"format", safe_format}, {NULL, NULL}};
  static const luaL_Reg TABLE[] = {{"sort", order_sort}, {NULL, NULL}};
  static const luaL_Reg MATH[] = {
      {"random", rng_math_random}, {"randomseed", safe_randomseed}, {NULL, NULL}};
  open_library(L, LUA_GNAME, luaopen_base,
               " _G _VERSION assert error getmetatable ipairs next pairs pcall print rawequal "
               "rawget rawlen rawset select setmetatable tonumber tostring type xpcall ",
               BASE);
  open_library(L, LUA_STRLIBNAME, luaopen_string,
               " byte char find format gmatch gsub len lower match pack packsize rep reverse sub "
               "unpack upper ",
               STRING);
  lua_pushliteral(L, ""); // the strings' metatable leads to the library's own `string`
  lua_getmetatable(L, -1);
  lua_pushboolean(L, false);
  lua_setfield(L, -2, "__metatable");
  lua_pop(L, 2);
  open_library(L, LUA_TABLIBNAME, luaopen_table, " concat insert move pack remove sort unpack ",
               TABLE);
  open_library(L, LUA_MATHLIBNAME, luaopen_math,
               " abs acos asin atan ceil cos deg exp floor fmod huge log max maxinteger min "
               "mininteger modf pi rad random randomseed sin sqrt tan tointeger type ult ",
               MATH);
  open_library(L, LUA_UTF8LIBNAME, luaopen_utf8, " char charpattern codepoint codes len offset ",
               NULL);
}
