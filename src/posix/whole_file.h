// Writing a file so that it is never half there: beside its place, synced, and then renamed.
#ifndef TYPEIN_POSIX_WHOLE_FILE_H
#define TYPEIN_POSIX_WHOLE_FILE_H

#include "core/buffer.h"

// These return the file, open and locked; or -1 with errno set, to EWOULDBLOCK if it is held.
int whole_file_write(const char *path, const Buffer *text, bool replace);
int whole_file_lock(const char *path);
bool whole_file_guard(
    int fd); // locks an open file, or says that it is locked; false with errno set

bool whole_file_is_at(int fd, const char *path);

// For a file that is written bit by bit, to `fd`.
typedef struct {
  int fd;
  char *temporary, *path;
} WholeFile;

// These return false with errno set. Unless the file is `sound`, ending it throws it away.
bool whole_file_begin(WholeFile *file, const char *path);
bool whole_file_end(WholeFile *file, bool sound);

#endif
