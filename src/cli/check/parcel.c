#include "cli/check/parcel.h"

#include <stdlib.h>

#include "core/memory.h"
#include "core/text.h"
#include "posix/files.h"

typedef struct {
  const Places *places;
  Strings own, others; // those that lie among typein's mods may be shipped, or the player's
} Parcel;

static bool lies_in(const Places *places, const char *folder, const char *path) {
  char *root = string_printf("%s/%s/", places->shipped, folder), *real = file_real_path(path);
  bool inside = text_begins(real, root);
  free(root);
  free(real);
  return inside;
}

// Takes over `path`.
static void add(Parcel *parcel, char *path, bool own) {
  Strings *list = own || !lies_in(parcel->places, "mods", path) ? &parcel->own : &parcel->others;
  if (!lies_in(parcel->places, "scripts", path) && !strings_has(list, path))
    strings_add(list, path);
  free(path);
}

static void add_package(Parcel *parcel, const Package *package, bool checked) {
  char *folder = package->folder ? memory_string(package->path) : file_folder(package->path);
  for (const SourceFile *file = package->files; file < package->files + package->count; file++) {
    if (file->path) add(parcel, memory_string(file->path), false);
    if (!file->path) add(parcel, string_printf("%s/%s", folder, file->name), checked);
  }
  for (size_t i = 0; i < package->data.count; i++) {
    const DataFile *file = &package->data.items[i];
    if (file->text) add(parcel, string_printf("%s/%s", folder, file->name), checked);
  }
  free(folder);
}

static void tell(Cli *cli, const char *heading, Strings *paths) {
  if (paths->count > 0) screen_put(&cli->console.out, heading, LAYOUT_PROSE);
  for (size_t i = 0; i < paths->count; i++) {
    char *line = string_printf("  %s", paths->items[i]);
    screen_put(&cli->console.out, line, LAYOUT_VERBATIM);
    free(line);
  }
  strings_free(paths);
}

void parcel_tell(Cli *cli, const Setup *setup) {
  Parcel parcel = {.places = &cli->player.places};
  for (size_t i = setup->mod_count; i-- > 0;)
    add_package(&parcel, &setup->mods[i], i + 1 == setup->mod_count);
  add_package(&parcel, &setup->game, setup->mod_count == 0);
  tell(cli, "A friend will need:", &parcel.own);
  tell(cli, "And these, unless they came with typein:", &parcel.others);
}
