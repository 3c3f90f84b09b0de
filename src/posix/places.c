#include "posix/places.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/memory.h"
#include "core/text.h"
#include "posix/files.h"

static void split_path(const char *list, Strings *folders) {
  while (list && *list) {
    size_t length = strcspn(list, ":");
    if (length > 0) strings_adopt(folders, memory_copy(list, length));
    list += length + (list[length] == ':');
  }
}

static char *find_program(const char *argv0) {
  if (file_is_regular("/proc/self/exe")) return file_real_path("/proc/self/exe");
  Strings folders = {0};
  char *found = NULL;
  if (!strchr(argv0, '/')) split_path(getenv("PATH"), &folders);
  for (size_t i = 0; !found && i < folders.count; i++) {
    char *path = string_printf("%s/%s", folders.items[i], argv0);
    if (access(path, X_OK) == 0) found = file_real_path(path);
    free(path);
  }
  strings_free(&folders);
  return found ? found : file_real_path(argv0);
}

bool places_find(Places *places, const char *argv0, Buffer *error) {
  // From PREFIX/bin or PREFIX/games; from build/; from build/sanitize/ and the like.
  static const char *const ROOTS[] = {"../share/typein", "..", "../.."};
  *places = (Places){.program = find_program(argv0)};
  char *folder = file_folder(places->program);
  for (size_t i = 0; !places->shipped && i < COUNT_OF(ROOTS); i++) {
    char *root = string_printf("%s/%s", folder, ROOTS[i]);
    char *library = string_printf("%s/scripts/lib/boot.lua", root);
    if (file_is_regular(library)) places->shipped = file_real_path(root);
    free(library);
    free(root);
  }
  if (!places->shipped) {
    buffer_printf(error,
                  "can't find my scripts in %s/../scripts or %s/../share/typein. Run typein "
                  "from where it was built, link to it, or use `make install`.",
                  folder, folder);
  }
  free(folder);
  return places->shipped;
}

void places_free(Places *places) {
  free(places->program);
  free(places->shipped);
}

// A variable that is unset, empty or relative counts for nothing.
static char *xdg_path(const char *variable, const char *under_home, const char *name) {
  const char *base = getenv(variable), *home = getenv("HOME");
  if (base && base[0] == '/') return string_printf("%s/typein/%s", base, name);
  if (home && home[0] == '/') return string_printf("%s/%s/typein/%s", home, under_home, name);
  return NULL;
}

char *places_state(const char *name) {
  return xdg_path("XDG_STATE_HOME", ".local/state", name);
}

char *places_config(void) {
  return xdg_path("XDG_CONFIG_HOME", ".config", "config.lua");
}

char *places_own_mods(void) {
  return xdg_path("XDG_DATA_HOME", ".local/share", "mods");
}

static void add_system_folders(Strings *folders) {
  const char *list = getenv("XDG_DATA_DIRS");
  Strings bases = {0};
  split_path(list && *list ? list : "/usr/local/share:/usr/share", &bases);
  for (size_t i = 0; i < bases.count; i++) {
    if (*bases.items[i] == '/')
      strings_adopt(folders, string_printf("%s/typein/mods", bases.items[i]));
  }
  strings_free(&bases);
}

// The one search order. The current folder is no folder of mods, so it is searched and not listed.
static void search_order(const Places *places, bool with_current, Strings *folders) {
  strings_add(folders, "mods");
  split_path(getenv("TYPEIN_PATH"), folders);
  char *own = places_own_mods();
  if (own) strings_adopt(folders, own);
  strings_adopt(folders, string_printf("%s/mods", places->shipped));
  strings_adopt(folders, string_printf("%s/scripts", places->shipped));
  if (with_current) strings_add(folders, ".");
  add_system_folders(folders);
}

void places_search_path(const Places *places, Strings *folders) {
  search_order(places, false, folders);
}

char *places_script_in(const char *folder, const char *name) {
  char *path = string_printf("%s/%s.lua", folder, name);
  if (file_is_regular(path)) return path;
  free(path);
  path = string_printf("%s/%s/init.lua", folder, name);
  if (file_is_regular(path)) {
    *strrchr(path, '/') = '\0';
    return path;
  }
  free(path);
  return NULL;
}

void places_names_in(const char *folder, Strings *names) {
  Strings found = {0};
  file_list(folder, &found);
  for (size_t i = 0; i < found.count; i++) {
    char *name = found.items[i];
    if (text_ends(name, ".lua")) name[strlen(name) - 4] = '\0';
    char *path = places_script_in(folder, name);
    if (path && !strings_has(names, name)) strings_add(names, name);
    free(path);
  }
  strings_free(&found);
}

static void add_once(Strings *paths, Strings *real, char *path) {
  char *whole = file_real_path(path);
  if (!strings_has(real, whole)) strings_add(paths, path);
  strings_adopt(real, whole);
}

void places_all(const Places *places, const char *name, Strings *paths) {
  Strings folders = {0}, real = {0};
  places_search_path(places, &folders);
  for (size_t i = 0; i < folders.count; i++) {
    char *file = string_printf("%s/%s.lua", folders.items[i], name);
    char *init = string_printf("%s/%s/init.lua", folders.items[i], name),
         *folder = file_folder(init);
    if (file_is_regular(file)) add_once(paths, &real, file);
    if (file_is_regular(init)) add_once(paths, &real, folder);
    free(file);
    free(init);
    free(folder);
  }
  strings_free(&folders);
  strings_free(&real);
}

char *places_resolve(const Places *places, const char *given) {
  if (setup_is_path(given)) return memory_string(given);
  char *lower = memory_string(given), *path = NULL;
  for (char *at = lower; *at; at++) *at = text_lower(*at);
  Strings folders = {0};
  search_order(places, true, &folders);
  for (size_t i = 0; !path && i < folders.count; i++) {
    path = places_script_in(folders.items[i], given);
    if (!path && strcmp(lower, given) != 0) path = places_script_in(folders.items[i], lower);
  }
  strings_free(&folders);
  free(lower);
  return !path && file_is_regular(given) ? memory_string(given) : path;
}
