#include "posix/autosave.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/hash.h"
#include "core/memory.h"
#include "core/text.h"
#include "posix/files.h"
#include "posix/places.h"
#include "posix/save_file.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

static int newest_first(const void *first, const void *second) {
  const struct timespec *a = &((const Autosave *)first)->changed;
  const struct timespec *b = &((const Autosave *)second)->changed;
  if (a->tv_sec != b->tv_sec) return a->tv_sec < b->tv_sec ? 1 : -1;
  return (a->tv_nsec < b->tv_nsec) - (a->tv_nsec > b->tv_nsec);
}

static void add_file(Autosaves *saves, char *path) {
  struct stat file;
  if (!text_ends(path, ".save") || stat(path, &file) != 0 || !S_ISREG(file.st_mode)) {
    free(path);
    return;
  }
  saves->items = memory_grow(saves->items, saves->count, &saves->capacity, sizeof(Autosave));
  saves->items[saves->count++] = (Autosave){.path = path, .changed = file.st_mtim};
}

static bool describe(Autosave *save) {
  Journal journal = {0};
  Buffer error = {0}, setup = {0};
  SaveState state = save_read(save->path, &journal, &error);
  if (state != SAVE_UNREADABLE) {
    journal_put_setup(&setup, &journal, &journal.setup.words);
    save->game = memory_string(journal.game);
    save->setup = memory_string(buffer_text(&setup));
    save->name = memory_string(journal.name ? journal.name : "");
    save->id = journal.id;
    save->version = journal.setup.save_version;
    save->daily = journal.daily;
    save->turns = journal_turns(&journal, journal.count);
    save->finished = journal.finished;
    save->damaged = state == SAVE_DAMAGED;
    save->link = file_kind(save->path) == FILE_LINK;
  }
  journal_free(&journal);
  buffer_free(&error);
  buffer_free(&setup);
  return state != SAVE_UNREADABLE;
}

void autosaves_list(Autosaves *saves) {
  char *folder = places_state("saves");
  Strings names = {0};
  if (folder) file_list(folder, &names);
  for (size_t i = 0; i < names.count; i++)
    add_file(saves, string_printf("%s/%s", folder, names.items[i]));
  if (saves->count > 1) qsort(saves->items, saves->count, sizeof(Autosave), newest_first);
  size_t kept = 0;
  for (size_t i = 0; i < saves->count; i++) {
    if (kept < AUTOSAVES_LISTED && describe(&saves->items[i])) {
      saves->items[kept++] = saves->items[i];
    } else {
      free(saves->items[i].path);
    }
  }
  saves->count = kept;
  strings_free(&names);
  free(folder);
}

void autosaves_free(Autosaves *saves) {
  for (size_t i = 0; i < saves->count; i++) {
    free(saves->items[i].path);
    free(saves->items[i].game);
    free(saves->items[i].setup);
    free(saves->items[i].name);
  }
  free(saves->items);
}

char *autosave_target(const Autosave *save) {
  return save->link ? file_real_path(save->path) : memory_string(save->path);
}

const Autosave *autosaves_find(const Autosaves *saves, uint64_t id) {
  for (size_t i = 0; i < saves->count; i++) {
    if (saves->items[i].id == id) return &saves->items[i];
  }
  return NULL;
}

bool autosave_knows(const char *path) {
  char *folder = places_state("saves"), *real = file_real_path(path);
  Strings names = {0};
  bool known = false;
  if (folder) file_list(folder, &names);
  for (size_t i = 0; !known && i < names.count; i++) {
    char *entry = string_printf("%s/%s", folder, names.items[i]), *target = file_real_path(entry);
    known = strcmp(target, real) == 0;
    free(entry);
    free(target);
  }
  strings_free(&names);
  free(real);
  free(folder);
  return known;
}

// An autosave is GAME-NUMBER.save, and a link is GAME-NUMBER.link.save.
static char *name_for(const char *game, uint64_t number, const char *ending) {
  size_t plain = strspn(game, "abcdefghijklmnopqrstuvwxyz0123456789-_");
  return string_printf("/%.*s-%010" PRIx64 "%s", (int)(plain < 40 ? plain : 40), game, number >> 24,
                       ending);
}

static char *path_for(const Journal *journal, uint64_t number, const char *ending) {
  char *folder = places_state("saves");
  errno = ENOENT;
  if (!folder || !file_make_folder(folder, 0700)) {
    int cause = errno;
    free(folder);
    errno = cause;
    return NULL;
  }
  char *name = name_for(journal->game, number, ending), *path = string_printf("%s%s", folder, name);
  free(name);
  free(folder);
  return path;
}

char *autosave_new_path(const Journal *journal) {
  return path_for(journal, journal->id, ".save");
}

void autosave_link(const Journal *journal, const char *path) {
  char *real = file_real_path(path), *folder = file_folder(real), *own = places_state("saves");
  char *real_own = own ? file_real_path(own) : NULL;
  bool elsewhere = real_own && strcmp(folder, real_own) != 0;
  char *link = elsewhere ? path_for(journal, hash_text(HASH_START, real), ".link.save") : NULL;
  if (link && symlink(real, link) != 0) errno = 0; // it is there already, or the menu does without
  free(link);
  free(real_own);
  free(own);
  free(folder);
  free(real);
}

// A file that the user named and put in this folder is not ours to delete.
static bool has_own_name(const Autosave *save) {
  char *name = name_for(save->game, save->id, ".save");
  bool own = text_ends(save->path, name);
  free(name);
  return own;
}

static bool is_among(uint64_t id, const uint64_t *ids, size_t count) {
  while (count > 0 && ids[count - 1] != id) count--;
  return count > 0;
}

void autosave_prune(uint64_t *(*find_spared)(void *self, size_t *count), void *self) {
  uint64_t *spared = NULL;
  Autosaves saves = {0};
  autosaves_list(&saves);
  size_t finished = 0, count = 0;
  for (size_t i = 0; i < saves.count; i++) {
    const Autosave *save = &saves.items[i];
    if (save->damaged) continue; // nobody knows how far it had got
    bool idle = save->finished || save->turns == 0;
    bool spare = save->link ? save->finished
                            : idle && has_own_name(save) && ++finished > AUTOSAVE_FINISHED_KEPT;
    SaveFile held = {0};
    if (spare && !spared) spared = find_spared(self, &count);
    if (spare && !is_among(save->id, spared, count) && save_lock(&held, save->path))
      unlink(save->path);
    save_close(&held);
  }
  free(spared);
  autosaves_free(&saves);
}
