// A save on disk. An open SaveFile holds a lock, so that no two processes append to one.
#ifndef TYPEIN_POSIX_SAVE_FILE_H
#define TYPEIN_POSIX_SAVE_FILE_H

#include <sys/types.h>

#include "game/save_format.h"

// It starts as {0}, which is closed.
typedef struct {
  char *path; // NULL while closed
  int fd;
  off_t size;
  SaveCursor cursor;
} SaveFile;

typedef enum {
  TARGET_FREE,        // nothing, or an empty file
  TARGET_SAME_GAME,   // at this turn or an earlier one
  TARGET_OTHER_TURNS, // of the same game
  TARGET_OTHER_SAVE,
  TARGET_NOT_A_SAVE,
  TARGET_DEVICE,
} SaveTarget;

// What writing `journal` to `path` would replace.
SaveTarget save_target(const char *path, const Journal *journal);

// Reads a save into an empty journal. On any trouble, `error` has a sentence that names the file.
SaveState save_read(const char *path, Journal *journal, Buffer *error);
SaveState save_read_as(const char *path, const char *name, Journal *journal, Buffer *error);

// These return false with errno set, to EWOULDBLOCK if another process holds the file.
bool save_lock(SaveFile *save, const char *path); // for a save_write to follow
bool save_write(SaveFile *save, const char *path, const Journal *journal);
bool save_append(SaveFile *save, const Journal *journal);

// Keeps the file as it is now under a new name, which the caller frees. NULL with errno set.
char *save_back_up(const char *path);

bool save_is_at(const SaveFile *save, const char *path);
bool save_is_intact(const SaveFile *save); // still at its path, and as long as it was written
void save_close(SaveFile *save);

#endif
