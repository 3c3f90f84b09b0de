#include "posix/libraries.h"

#include <stdlib.h>
#include <string.h>

#include "core/limits.h"
#include "core/lua_strings.h"
#include "core/memory.h"
#include "core/text.h"
#include "posix/data_read.h"
#include "posix/files.h"
#include "posix/package_read.h"
#include "posix/program_read.h"

#define NAME_BYTES "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"

// Of "grid.draw", that is "grid".
static void add_name(void *self, LuaString string) {
  Strings *names = self;
  size_t length = strspn(string.text, NAME_BYTES);
  if (length == 0 || (length < string.length && !strchr("./", string.text[length]))) return;
  char *name = memory_copy(string.text, length);
  if (!strings_has(names, name) && names->count < LIMIT_PACKAGE_FILES) strings_add(names, name);
  free(name);
}

static bool is_own(const Package *package, const char *name) {
  size_t length = strlen(name);
  for (size_t i = 1; i < package->count; i++) {
    const char *file = package->files[i].name;
    if (strncmp(file, "lib/", 4) == 0) file += 4;
    if (strncmp(file, name, length) == 0 && (file[length] == '.' || file[length] == '/'))
      return true;
  }
  return strcmp(name, "typein") == 0;
}

static char *find_among_mods(const Places *places, const char *name, const char *first) {
  Strings folders = {0};
  if (first) strings_add(&folders, first);
  places_search_path(places, &folders);
  char *path = NULL, *hosts = string_printf("%s/scripts/lib", places->shipped); // which is private
  for (size_t i = 0; !path && i < folders.count; i++) {
    char *folder = string_printf("%s/lib", folders.items[i]);
    path = file_is_folder(folder) ? places_script_in(folder, name) : NULL;
    char *real = path ? file_real_path(folder) : NULL;
    if (real && strcmp(real, hosts) == 0) {
      free(path);
      path = NULL;
    }
    free(real);
    free(folder);
  }
  free(hosts);
  strings_free(&folders);
  return path;
}

// Beside the script first, so that a library of the same name elsewhere can't break it. What lies
// beside an ordinary program is its own only if it is within its folder.
static char *find(const Places *places, const Package *package, const char *name, bool program) {
  char *beside = file_folder(package->path), *path = find_among_mods(places, name, beside);
  if (program && path && (package->folder || !file_lies_in(path, beside))) {
    free(path);
    path = find_among_mods(places, name, NULL);
  }
  free(beside);
  return path;
}

static bool add_library(Package *package, const char *name, const char *path, Buffer *error) {
  Package library = {0};
  bool read = package_read(&library, name, path, error);
  if (read && package->count + library.count > LIMIT_PACKAGE_FILES) {
    read = buffer_fail(error, "%s with its libraries is over the limit of %d scripts.",
                       package->path, LIMIT_PACKAGE_FILES);
  }
  for (size_t i = 0; read && i < library.count; i++) {
    const SourceFile *file = &library.files[i];
    const char *slash = library.folder ? "/" : "", *within = library.folder ? file->name : "";
    char *own = string_printf("lib/%s%s%s", name, library.folder ? "/" : ".lua", within);
    package_add(package, own, file->text)->path = string_printf("%s%s%s", path, slash, within);
    free(own);
  }
  package_free(&library);
  return read;
}

static bool add_libraries(const Places *places, Package *package, bool program, Buffer *error) {
  Strings names = {0};
  bool read = true;
  for (size_t i = 0, next = 0; read && i < package->count; i++) {
    const SourceFile *file = &package->files[i];
    if (i == 0 || text_ends(file->name, ".lua"))
      lua_strings_each(file->text, true, add_name, &names);
    for (; read && next < names.count; next++) {
      const char *name = names.items[next];
      char *found = is_own(package, name) ? NULL : find(places, package, name, program);
      read = !found || add_library(package, name, found, error);
      free(found);
    }
  }
  strings_free(&names);
  return read;
}

bool libraries_read_script(const Places *places, Package *package, const char *given,
                           const char *path, Buffer *error) {
  if (!package_read(package, given, path, error)) return false;
  data_read_for_script(package);
  return add_libraries(places, package, false, error);
}

bool libraries_read_program(const Places *places, Package *package, const char *given,
                            const char *path, Buffer *error) {
  return program_read(package, given, path, error) && add_libraries(places, package, true, error);
}
