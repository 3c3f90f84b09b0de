#include "script/blame.h"

#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "script/advice.h"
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

static bool is_mod(const Vm *vm, const Package *package) {
  const Setup *setup = vm->setup;
  return package != &setup->game && package != &setup->config && package != &setup->bot;
}

void blame_trace(Vm *vm, Place place) {
  vm->traced = place;
  if (!is_mod(vm, place.file->package)) return;
  Place *suspects = vm->suspects;
  size_t at = 0;
  while (at + 1 < VM_SUSPECTS && suspects[at].file &&
         suspects[at].file->package != place.file->package) {
    at++;
  }
  memmove(suspects + 1, suspects, at * sizeof *suspects);
  suspects[0] = place;
}

void blame_forget(Vm *vm) {
  vm->traced = (Place){0};
  memset(vm->suspects, 0, sizeof vm->suspects);
}

// A mod can leave a bad value for the game's own code to trip over, and be off the stack by then.
static void put_suspects(Vm *vm, const Place *places, size_t count) {
  if (vm->setup->mod_count == 0 || count == 0) return;
  for (size_t i = 0; i < count; i++) {
    if (places[i].file->package != &vm->setup->game) return;
  }
  vm->vague |= !vm->options.trace;
  for (size_t i = 0; i < VM_SUSPECTS && vm->suspects[i].file; i++) {
    buffer_put(&vm->message,
               i ? "\n  and before that, " : "\nA mod may be the cause. The last to run was ");
    put_place(&vm->message, vm->suspects[i]);
    put_line(&vm->message, vm->suspects[i], ": ");
  }
  if (!vm->suspects[0].file) return;
  buffer_put(&vm->message, "\nDoes it call `base`, with all of the rule's arguments, and return "
                           "what the rule should?");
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
  put_suspects(vm, places, count);
}

// Sets `out` to the line at `place`, or to nothing.
static const char *set_line(Buffer *out, Place place) {
  size_t length;
  const char *line = place.file ? source_line(place.file->source->text, place.line, &length) : NULL;
  buffer_set(out, "");
  if (line) buffer_add(out, line, length < MOST_TEXT_BYTES ? length : MOST_TEXT_BYTES);
  return out->data;
}

void blame_error(Vm *vm) {
  lua_State *L = vm->L;
  Buffer *text = &vm->scratch;
  buffer_cut(text, 0);
  const char *said = lua_type(L, -1) == LUA_TSTRING ? lua_tostring(L, -1) : NULL;
  if (said) {
    Place places[MOST_PLACES] = {0};
    add_frames(vm, places, &(size_t){0});
    const char *who = vm->barred ? vm->barred : "";
    bool blind = strcmp(who, "a picture") == 0 || strcmp(who, "a bot") == 0;
    advise_on_error(text, said, set_line(&vm->message, places[0]), blind, L);
  } else {
    buffer_printf(text, "error() was given a %s in place of a message", luaL_typename(L, -1));
  }
  // Lua 5.4.4 forgets to note the line before it divides.
  bool by_zero = strstr(text->data, "by zero");
  blame(vm, text->data, by_zero ? vm->traced : (Place){0}, true);
  vm->vague |= by_zero && !vm->options.trace;
}

void blame_syntax(Vm *vm, const VmFile *file) {
  const char *said = lua_tostring(vm->L, -1);
  Place place = take_prefix(vm, &said);
  place.file = file;
  buffer_cut(&vm->scratch, 0);
  advise_on_syntax(&vm->scratch, said, set_line(&vm->message, place), file->source->text);
  blame(vm, vm->scratch.data, place, true);
}
