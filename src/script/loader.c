// Turning text into Lua functions: typein's own library from disk, the user's files from the
// Setup. A file is only ever taken as text, since bad bytecode can crash Lua.
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "script/bindings.h"
#include "script/blame.h"
#include "script/precompiled.h"
#include "script/source.h"

enum { LABEL_MOST = 48 }; // Lua cuts a chunk's name at LUA_IDSIZE

static void list_package(Vm *vm, const Package *package) {
  if (package->count == 0) return;
  char *name = package_name(package);
  for (size_t i = 0; i < package->count; i++) {
    const char *file = package->files[i].name;
    char *label = package->folder ? string_printf("%s/%s", name, file) : memory_string(file);
    const char *tail = label + (strlen(label) > LABEL_MOST ? strlen(label) - LABEL_MOST : 0);
    char *chunk_name = string_printf("=%s", tail);
    if (blame_file(vm, chunk_name)) {
      free(chunk_name);
      chunk_name = string_printf("=%s#%zu", tail, vm->file_count);
    }
    vm->files = memory_grow(vm->files, vm->file_count, &vm->file_capacity, sizeof(VmFile));
    vm->files[vm->file_count++] = (VmFile){package, &package->files[i], chunk_name};
    free(label);
  }
  free(name);
}

void loader_list_files(Vm *vm) {
  list_package(vm, &vm->setup->game);
  list_package(vm, &vm->setup->config);
  list_package(vm, &vm->setup->bot);
  for (size_t i = 0; i < vm->setup->mod_count; i++) list_package(vm, &vm->setup->mods[i]);
}

// Pushes { name, main, files }, where a file is known by its place in vm->files; or nil.
static void push_package(lua_State *L, const Package *package) {
  Vm *vm = vm_of(L);
  if (package->count == 0) {
    lua_pushnil(L);
    return;
  }
  lua_createtable(L, 0, 4);
  char *name = package_name(package);
  buffer_set(&vm->scratch, name);
  free(name);
  lua_pushstring(L, vm->scratch.data);
  lua_setfield(L, -2, "name");
  lua_pushboolean(L, package->folder);
  lua_setfield(L, -2, "folder");
  lua_Integer first = 0;
  while (vm->files[first].package != package) first++;
  lua_pushinteger(L, first);
  lua_setfield(L, -2, "main");
  lua_newtable(L);
  for (size_t i = 1; i < package->count; i++) {
    lua_pushinteger(L, first + (lua_Integer)i);
    lua_setfield(L, -2, package->files[i].name);
  }
  lua_setfield(L, -2, "files");
}

void loader_push_setup(lua_State *L) {
  Vm *vm = vm_of(L);
  const Setup *setup = vm->setup;
  lua_createtable(L, 0, 8);
  push_package(L, &setup->game);
  lua_setfield(L, -2, "game");
  push_package(L, &setup->config);
  lua_setfield(L, -2, "config");
  push_package(L, &setup->bot);
  lua_setfield(L, -2, "bot_file");
  lua_newtable(L);
  for (size_t i = 0; i < setup->mod_count; i++) {
    push_package(L, &setup->mods[i]);
    lua_rawseti(L, -2, (lua_Integer)i + 1);
  }
  lua_setfield(L, -2, "mods");
  lua_newtable(L);
  for (size_t i = 0; i < setup->words.count; i++) {
    lua_pushstring(L, setup->words.items[i]);
    lua_rawseti(L, -2, (lua_Integer)i + 1);
  }
  lua_setfield(L, -2, "words");
  lua_pushstring(L, vm->options.bot);
  lua_setfield(L, -2, "bot");
  lua_pushboolean(L, vm->options.unheard);
  lua_setfield(L, -2, "unheard");
  lua_pushboolean(L, vm->options.identify);
  lua_setfield(L, -2, "identify");
}

__attribute__((weak)) Precompiled precompiled_scripts(void) {
  return (Precompiled){0};
}

// Pushes the chunk's function, or else a message.
static bool compile(lua_State *L, const char *text, size_t length, const char *chunk_name) {
  Precompiled ready = precompiled_scripts();
  uint64_t key = precompiled_key(chunk_name, text, length);
  for (size_t i = 0; i < ready.count; i++) {
    if (ready.chunks[i].key != key) continue;
    const char *code = (const char *)ready.code + ready.chunks[i].start;
    if (luaL_loadbufferx(L, code, ready.chunks[i].size, chunk_name, "b") == LUA_OK) return true;
    lua_pop(L, 1); // it was made by another Lua
  }
  return luaL_loadbufferx(L, text, length, chunk_name, "t") == LUA_OK;
}

// host.library(name) returns the function of scripts/lib/NAME.lua.
int loader_library(lua_State *L) {
  Vm *vm = vm_of(L);
  const char *name = luaL_checkstring(L, 1);
  luaL_argcheck(L, !name[strspn(name, "abcdefghijklmnopqrstuvwxyz_")], 1, "not a library");
  const char *path = lua_pushfstring(L, "%s/%s.lua", vm->options.library, name);
  const char *chunk_name = lua_pushfstring(L, LIBRARY_CHUNK_PREFIX "%s.lua", name);
  bool shielded = watchdog_shield(true);
  buffer_cut(&vm->scratch, 0);
  bool found = source_read_path(path, LIMIT_SCRIPT_BYTES, &vm->scratch);
  watchdog_shield(shielded);
  if (!found) {
    return luaL_error(L, "can't read %s: %s. Is typein installed whole?", path, strerror(errno));
  }
  if (!compile(L, vm->scratch.data, vm->scratch.length, chunk_name)) {
    return luaL_error(L, "%s: %s", path, lua_tostring(L, -1));
  }
  return 1;
}

// host.load(file, globals) returns the function of one of the user's files.
// host.load(text, globals) does the same for a value typed as a setting, or returns nil.
int loader_load(lua_State *L) {
  Vm *vm = vm_of(L);
  luaL_checktype(L, 2, LUA_TTABLE);
  const VmFile *file = lua_isinteger(L, 1) ? check_file(L, 1) : NULL;
  const char *text = file ? file->source->text : luaL_checkstring(L, 1);
  if (text[0] == '#') text += strcspn(text, "\n"); // a #! line; its newline keeps the numbering
  if (!compile(L, text, strlen(text), file ? file->chunk_name : "=?")) {
    vm_check_memory(vm);
    if (!file) return 0;
    watchdog_watch(NULL);
    blame_syntax(vm, file);
    vm_leave(vm, SCRIPT_ERROR);
  }
  lua_pushvalue(L, 2);
  lua_setupvalue(L, -2, 1); // a chunk's only upvalue is _ENV
  return 1;
}
