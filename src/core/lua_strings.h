// Finds the strings in Lua source, which is how a script's files are known before it runs.
#ifndef TYPEIN_CORE_LUA_STRINGS_H
#define TYPEIN_CORE_LUA_STRINGS_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
  const char *text; // between its quotes, with any escapes as they are written
  size_t length;
  bool required; // its line says `require`, outside any comment or string
} LuaString;

void lua_strings_each(const char *source, bool only_required,
                      void (*take)(void *self, LuaString string), void *self);

#endif
