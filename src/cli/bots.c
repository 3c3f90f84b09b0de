#include "cli/bots.h"

#include <stdlib.h>

#include "core/memory.h"
#include "core/text.h"
#include "posix/files.h"

enum { MOST_NAMED = 10, MOST_FILES = 10 * MOST_BOTS };

typedef struct {
  Strings *bots;
  Buffer others; // the first names of those
  size_t other_count, seen;
  bool found;
} Search;

bool bots_is_folder(const char *path) {
  char *init = string_printf("%s/init.lua", path);
  bool several = file_is_folder(path) && !file_exists(init);
  free(init);
  return several;
}

static const char *without_dot(const char *path) {
  return text_begins(path, "./") ? path + 2 : path;
}

static void add(Strings *bots, const char *bot) {
  for (size_t i = 0; i < bots->count; i++) {
    const char *other = bots->items[i];
    if (setup_is_path(bot) == setup_is_path(other) &&
        strcmp(without_dot(bot), without_dot(other)) == 0)
      return;
  }
  strings_add(bots, bot);
}

static bool has_room(const Search *search) {
  return search->bots->count <= MOST_BOTS && search->seen <= MOST_FILES;
}

// lib/ holds what the bots require. A link to a folder may lead in a circle, and a pipe never end.
static void add_folder(Search *search, const char *folder) {
  Strings names = {0};
  file_list(folder, &names);
  for (size_t i = 0; i < names.count && has_room(search); i++, search->seen++) {
    char *path = string_printf("%s%s%s", folder, text_ends(folder, "/") ? "" : "/", names.items[i]);
    bool script = file_is_regular(path) && text_ends(path, ".lua");
    if (script || (file_is_folder(path) && !bots_is_folder(path))) {
      add(search->bots, path);
      search->found = true;
    } else if (file_kind(path) == FILE_FOLDER) {
      if (strcmp(names.items[i], "lib") != 0) add_folder(search, path);
    } else if (search->other_count++ < MOST_NAMED) {
      buffer_printf(&search->others, "%s%s", search->others.length ? ", " : "", path);
    }
    free(path);
  }
  strings_free(&names);
}

int bots_add(Cli *cli, Strings *bots, const char *given, bool folder) {
  Search search = {.bots = bots};
  if (folder) add_folder(&search, given);
  if (!folder) add(bots, given);
  if (search.other_count > MOST_NAMED)
    buffer_printf(&search.others, " and %zu more", search.other_count - MOST_NAMED);
  if (search.other_count > 0 && has_room(&search)) {
    console_tell(&cli->console, EVENT_WARNING, "left out, since a bot is a file ending in .lua: %s",
                 search.others.data);
  }
  buffer_free(&search.others);
  if (!has_room(&search)) {
    return cli_fail(cli, EXIT_USAGE,
                    "%s is over the limit of %d bots, or %d files. Give the bots a folder of their "
                    "own.",
                    given, MOST_BOTS, MOST_FILES);
  }
  if (!folder || search.found) return 0;
  return cli_fail(cli, EXIT_USAGE, "there is no bot in the folder %s.", given);
}
