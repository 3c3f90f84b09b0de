// What the bindings share: classes of userdata, and their error messages.
#include "core/text.h"
#include "lua/bindings.h"

int raise_unknown(lua_State *L, const char *what, const char *word, int index) {
  Buffer *text = &vm_of(L)->scratch;
  Strings names = {0};
  index = lua_absindex(L, index);
  for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
    if (lua_type(L, -2) == LUA_TSTRING) strings_add(&names, lua_tostring(L, -2));
  }
  strings_sort(&names);
  buffer_cut(text, 0);
  buffer_printf(text, "%s \"%.100s\".", what, word);
  size_t plain = text->length;
  text_suggest(text, word, &names);
  for (size_t i = 0; i < names.count && (i > 0 || text->length == plain); i++) {
    buffer_printf(text, "%s%s", i ? ", " : " It has: ", names.items[i]);
  }
  strings_free(&names);
  return luaL_error(L, "%s", text->data);
}

static int unknown_method(lua_State *L) {
  const char *name = lua_tostring(L, lua_upvalueindex(1));
  if (lua_type(L, 2) == LUA_TNUMBER)
    return luaL_error(L, "a %s is not an array, so `ipairs` and [n] don't suit it", name);
  const char *word = lua_type(L, 2) == LUA_TSTRING ? lua_tostring(L, 2) : luaL_typename(L, 2);
  return raise_unknown(L, lua_pushfstring(L, "a %s has no method", name), word, 1);
}

void class_new(lua_State *L, const char *name, const luaL_Reg *methods) {
  luaL_newmetatable(L, name);
  lua_pushboolean(L, false);
  lua_setfield(L, -2, "__metatable");

  lua_newtable(L);
  lua_pushvalue(L, -2);
  luaL_setfuncs(L, methods, 1);
  lua_createtable(L, 0, 1);
  lua_pushstring(L, name);
  lua_pushcclosure(L, unknown_method, 1);
  lua_setfield(L, -2, "__index");
  lua_setmetatable(L, -2);
  lua_setfield(L, -2, "__index");
  lua_pop(L, 1);
}

void *class_self(lua_State *L, const char *name) {
  void *self = lua_touserdata(L, 1);
  if (!self || !lua_getmetatable(L, 1) || !lua_rawequal(L, -1, lua_upvalueindex(1))) {
    luaL_error(L, "call the methods of a %s with a colon, as in x:method()", name);
  }
  lua_pop(L, 1);
  return self;
}

bool array_integer(lua_State *L, int index, lua_Integer position, int64_t low, int64_t high,
                   int64_t *number) {
  int whole = 0;
  if (lua_rawgeti(L, index, position) == LUA_TNUMBER) *number = lua_tointegerx(L, -1, &whole);
  lua_pop(L, 1);
  return whole && *number >= low && *number <= high;
}
