// Turning text into Lua functions: typein's own library from the Host, the user's files from the
// Setup. A file is only ever taken as text, since bad bytecode can crash Lua.
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/quote.h"
#include "lua/bindings.h"
#include "lua/blame.h"
#include "lua/precompiled.h"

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

const VmFile *loader_check_file(lua_State *L, int index) {
  lua_Integer file = luaL_checkinteger(L, index);
  luaL_argcheck(L, file >= 0 && (size_t)file < vm_of(L)->file_count, index, "no such file");
  return &vm_of(L)->files[file];
}

// Sets the field `data` of the table on top: { text, path, trouble } by each file's name.
static void set_data(lua_State *L, const DataFiles *files) {
  lua_createtable(L, 0, (int)files->count);
  for (size_t i = 0; i < files->count; i++) {
    const DataFile *file = &files->items[i];
    lua_createtable(L, 0, 2);
    lua_pushstring(L, file->text ? file->text : file->trouble);
    lua_setfield(L, -2, file->text ? "text" : "trouble");
    lua_pushstring(L, file->path);
    lua_setfield(L, -2, "path");
    lua_setfield(L, -2, file->name);
  }
  lua_setfield(L, -2, "data");
}

// Pushes a lib.Package, in which a file is known by its place in vm->files; or nil.
static void push_package(lua_State *L, const Package *package) {
  Vm *vm = vm_of(L);
  if (package->count == 0) {
    lua_pushnil(L);
    return;
  }
  lua_createtable(L, 0, 8);
  char *name = package_name(package);
  buffer_set(&vm->scratch, name);
  free(name);
  lua_pushstring(L, vm->scratch.data);
  lua_setfield(L, -2, "name");
  buffer_cut(&vm->scratch, 0);
  quote_argument(&vm->scratch, is_plain_argument(package->given) ? package->given : package->path);
  lua_pushstring(L, vm->scratch.data);
  lua_setfield(L, -2, "word");
  lua_Integer first = 0;
  while (vm->files[first].package != package) first++;
  lua_pushinteger(L, first);
  lua_setfield(L, -2, "main");
  lua_pushstring(L, package->files[0].name);
  lua_setfield(L, -2, "main_name");
  lua_pushboolean(L, package->folder);
  lua_setfield(L, -2, "folder");
  lua_newtable(L);
  for (size_t i = 1; i < package->count; i++) {
    lua_pushinteger(L, first + (lua_Integer)i);
    lua_setfield(L, -2, package->files[i].name);
  }
  lua_setfield(L, -2, "files");
  set_data(L, &package->data);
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
  set_data(L, &setup->data);
  lua_pushstring(L, vm->options.bot);
  lua_setfield(L, -2, "bot");
  lua_pushboolean(L, vm->options.unheard);
  lua_setfield(L, -2, "unheard");
  lua_pushboolean(L, vm->options.identify);
  lua_setfield(L, -2, "identify");
  lua_pushboolean(L, vm->options.daily);
  lua_setfield(L, -2, "daily");
  lua_pushboolean(L, setup->classic);
  lua_setfield(L, -2, "classic");
  lua_pushinteger(L, setup->save_version);
  lua_setfield(L, -2, "save_version");
  lua_pushinteger(L, (lua_Integer)vm->options.test);
  lua_setfield(L, -2, "test");
}

__attribute__((weak)) Precompiled precompiled_scripts(void) {
  return (Precompiled){0};
}

// Pushes the chunk's function, or else a message.
static bool compile(lua_State *L, const char *text, const char *chunk_name) {
  Precompiled ready = precompiled_scripts();
  size_t length = strlen(text);
  uint64_t key = precompiled_key(chunk_name, text, length);
  for (size_t i = 0; i < ready.count; i++) {
    if (ready.chunks[i].key != key) continue;
    const char *code = (const char *)ready.code + ready.chunks[i].start;
    if (luaL_loadbufferx(L, code, ready.chunks[i].size, chunk_name, "b") == LUA_OK) return true;
    lua_pop(L, 1); // it was made by another Lua
  }
  int status = luaL_loadbufferx(L, text, length, chunk_name, "t");
  guard_check_memory(vm_of(L), status);
  return status == LUA_OK;
}

// host.library(path) returns the function of that file in scripts/lib/, or nothing.
int loader_library(lua_State *L) {
  Vm *vm = vm_of(L);
  Package *library = &vm->host->library;
  const char *name = luaL_checkstring(L, 1);
  if (!package_find(library, name) && vm->host->read_library) {
    guard_pause(vm);
    buffer_set(&vm->scratch, "");
    vm->host->read_library(library, name, &vm->scratch);
    guard_unpause(vm);
    if (vm->scratch.length > 0) return luaL_error(L, "%s", vm->scratch.data);
  }
  const SourceFile *file = package_find(library, name);
  if (!file) return 0;
  if (compile(L, file->text, lua_pushfstring(L, LIBRARY_CHUNK_PREFIX "%s", name))) return 1;
  return luaL_error(L, "%s: %s", library->path, lua_tostring(L, -1));
}

// host.load(file, globals) returns the function of one of the user's files, or nil and a message.
// host.load(text, globals) does the same for a typed setting, or what a program has written.
int loader_load(lua_State *L) {
  luaL_checktype(L, 2, LUA_TTABLE);
  const VmFile *file = lua_isinteger(L, 1) ? loader_check_file(L, 1) : NULL;
  const char *text = file ? file->source->text : luaL_checkstring(L, 1);
  if (text[0] == '#') text += strcspn(text, "\n"); // a #! line; its newline keeps the numbering
  if (!compile(L, text, file ? file->chunk_name : "=?")) {
    lua_pushnil(L);
    lua_insert(L, -2);
    return 2;
  }
  lua_pushvalue(L, 2);
  lua_setupvalue(L, -2, 1); // a chunk's only upvalue is _ENV
  return 1;
}
