// The folder of autosaves. A save that the user named is known here only by a link to it.
#ifndef TYPEIN_POSIX_AUTOSAVE_H
#define TYPEIN_POSIX_AUTOSAVE_H

#include <time.h>

#include "game/journal.h"

enum { AUTOSAVE_FINISHED_KEPT = 20, AUTOSAVES_LISTED = 100 };

typedef struct {
  char *path; // of the entry in the folder
  char *game;
  char *setup; // its mods and settings, as on a command line
  char *name;  // the player's, or ""
  uint64_t id;
  struct timespec changed;
  size_t turns;
  int version; // of its format
  bool daily, finished, damaged, link;
} Autosave;

typedef struct {
  Autosave *items; // newest first
  size_t count, capacity;
} Autosaves;

void autosaves_list(Autosaves *saves); // the newest AUTOSAVES_LISTED that can be opened
void autosaves_free(Autosaves *saves);
char *autosave_target(const Autosave *save); // the save itself, not a link; the caller frees it

const Autosave *autosaves_find(const Autosaves *saves, uint64_t id); // the newest, or NULL

// Makes the folder and a name in it, which the caller frees. NULL with errno set.
char *autosave_new_path(const Journal *journal);

// Lets the menu and a bare `typein resume` find a save that the user named.
void autosave_link(const Journal *journal, const char *path);
bool autosave_knows(const char *path); // it is in the folder, or has such a link

// Deletes finished games past the newest AUTOSAVE_FINISHED_KEPT. One that was left before any
// answer counts as finished. `find_spared` gives a new array of ids to spare, and is called only if
// something would be deleted.
void autosave_prune(uint64_t *(*find_spared)(void *self, size_t *count), void *self);

#endif
