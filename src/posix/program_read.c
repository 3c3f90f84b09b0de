#include "posix/program_read.h"

#include <stdlib.h>
#include <string.h>

#include "core/limits.h"
#include "core/lua_strings.h"
#include "core/memory.h"
#include "core/text.h"
#include "game/save_format.h"
#include "posix/files.h"
#include "posix/package_read.h"

enum { MOST_TEMPLATES = 32, LONGEST_NAME = 1000 };

// What the files so far have in quotes.
typedef struct {
  Strings paths;     // "rooms/cellar.lua"
  Strings modules;   // "rooms/cellar", of require("rooms.cellar")
  Strings templates; // "src/?.lua", as in package.path
} Named;

typedef struct {
  Package *package;
  char *folder;
  char *own_name; // of that, with a slash after it
  size_t bytes;
  Buffer *error;
} Reader;

static void add_once(Strings *strings, char *text, size_t most) {
  if (strings->count < most && !strings_has(strings, text)) strings_add(strings, text);
  free(text);
}

static void take_string(void *self, LuaString string) {
  Named *named = self;
  if (string.length > LONGEST_NAME) return;
  char *text = memory_copy(string.text, string.length);
  for (const char *at = text; *at; at += !!*at) {
    char *part = memory_copy(at, strcspn(at, ";"));
    at += strlen(part);
    if (text_ends(part, ".lua")) {
      bool open = strchr(part, '?');
      add_once(open ? &named->templates : &named->paths, memory_string(part),
               open ? MOST_TEMPLATES : LIMIT_PACKAGE_FILES + 1);
    }
    free(part);
  }
  if (string.required && !text_ends(text, ".lua") && !strstr(text, "..")) {
    for (char *dot = text; (dot = strchr(dot, '.'));) *dot = '/';
    add_once(&named->modules, memory_string(text), LIMIT_PACKAGE_FILES + 1);
  }
  free(text);
}

// As scripts/lib/classic/disk.lua has it, but a first slash is dropped too, since it usually
// follows the program's folder, as in dofile(here .. "/rooms.lua"). Empty if the path leads
// upwards.
static char *tidy(const char *path) {
  Buffer name = {0};
  for (size_t length; *(path += strspn(path, "/")); path += length) {
    length = strcspn(path, "/");
    if (length == 2 && text_begins(path, "..")) {
      const char *slash = strrchr(buffer_text(&name), '/');
      if (name.length == 0) break;
      buffer_cut(&name, slash ? (size_t)(slash - name.data) : 0);
    } else if (length > 1 || *path != '.') {
      buffer_printf(&name, "%s%.*s", name.length ? "/" : "", (int)length, path);
    }
  }
  return name.data ? name.data : memory_string("");
}

static bool is_within_reach(const Reader *reader, const char *path) {
  if (!file_is_regular(path)) return false;
  char *real = file_real_path(path);
  bool within = text_ends(real, ".lua") && file_lies_in(real, reader->folder);
  free(real);
  return within;
}

// A program that is meant to be run from the folder above, as src/main.lua is, names
// "src/rooms.lua".
static bool add_file(Reader *reader, const char *named) {
  Package *package = reader->package;
  char *name = tidy(named), *path = string_printf("%s/%s", reader->folder, name);
  if (text_begins(name, reader->own_name) && !file_exists(path)) {
    free(path);
    path = string_printf("%s/%s", reader->folder, name + strlen(reader->own_name));
  }
  bool wanted = is_within_reach(reader, path) && !package_find(package, name);
  bool ok = !wanted || package_read_script(package, name, path, reader->error);
  if (ok && wanted) {
    SourceFile *file = &package->files[package->count - 1];
    file->path = memory_string(text_begins(path, "./") ? path + 2 : path);
    reader->bytes += save_size_of(file->text);
    ok = package_fits(package, package->count, reader->bytes, reader->error);
  }
  free(name);
  free(path);
  return ok;
}

static bool add_module(Reader *reader, const char *template, const char *module) {
  Buffer path = {0};
  for (; *template; template ++) {
    if (*template == '?') buffer_put(&path, module);
    if (*template != '?') buffer_char(&path, *template);
  }
  bool ok = add_file(reader, buffer_text(&path));
  buffer_free(&path);
  return ok;
}

// Each file may name more, so each path, and each module in each template, is tried once it is new.
static bool add_named(Reader *reader) {
  Named named = {0};
  strings_add(&named.templates, "?.lua");
  strings_add(&named.templates, "?/init.lua");
  bool ok = true;
  for (size_t i = 0; ok && i < reader->package->count; i++) {
    size_t paths = named.paths.count, modules = named.modules.count;
    size_t templates = named.templates.count;
    lua_strings_each(reader->package->files[i].text, false, take_string, &named);
    for (; ok && paths < named.paths.count; paths++)
      ok = add_file(reader, named.paths.items[paths]);
    for (size_t t = 0; t < named.templates.count; t++) {
      for (size_t m = t < templates ? modules : 0; ok && m < named.modules.count; m++)
        ok = add_module(reader, named.templates.items[t], named.modules.items[m]);
    }
  }
  strings_free(&named.paths);
  strings_free(&named.modules);
  strings_free(&named.templates);
  return ok;
}

static bool has_entry(const char *folder, const char *name) {
  char *path = string_printf("%s/%s", folder, name);
  bool there = file_exists(path);
  free(path);
  return there;
}

char *program_find(const Places *places, const char *given) {
  if (setup_is_path(given)) return NULL;
  Strings folders = {0};
  places_search_path(places, &folders);
  strings_add(&folders, ".");
  char *found = NULL;
  for (size_t i = 0; !found && i < folders.count; i++) {
    char *folder = string_printf("%s/%s", folders.items[i], given);
    if (has_entry(folder, PROGRAM_MAIN)) found = memory_string(folder);
    free(folder);
  }
  strings_free(&folders);
  char *script = found ? NULL : places_resolve(places, given);
  if (!found && !script && file_is_folder(given))
    found = memory_string(given); // to say what it lacks
  free(script);
  return found;
}

bool program_read(Package *package, const char *given, const char *path, Buffer *error) {
  if (file_is_folder(path)) {
    const char *main = has_entry(path, "init.lua") ? "init.lua" : PROGRAM_MAIN;
    return package_read_with_text(package, given, path, main, error);
  }
  if (!package_read_file(package, given, path, error)) return false;
  char *folder = file_folder(path), *real = file_real_path(folder);
  const char *slash = strrchr(real, '/');
  Reader reader = {package, folder, string_printf("%s/", slash ? slash + 1 : real), .error = error};
  bool ok = add_named(&reader);
  free(reader.own_name);
  free(folder);
  free(real);
  return ok;
}
