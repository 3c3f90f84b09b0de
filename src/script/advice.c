#include "script/advice.h"

#include <lauxlib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/text.h"

enum { MOST_KEYS = 200 }; // of one table, since this runs off the clock

// Characters that a word processor or a web page slips into a line.
static const struct {
  const char *characters[5], *advice;
} STRAYS[] = {
    {{"\u201c", "\u201d", "\u2018", "\u2019", "\u201e"},
     "this line has curly quotes, as word processors make them. Type straight ones: \" or '"},
    {{"\u00a0", "\u202f", "\u2007"},
     "this line has a non-breaking space, which Lua does not take for a space. Retype its spaces"},
    {{"\u200b", "\ufeff"}, "this line has an invisible character in it. Retype the line"},
    {{"\u2013", "\u2014", "\u2212"}, "this line has a long dash. Type a plain - or --"},
};

// The first row that fits both Lua's message and the line gives the advice.
static const struct {
  const char *said, *line, *advice;
} SYNTAX[] = {
    {"near '<\\", "", "Outside quotes and comments, Lua takes only plain ASCII characters."},
    {"near '!'", "", "Lua writes != as ~=, and ! as `not`."},
    {"near '&'", "&&", "Lua writes && as `and`."},
    {"near '|'", "||", "Lua writes || as `or`."},
    {"near '+'", "+=", "Lua has no +=. Write: x = x + 1"},
    {"near '-'", "-=", "Lua has no -=. Write: x = x - 1"},
    {"symbol near '//'", "", "A comment starts with two dashes: --"},
    {"symbol near '#'", "", "A comment starts with two dashes: --"},
    {"'then' expected near '='", "", "Compare with ==, since one = sets a value."},
    {"near ':'", "\":", "In a table, write name = value."},
    {"<name> expected", ": ", "In a table, write name = value."},
    {"function arguments expected", ": ", "In a table, write name = value."},
    {"symbol near '['", "", "A list goes in braces, as in { 1, 2, 3 }."},
    {"'}' expected", "", "Is a comma missing just before this, or a closing } further up?"},
    {"'end' expected", "", "Each `function`, `if`, `for` and `while` needs its own `end`."},
    {"symbol near '}'", "", "Is an `end` or a value missing before this?"},
    {"<eof> expected", "", "Is there an `end` or a } too many? Nothing may follow the `return`."},
};

#define LOOP_OVER_LIST "Loop over a list with: for n in list:each() do"

static const struct {
  const char *said, *advice;
} ERRORS[] = {
    {"'n//0'", "That is a division by zero."},
    {"'n%0'", "That is a division by zero."},
    {"index a function value (local 'game')",
     "A mod's rule takes `base` first: function(base, game, ...)"},
    {"index a function value (local 'view')",
     "A mod's `draw` takes `base` first: function(base, view, width)"},
    {"attempt to add a 'string'", "Join text with two dots, as in \"a\" .. \"b\""},
    {"index a nil value (local 'game')",
     "A rule needs the game first, as in game.rules.NAME(game, ...)"},
    {"has no rule \"state\"", "Call a rule with a dot, as in game.rules.NAME(game, ...)"},
    {"table value (for iterator", "Loop over a table with: for key, value in pairs(t) do"},
    {"'pairs' (table expected, got typein.list", LOOP_OVER_LIST},
    {"typein.list has no method \"number\"", LOOP_OVER_LIST},
    {"length of a typein.list", "Count a list with list:count()."},
    {"stack overflow", "Calls are nested past Lua's limit. Does a function call itself without "
                       "end? A mod's rule should call `base`, not game.rules under its own name."},
};

static void add_sentence(Buffer *out, const char *sentence) {
  bool ended = out->length > 0 && strchr(".?", out->data[out->length - 1]);
  buffer_printf(out, "%s %s", ended ? "" : ".", sentence);
}

// Lua names only the first byte of a character that it can't read.
static bool is_culprit(const char *character, const char *said) {
  char near[sizeof "near '<\\255>'"];
  snprintf(near, sizeof near, "near '<\\%u>'", (unsigned char)*character);
  return strstr(said, near) || (strstr(said, "unfinished string") && *character == '\xe2');
}

void advise_on_syntax(Buffer *out, const char *said, const char *line) {
  for (size_t i = 0; i < COUNT_OF(STRAYS); i++) {
    for (size_t j = 0; j < COUNT_OF(STRAYS[i].characters) && STRAYS[i].characters[j]; j++) {
      const char *character = STRAYS[i].characters[j];
      if (!strstr(line, character) || !is_culprit(character, said)) continue;
      buffer_put(out, STRAYS[i].advice);
      return;
    }
  }
  buffer_put(out, said);
  if (strstr(said, "unexpected symbol near '{'") && line[strspn(line, " \t")] == '{') {
    add_sentence(out, "Did you forget `return` before the table?");
    return;
  }
  for (size_t i = 0; i < COUNT_OF(SYNTAX); i++) {
    if (!strstr(said, SYNTAX[i].said) || !strstr(line, SYNTAX[i].line)) continue;
    add_sentence(out, SYNTAX[i].advice);
    return;
  }
}

// Pops a value, and adds its keys if it is a table.
static void add_keys(lua_State *L, Strings *names) {
  int table = lua_gettop(L);
  if (lua_istable(L, table)) {
    lua_pushnil(L);
    for (int seen = 0; seen < MOST_KEYS && lua_next(L, table); seen++, lua_pop(L, 1)) {
      if (lua_type(L, -2) != LUA_TSTRING) continue;
      strings_adopt(names, string_printf("%.50s", lua_tostring(L, -2)));
    }
  }
  lua_settop(L, table - 1);
}

// Looks in game.state, the standard libraries and the tables in the failed function's variables.
static void add_field_names(lua_State *L, Strings *names) {
  static const char *const LIBRARIES[] = {"math", "string", "table"};
  int top = lua_gettop(L);
  if (lua_getfield(L, LUA_REGISTRYINDEX, ADVICE_GAME_KEY) == LUA_TTABLE) {
    lua_pushliteral(L, "state");
    lua_rawget(L, -2);
    add_keys(L, names);
  }
  lua_getfield(L, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
  for (size_t i = 0; i < COUNT_OF(LIBRARIES); i++) {
    lua_getfield(L, -1, LIBRARIES[i]);
    add_keys(L, names);
  }
  lua_Debug frame;
  if (lua_getstack(L, 1, &frame)) {
    for (int i = 1; lua_getlocal(L, &frame, i); i++) add_keys(L, names);
    lua_getinfo(L, "f", &frame);
    for (int i = 1; lua_getupvalue(L, -1, i); i++) add_keys(L, names);
  }
  lua_settop(L, top);
}

// For "a nil value (field 'arows')", given from the quote on.
static void suggest_field(Buffer *out, const char *quoted, lua_State *L) {
  Strings names = {0};
  Buffer suggestion = {0};
  add_field_names(L, &names);
  strings_sort(&names);
  char *word = memory_copy(quoted + 1, strcspn(quoted + 1, "'"));
  if (strlen(word) > 2 && !strings_has(&names, word)) text_suggest(&suggestion, word, &names);
  if (suggestion.length > 0) buffer_printf(out, ".%s", suggestion.data);
  buffer_free(&suggestion);
  strings_free(&names);
  free(word);
}

void advise_on_error(Buffer *out, const char *said, lua_State *L) {
  buffer_put(out, said);
  const char *field = strstr(said, "a nil value (field '");
  if (!field) field = strstr(said, "a nil value (method '");
  if (field) suggest_field(out, strchr(field, '\''), L);
  for (size_t i = 0; i < COUNT_OF(ERRORS); i++) {
    if (strstr(said, ERRORS[i].said)) add_sentence(out, ERRORS[i].advice);
  }
}
