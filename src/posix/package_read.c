#include "posix/package_read.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "core/limits.h"
#include "core/memory.h"
#include "core/text.h"
#include "core/text_file.h"
#include "game/save_format.h"
#include "posix/files.h"

typedef struct {
  Package *package;
  const char *main; // the file that comes first
  char *root;       // the folder's real path, with a final slash
  Strings inside;   // the real paths of the folders being read, since links can form a loop
  bool with_text;   // it is an ordinary program's, whose plain text files are read too
  size_t entries, bytes;
  Buffer *error;
} Walk;

bool package_vet(Buffer *text, Buffer *refusal) {
  size_t bad_line = text_file_tidy(text);
  if (buffer_text(text)[0] == '\033')
    return buffer_fail(refusal, "is compiled bytecode, and only Lua source is loaded.");
  if (strncmp(buffer_text(text), SAVE_MAGIC, strlen(SAVE_MAGIC)) == 0) {
    return buffer_fail(refusal,
                       "is a save, not a script: open it with `typein resume` or `typein replay`.");
  }
  return !bad_line || text_file_refuse(refusal, bad_line);
}

bool package_read_script(Package *package, const char *name, const char *path, Buffer *error) {
  Buffer text = {0};
  bool ok = file_read(path, LIMIT_SCRIPT_BYTES, &text);
  if (!ok && errno == EFBIG) {
    buffer_printf(error, "%s is over the limit of %ld MiB for one script file.", path,
                  LIMIT_SCRIPT_BYTES / MIB);
  } else if (!ok) {
    buffer_printf(error, "can't read %s: %s.", path, strerror(errno));
  } else {
    Buffer refusal = {0};
    if (!package_vet(&text, &refusal)) ok = buffer_fail(error, "%s %s", path, refusal.data);
    buffer_free(&refusal);
  }
  if (ok) package_add(package, name, buffer_text(&text));
  buffer_free(&text);
  return ok;
}

// Pictures, sounds, saves and what can't be read are passed over.
static bool read_if_text(Package *package, const char *name, const char *path, Buffer *error) {
  Buffer text = {0};
  bool read = file_read(path, LIMIT_SCRIPT_BYTES, &text), too_long = !read && errno == EFBIG;
  bool save = text_begins(buffer_text(&text), SAVE_MAGIC);
  too_long = too_long && !save && strlen(text.data) == text.length;
  if (read && !save && !text_file_tidy(&text)) package_add(package, name, buffer_text(&text));
  buffer_free(&text);
  return !too_long ||
         buffer_fail(error,
                     "%s is over the limit of %ld MiB for one of a program's files. Move "
                     "it out of the folder.",
                     path, LIMIT_SCRIPT_BYTES / MIB);
}

bool package_fits(const Package *package, size_t entries, size_t bytes, Buffer *error) {
  return (entries <= LIMIT_PACKAGE_FILES && bytes <= LIMIT_SAVE_BYTES / 2) ||
         buffer_fail(error,
                     "%s is over the limit of %d files and folders, or %ld MiB, for one game or "
                     "mod. Give it a folder of its own.",
                     package->path, LIMIT_PACKAGE_FILES, LIMIT_SAVE_BYTES / 2 / MIB);
}

static bool walk_file(Walk *walk, const char *name, const char *path) {
  Package *package = walk->package;
  size_t count = package->count;
  bool script = text_ends(name, ".lua");
  if (!script && !walk->with_text) return true;
  walk->entries++;
  if (!(script ? package_read_script : read_if_text)(package, name, path, walk->error))
    return false;
  if (package->count == count) return true;
  const char *text = package->files[count].text; // a word list takes far more room in a save
  walk->bytes += walk->with_text ? save_size_of(text) : strlen(text);
  return true;
}

static bool walk_folder(Walk *walk, const char *prefix);

static bool walk_entry(Walk *walk, const char *name) {
  Package *package = walk->package;
  char *path = string_printf("%s/%s", package->path, name);
  const char *slash = strrchr(name, '/'), *folder = walk->inside.items[walk->inside.count - 1];
  FileKind kind = file_kind(path);
  char *real = kind == FILE_LINK ? file_real_path(path)
                                 : string_printf("%s/%s", folder, slash ? slash + 1 : name);
  if (kind == FILE_LINK) kind = file_kind(real);
  bool inside = strncmp(real, walk->root, strlen(walk->root)) == 0, ok = true;
  if (inside && walk->with_text) inside = !strstr(real + strlen(walk->root) - 1, "/.");
  if (inside && kind == FILE_REGULAR) {
    ok = walk_file(walk, name, path);
  } else if (inside && kind == FILE_FOLDER && !strings_has(&walk->inside, real)) {
    strings_add(&walk->inside, real);
    walk->entries++;
    char *prefix = string_printf("%s/", name);
    ok = walk_folder(walk, prefix);
    free(prefix);
    free(walk->inside.items[--walk->inside.count]);
  }
  free(real);
  free(path);
  return ok && package_fits(package, walk->entries, walk->bytes, walk->error);
}

static bool walk_folder(Walk *walk, const char *prefix) {
  char *folder = string_printf("%s/%s", walk->package->path, prefix);
  Strings names = {0};
  file_list(folder, &names);
  bool ok = true;
  for (size_t i = 0; ok && i < names.count; i++) {
    char *name = string_printf("%s%s", prefix, names.items[i]);
    if (strcmp(name, walk->main) != 0) ok = walk_entry(walk, name);
    free(name);
  }
  strings_free(&names);
  free(folder);
  return ok;
}

static bool refuse_folder(const Package *package, const char *main, Buffer *error) {
  char *path = string_printf("%s/%s", package->path, main);
  char *program = string_printf("%s/" PROGRAM_MAIN, package->path);
  buffer_printf(error, "the folder %s has no %s of its own.", package->path, main);
  if (file_kind(path) == FILE_LINK) {
    buffer_put(error, " That one is a link out of the folder, which is not followed: copy the "
                      "file in, or link to the whole folder.");
  } else if (strcmp(main, PROGRAM_MAIN) == 0) {
    buffer_put(error, " Give that name to the file that starts the program, or add one that says "
                      "dofile(\"NAME.lua\").");
  } else if (file_exists(program)) {
    buffer_put(error, " Is its " PROGRAM_MAIN " an ordinary Lua program? Then add --classic.");
  }
  free(path);
  free(program);
  return false;
}

static bool read_folder(Package *package, const char *main, bool with_text, Buffer *error) {
  char *real = file_real_path(package->path);
  Walk walk = {package, main, string_printf("%s/", real), .with_text = with_text, .error = error};
  strings_add(&walk.inside, real);
  bool ok = walk_entry(&walk, main);
  if (ok && (package->count != 1 || strcmp(package->files[0].name, main) != 0))
    ok = refuse_folder(package, main, error);
  ok = ok && walk_folder(&walk, "");
  strings_free(&walk.inside);
  free(walk.root);
  free(real);
  return ok;
}

// Only the folder is resolved, since the last part is the script's name.
static void begin(Package *package, const char *given, const char *path, bool is_folder) {
  char *folder = file_folder(path), *real = file_real_path(folder);
  const char *slash = strrchr(path, '/');
  package_begin(package, given, path, is_folder);
  package->full_path =
      string_printf("%s/%s", strcmp(real, "/") ? real : "", slash ? slash + 1 : path);
  free(real);
  free(folder);
}

bool package_read_file(Package *package, const char *given, const char *path, Buffer *error) {
  const char *slash = strrchr(path, '/');
  begin(package, given, path, false);
  return package_read_script(package, slash ? slash + 1 : path, path, error);
}

// "." and "mod/" don't end in the folder's name, which is the mod's.
static void begin_folder(Package *package, const char *given, const char *folder) {
  char *named = text_ends(folder, ".") || text_ends(folder, "/") ? file_real_path(folder) : NULL;
  begin(package, given, named ? named : folder, true);
  free(named);
}

bool package_read(Package *package, const char *given, const char *path, Buffer *error) {
  bool is_init = strcmp(path, "init.lua") == 0 || text_ends(path, "/init.lua");
  if (!is_init && !file_is_folder(path)) return package_read_file(package, given, path, error);
  char *folder = is_init ? file_folder(path) : memory_string(path);
  begin_folder(package, given, folder);
  free(folder);
  return read_folder(package, "init.lua", false, error);
}

bool package_read_with_text(Package *package, const char *given, const char *folder,
                            const char *main, Buffer *error) {
  begin_folder(package, given, folder);
  return read_folder(package, main, true, error);
}

static void read_wanted(Package *library, const char *name, Buffer *error) {
  char *path = string_printf("%s/%s", library->path, name);
  if (file_is_regular(path)) package_read_script(library, name, path, error);
  free(path);
}

void package_open_host(Host *host, const char *path) {
  package_begin(&host->library, path, path, true);
  host->read_library = read_wanted;
}
