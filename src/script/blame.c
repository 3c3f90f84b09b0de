#include "script/blame.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/text.h"
#include "script/source.h"

enum { MOST_LEVELS = 60, MOST_PLACES = 8, MOST_LINE_BYTES = 200, MOST_TEXT_BYTES = 2000 };

const VmFile *blame_file(const Vm *vm, const char *chunk_name) {
  for (size_t i = 0; i < vm->file_count; i++) {
    if (strcmp(vm->files[i].chunk_name, chunk_name) == 0) return &vm->files[i];
  }
  return NULL;
}

// Takes Lua's own "label:line: " off the front of `*text`.
static Place take_prefix(const Vm *vm, const char **text) {
  for (size_t i = 0; i < vm->file_count; i++) {
    const char *label = vm->files[i].chunk_name + 1;
    size_t length = strlen(label);
    if (strncmp(*text, label, length) != 0 || (*text)[length] != ':') continue;
    char *end;
    long line = strtol(*text + length + 1, &end, 10);
    if (line < 1 || line > INT32_MAX || strncmp(end, ": ", 2) != 0) continue;
    *text = end + 2;
    return (Place){&vm->files[i], (int)line};
  }
  const char *gap = strstr(*text, ": ");
  if (gap && strncmp(*text, "[typein]", 8) == 0) *text = gap + 2;
  return (Place){0};
}

static void put_place(Buffer *out, Place place) {
  buffer_put(out, place.file->package->path);
  if (place.file->package->folder) buffer_printf(out, "/%s", place.file->source->name);
  if (place.line > 0) buffer_printf(out, ":%d", place.line);
}

static void put_line(Buffer *out, Place place, const char *before) {
  size_t length;
  const char *line = source_line(place.file->source->text, place.line, &length);
  if (!line) return;
  line = text_trim(line, &length);
  if (length == 0) return;
  buffer_put(out, before);
  buffer_add(out, line, length < MOST_LINE_BYTES ? length : MOST_LINE_BYTES);
}

static bool listed(const Place *places, size_t count, Place place) {
  for (size_t i = 0; i < count; i++) {
    if (places[i].file == place.file && places[i].line == place.line) return true;
  }
  return false;
}

// Adds the user's frames. True if a tail call may have wiped out the innermost of them.
static bool add_frames(const Vm *vm, Place *places, size_t *count) {
  bool lost = false;
  lua_Debug frame;
  for (int level = 0; level < MOST_LEVELS && lua_getstack(vm->L, level, &frame); level++) {
    lua_getinfo(vm->L, "Slt", &frame);
    Place place = {blame_file(vm, frame.source), frame.currentline};
    if (!place.file) {
      lost |= *count == 0 && frame.istailcall;
    } else if (*count < MOST_PLACES && !listed(places, *count, place)) {
      places[(*count)++] = place;
    }
  }
  return lost;
}

void blame(Vm *vm, const char *text, Place place, bool with_stack) {
  Place places[MOST_PLACES + 1], prefixed = take_prefix(vm, &text);
  size_t count = 0;
  if (place.file || prefixed.file) places[count++] = place.file ? place : prefixed;
  bool lost = with_stack && add_frames(vm, places, &count);
  if (lost && vm->traced.file) {
    blame(vm, text, vm->traced, true);
    return;
  }
  vm->vague = lost;

  Buffer *out = &vm->message;
  buffer_cut(out, 0);
  if (count > 0) {
    put_place(out, places[0]);
    buffer_put(out, ": ");
  }
  buffer_add(out, text, strnlen(text, MOST_TEXT_BYTES));
  if (count > 0) put_line(out, places[0], "\n    ");
  for (size_t i = 1; i < count; i++) {
    buffer_put(out, "\n  from ");
    put_place(out, places[i]);
    put_line(out, places[i], ": ");
  }
}

static void add_keys(lua_State *L, Strings *names) {
  if (lua_istable(L, -1)) {
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
      if (lua_type(L, -2) == LUA_TSTRING) strings_add(names, lua_tostring(L, -2));
    }
  }
  lua_pop(L, 1);
}

// For "a nil value (field 'arows')": looks in game.state and the standard libraries.
static void suggest_field(Vm *vm, const char *field) {
  static const char *const LIBRARIES[] = {"math", "string", "table"};
  lua_State *L = vm->L;
  Strings names = {0};
  if (lua_getfield(L, LUA_REGISTRYINDEX, BLAME_GAME_KEY) == LUA_TTABLE) {
    lua_pushliteral(L, "state");
    lua_rawget(L, -2);
    add_keys(L, &names);
  }
  lua_getfield(L, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
  for (size_t i = 0; i < COUNT_OF(LIBRARIES); i++) {
    lua_getfield(L, -1, LIBRARIES[i]);
    add_keys(L, &names);
  }
  lua_pop(L, 2);
  char *word = memory_copy(field, strcspn(field, "'"));
  strings_sort(&names);
  if (strlen(word) > 2 && !strings_has(&names, word)) {
    buffer_char(&vm->scratch, '.');
    text_suggest(&vm->scratch, word, &names);
  }
  strings_free(&names);
  free(word);
}

void blame_error(Vm *vm) {
  lua_State *L = vm->L;
  Buffer *text = &vm->scratch;
  buffer_cut(text, 0);
  if (lua_type(L, -1) == LUA_TSTRING) {
    buffer_put(text, lua_tostring(L, -1));
  } else {
    buffer_printf(text, "error() was given a %s in place of a message", luaL_typename(L, -1));
  }
  const char *said = lua_type(L, -1) == LUA_TSTRING ? lua_tostring(L, -1) : "";
  const char *field = strstr(said, "a nil value (field '");
  // Lua 5.4.4 forgets to note the line before it divides.
  bool by_zero = strstr(said, "'n//0'") || strstr(said, "'n%0'") || strstr(said, "divide by zero");
  if (field) suggest_field(vm, strchr(field, '\'') + 1);
  if (by_zero) buffer_put(text, " (a division by zero)");
  if (strstr(said, "index a function value (local 'game')")) {
    buffer_put(text, ". A mod's rule takes `base` first: function(base, game, ...)");
  }
  if (strstr(said, "stack overflow")) {
    buffer_put(text, ": calls are nested past Lua's limit. Does a function call itself without "
                     "end? A mod's rule should call `base`, not game.rules under its own name.");
  }
  blame(vm, text->data, by_zero ? vm->traced : (Place){0}, true);
  vm->vague |= by_zero && !vm->options.trace;
}

// The advice for a character that a word processor or a web page slipped into the line.
static const char *stray_character(const char *line) {
  static const struct {
    const char *characters[5], *advice;
  } STRAYS[] = {
      {{"\u201c", "\u201d", "\u2018", "\u2019", "\u201e"},
       "this line has curly quotes, as word processors make them. Type straight ones: \" or '"},
      {{"\u00a0", "\u202f", "\u2007"},
       "this line has a non-breaking space, which Lua does not take for a space. Retype its "
       "spaces"},
      {{"\u200b", "\ufeff"}, "this line has an invisible character in it. Retype the line"},
      {{"\u2013", "\u2014", "\u2212"}, "this line has a long dash. Type a plain - or --"},
  };
  for (size_t i = 0; i < COUNT_OF(STRAYS); i++) {
    for (size_t j = 0; j < COUNT_OF(STRAYS[i].characters) && STRAYS[i].characters[j]; j++) {
      if (strstr(line, STRAYS[i].characters[j])) return STRAYS[i].advice;
    }
  }
  return NULL;
}

void blame_syntax(Vm *vm, const VmFile *file) {
  const char *said = lua_tostring(vm->L, -1);
  Place place = take_prefix(vm, &said);
  place.file = file;
  size_t length;
  const char *start = source_line(file->source->text, place.line, &length);
  char *line = start ? memory_copy(start, length) : memory_string("");
  bool strange = strstr(said, "near '<\\") || strstr(said, "unfinished string");
  const char *advice = strange ? stray_character(line) : NULL;
  buffer_set(&vm->scratch, advice ? advice : said);
  if (strstr(said, "unexpected symbol near '{'") && line[strspn(line, " \t")] == '{') {
    buffer_put(&vm->scratch, ". Did you forget `return` before the table?");
  } else if (!advice && strstr(said, "'}' expected")) {
    buffer_put(&vm->scratch, ". Is a comma missing just before this?");
  }
  blame(vm, vm->scratch.data, place, true);
  free(line);
}
