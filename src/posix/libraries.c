#include "posix/libraries.h"

#include <stdlib.h>
#include <string.h>

#include "core/limits.h"
#include "core/memory.h"
#include "posix/data_read.h"
#include "posix/files.h"
#include "posix/package_read.h"

#define NAME_BYTES "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"

#define LETTERS "abcdefghijklmnopqrstuvwxyz"

// Of "[==[", that is 4; and 0 if no long bracket opens there.
static size_t long_bracket(const char *at) {
  size_t level = *at == '[' ? strspn(at + 1, "=") : 0;
  return *at == '[' && at[level + 1] == '[' ? level + 2 : 0;
}

// These return what follows the string or the comment that starts at `at`.
static const char *after_long(const char *at) {
  size_t length = long_bracket(at);
  for (at += length; *(at += strcspn(at, "]")); at++) {
    if (strspn(at + 1, "=") == length - 2 && at[length - 1] == ']') return at + length;
  }
  return at;
}

static const char *after_quoted(const char *at) {
  char quote = *at++;
  while (*at && *at != quote && *at != '\n') at += *at == '\\' && at[1] ? 2 : 1;
  return at + (*at == quote);
}

static const char *after_comment(const char *at) {
  return long_bracket(at + 2) ? after_long(at + 2) : at + strcspn(at, "\n");
}

// Of "grid.draw", that is "grid".
static void add_name(const char *string, Strings *names) {
  size_t length = strspn(string, NAME_BYTES);
  char *name = memory_copy(string, length);
  bool closed = length > 0 && string[length] && strchr("\"']./", string[length]);
  if (closed && !strings_has(names, name) && names->count < LIMIT_PACKAGE_FILES)
    strings_add(names, name);
  free(name);
}

// Reads a line of code, and returns the next. With `names`, it adds the line's strings to them.
static const char *read_line(const char *at, bool *wanted, Strings *names) {
  while (*at && *at != '\n') {
    size_t opening = *at == '"' || *at == '\'' ? 1 : long_bracket(at);
    if (opening > 0) {
      if (names) add_name(at + opening, names);
      at = opening == 1 ? after_quoted(at) : after_long(at);
    } else if (at[0] == '-' && at[1] == '-') {
      at = after_comment(at);
    } else {
      *wanted |= *at == 'r' && strncmp(at, "require", strlen("require")) == 0 &&
                 strspn(at, LETTERS) == strlen("require");
      at++;
    }
  }
  return at + (*at == '\n');
}

// Words in a comment or a string require nothing, and must not put a file into a save.
static void add_names(const char *text, Strings *names) {
  for (const char *line = strstr(text, "require") ? text : ""; *line;) {
    bool wanted = false;
    const char *next = read_line(line, &wanted, NULL);
    if (wanted) read_line(line, &wanted, names);
    line = next;
  }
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

// Beside the script first, so that a library of the same name elsewhere can't break it.
static char *find(const Places *places, const Package *package, const char *name) {
  Strings folders = {0};
  strings_adopt(&folders, file_folder(package->path));
  places_search_path(places, &folders);
  char *path = NULL, *hosts = string_printf("%s/scripts/lib", places->shipped); // which is private
  for (size_t i = 0; !path && i < folders.count; i++) {
    char *folder = string_printf("%s/lib", folders.items[i]);
    char *real = file_real_path(folder);
    if (strcmp(real, hosts) != 0) path = places_script_in(folder, name);
    free(real);
    free(folder);
  }
  free(hosts);
  strings_free(&folders);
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

bool libraries_read_script(const Places *places, Package *package, const char *given,
                           const char *path, Buffer *error) {
  bool read = package_read(package, given, path, error);
  if (read) data_read_for_script(package);
  Strings names = {0};
  for (size_t file = 0, next = 0; read && file < package->count; file++) {
    add_names(package->files[file].text, &names);
    for (; read && next < names.count; next++) {
      const char *name = names.items[next];
      char *found = is_own(package, name) ? NULL : find(places, package, name);
      read = !found || add_library(package, name, found, error);
      free(found);
    }
  }
  strings_free(&names);
  return read;
}
