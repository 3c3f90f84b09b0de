#include "script/advice.h"

#include <lauxlib.h>
#include <lualib.h>
#include <stdio.h>
#include <string.h>

#include "core/memory.h"
#include "core/text.h"

enum { MOST_KEYS = 500 }; // to look through, since this runs off the clock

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
    {"symbol near 'local'", "", "Is the line before unfinished, or an `end` missing above?"},
    {"<eof> expected", "", "Is there an `end` or a } too many? Nothing may follow the `return`."},
};

#define REQUIRED "If that came from `require`, does its file end with `return`?"
#define APPEND "Add to an array with table.insert(array, value)."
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
     "This function was called without the game. Call a rule as game.rules.NAME(game, ...); to "
     "hand a function over and not call it, leave out the ()."},
    {"a boolean value (local '", REQUIRED},
    {"a boolean value (upvalue '", REQUIRED},
    {" 'append')", APPEND},
    {" 'push')", APPEND},
    {"(method 'insert')", APPEND},
    {"(field 'length')", "The length of an array is #array."},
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

void advise_on_syntax(Buffer *out, const char *said, const char *line, const char *text) {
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
  if (strstr(said, "'end' expected") && strstr(text, "else if ")) {
    add_sentence(out, "Write `elseif` as one word: `else if` needs a second `end`.");
    return;
  }
  for (size_t i = 0; i < COUNT_OF(SYNTAX); i++) {
    if (!strstr(said, SYNTAX[i].said) || !strstr(line, SYNTAX[i].line)) continue;
    add_sentence(out, SYNTAX[i].advice);
    return;
  }
}

// Pushes what `name` stands for in the failed function, as far as that can be told.
static void push_variable(lua_State *L, const char *name) {
  lua_getfield(L, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
  lua_getfield(L, -1, name); // a standard library
  if (strcmp(name, "state") == 0 &&
      lua_getfield(L, LUA_REGISTRYINDEX, ADVICE_GAME_KEY) == LUA_TTABLE) {
    lua_pushliteral(L, "state");
    lua_rawget(L, -2);
  }
  lua_Debug frame;
  if (!lua_getstack(L, 1, &frame)) return;
  int best = lua_gettop(L);
  const char *found;
  lua_getinfo(L, "f", &frame);
  for (int i = 1; (found = lua_getupvalue(L, best + 1, i)); i++, lua_pop(L, 1)) {
    if (strcmp(found, name) == 0) lua_copy(L, -1, best);
  }
  for (int i = 1; (found = lua_getlocal(L, &frame, i)); i++, lua_pop(L, 1)) {
    if (strcmp(found, name) == 0) lua_copy(L, -1, best);
  }
  lua_settop(L, best);
}

// Pushes the table in which `line` looks for `field`: what "state" stands for in "state.pit".
static void push_owner(lua_State *L, const char *line, const char *field) {
  static const char NAME[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
  for (const char *at = line; *at; at++) {
    const char *owner = at;
    at += strspn(at, NAME);
    if (!*at) break;
    size_t length = strspn(at + 1, NAME);
    if (!strchr(".:", *at) || length != strlen(field) || strncmp(at + 1, field, length) != 0)
      continue;
    push_variable(L, lua_pushlstring(L, owner, (size_t)(at - owner)));
    if (*at == ':' && !lua_istable(L, -1)) push_variable(L, LUA_STRLIBNAME);
    return;
  }
  lua_pushnil(L);
}

// For "a nil value (field 'arows')", given from the quote on.
static void suggest_field(Buffer *out, const char *quoted, const char *line, lua_State *L) {
  int top = lua_gettop(L);
  const char *field = lua_pushlstring(L, quoted + 1, strcspn(quoted + 1, "'"));
  push_owner(L, line, field);
  int owner = lua_gettop(L);
  Strings names = {0};
  Buffer suggestion = {0};
  lua_pushnil(L);
  for (int seen = 0; seen < MOST_KEYS && lua_istable(L, owner) && lua_next(L, owner); seen++) {
    lua_pop(L, 1);
    if (lua_type(L, -1) != LUA_TSTRING) continue;
    strings_adopt(&names, string_printf("%.50s", lua_tostring(L, -1)));
  }
  strings_sort(&names);
  if (strlen(field) > 2 && !strings_has(&names, field)) text_suggest(&suggestion, field, &names);
  if (suggestion.length > 0) buffer_printf(out, ".%s", suggestion.data);
  buffer_free(&suggestion);
  strings_free(&names);
  lua_settop(L, top);
}

void advise_on_error(Buffer *out, const char *said, const char *line, bool blind, lua_State *L) {
  buffer_put(out, said);
  if (blind && strstr(said, "nil") && strstr(line, "game.state")) {
    add_sentence(out, "A picture or a bot sees only the view, and its game.state is empty. Add "
                      "the value to the view, by wrapping `view`.");
    return;
  }
  const char *field = strstr(said, "a nil value (field '");
  if (!field) field = strstr(said, "a nil value (method '");
  if (field) suggest_field(out, strchr(field, '\''), line, L);
  for (size_t i = 0; i < COUNT_OF(ERRORS); i++) {
    if (strstr(said, ERRORS[i].said)) add_sentence(out, ERRORS[i].advice);
  }
}
