#include "lua/blame.h"

#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "lua/precompiled.h"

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
  if (gap && text_begins(*text, LIBRARY_LABEL)) *text = gap + 2;
  return (Place){0};
}

static void put_place(Buffer *out, Place place) {
  const Package *package = place.file->package;
  const SourceFile *source = place.file->source;
  if (package->folder && !source->path) {
    buffer_printf(out, "%s/%s", package->path, source->name);
  } else {
    buffer_put(out, source->path               ? source->path
                    : source == package->files ? package->path
                                               : source->name);
  }
  if (place.line > 0) buffer_printf(out, ":%d", place.line);
}

static void put_line(Buffer *out, Place place, const char *before) {
  size_t length;
  const char *line = text_line(place.file->source->text, place.line, &length);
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
static bool add_frames(const Vm *vm, lua_State *thread, Place *places, size_t *count) {
  bool lost = false;
  lua_Debug frame;
  for (int level = 0; level < MOST_LEVELS && lua_getstack(thread, level, &frame); level++) {
    lua_getinfo(thread, "Slt", &frame);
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

// A return goes on with the caller's line, and Lua has no event for a line that is not new.
static void trace_return(Vm *vm, lua_State *L) {
  lua_Debug caller;
  if (!lua_getstack(L, 1, &caller)) return;
  lua_getinfo(L, "Sl", &caller);
  Place place = {blame_file(vm, caller.source), caller.currentline};
  if (place.file) vm->trace.last = place;
}

void blame_trace(Vm *vm, lua_State *L, lua_Debug *event) {
  if (event->event == LUA_HOOKRET) {
    trace_return(vm, L);
    return;
  }
  lua_getinfo(L, "S", event);
  Place place = {blame_file(vm, event->source), event->currentline};
  if (!place.file) return;
  vm->trace.last = place;
  if (!is_mod(vm, place.file->package)) return;
  Place *suspects = vm->trace.suspects;
  size_t at = 0;
  while (at + 1 < TRACE_SUSPECTS && suspects[at].file &&
         suspects[at].file->package != place.file->package) {
    at++;
  }
  memmove(suspects + 1, suspects, at * sizeof *suspects);
  suspects[0] = place;
}

// A mod can leave a bad value for the game's own code to trip over, and be off the stack by then.
static void put_suspects(Vm *vm, const Place *places, size_t count) {
  if (vm->setup->mod_count == 0 || count == 0) return;
  for (size_t i = 0; i < count; i++) {
    if (places[i].file->package != &vm->setup->game) return;
  }
  vm->vague |= !vm->trace.on;
  for (size_t i = 0; i < TRACE_SUSPECTS && vm->trace.suspects[i].file; i++) {
    buffer_put(&vm->message,
               i ? "\n  and before that, " : "\nA mod may be the cause. The last to run was ");
    put_place(&vm->message, vm->trace.suspects[i]);
    put_line(&vm->message, vm->trace.suspects[i], ": ");
  }
  if (!vm->trace.suspects[0].file) return;
  buffer_put(&vm->message, "\nDoes it call `base`, with all of the rule's arguments, and return "
                           "what the rule should?");
}

void blame(Vm *vm, lua_State *thread, const char *text, Place place) {
  Place places[MOST_PLACES + 1], prefixed = take_prefix(vm, &text);
  size_t count = 0;
  if (place.file || prefixed.file) places[count++] = place.file ? place : prefixed;
  bool lost = thread && add_frames(vm, thread, places, &count);
  if (lost && vm->trace.last.file) {
    blame(vm, thread, text, vm->trace.last);
    return;
  }
  if (thread && thread != vm->play && !vm->options.test) add_frames(vm, vm->play, places, &count);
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

const char *blame_error_text(lua_State *failed) {
  return lua_type(failed, -1) == LUA_TSTRING ? lua_tostring(failed, -1) : "an error";
}

static void move_to_field(lua_State *from, lua_State *L, const char *name) {
  lua_xmove(from, L, 1);
  lua_setfield(L, -2, name);
}

// Pushes a table of the upvalues and locals of the function that failed.
static void push_variables(lua_State *L, lua_State *failed) {
  lua_Debug frame;
  const char *name;
  lua_newtable(L);
  if (!lua_checkstack(failed, 2) || !lua_getstack(failed, 0, &frame)) return;
  lua_getinfo(failed, "f", &frame);
  for (int i = 1; (name = lua_getupvalue(failed, -1, i)); i++) move_to_field(failed, L, name);
  lua_pop(failed, 1);
  for (int i = 1; (name = lua_getlocal(failed, &frame, i)); i++) move_to_field(failed, L, name);
}

int blame_with_advice(lua_State *L) {
  Vm *vm = vm_of(L);
  const Failure *failure = lua_touserdata(L, 1);
  lua_State *failed = failure->thread;
  Place places[MOST_PLACES] = {0};
  add_frames(vm, failed, places, &(size_t){0});
  size_t length = 0;
  const char *line =
      places[0].file ? text_line(places[0].file->source->text, places[0].line, &length) : NULL;

  lua_getfield(L, LUA_REGISTRYINDEX, BLAME_ADVICE_KEY);
  lua_xmove(failed, L, 1);
  lua_pushvalue(L, -1);
  lua_xmove(L, failed, 1); // the error stays there too, in case the advice fails
  lua_pushlstring(L, line, length < MOST_TEXT_BYTES ? length : MOST_TEXT_BYTES);
  lua_pushstring(L, failure->who);
  push_variables(L, failed);
  lua_call(L, 4, 1);
  const char *text = luaL_checkstring(L, -1);
  bool by_zero = strstr(text, "by zero"); // Lua 5.4.4 forgets to note the line before it divides
  blame(vm, failed, text, by_zero ? vm->trace.last : (Place){0});
  vm->vague |= by_zero && !vm->trace.on;
  return 0;
}
