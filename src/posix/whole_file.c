#include "posix/whole_file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/text.h"
#include "game/save_format.h"
#include "posix/files.h"

#define TEMPORARY ".typein-"
#define PARTIAL ".typein-partial-"
#define UNIQUE "XXXXXX"

bool whole_file_is_at(int fd, const char *path) {
  struct stat held, named;
  return fstat(fd, &held) == 0 && stat(path, &named) == 0 && held.st_dev == named.st_dev &&
         held.st_ino == named.st_ino;
}

// NFS gives an exclusive lock only on a file that is open for writing. A shared one on any other
// still meets the holder's.
bool whole_file_guard(int fd) {
  bool writable = (fcntl(fd, F_GETFL) & O_ACCMODE) != O_RDONLY;
  return flock(fd, (writable ? LOCK_EX : LOCK_SH) | LOCK_NB) == 0;
}

// A file system without locks is no reason not to play. Whoever held the file may have just put
// another in its place, or removed it.
static int lock(int fd, const char *path) {
  if (fd < 0) return -1;
  bool held = !whole_file_guard(fd) && errno == EWOULDBLOCK;
  if (!held && whole_file_is_at(fd, path)) return fd;
  close(fd);
  errno = EWOULDBLOCK;
  return -1;
}

// A pipe that we could write to would never come to its end.
int whole_file_lock(const char *path) {
  bool writable = file_is_regular(path) && access(path, W_OK) == 0;
  return lock(open(path, (writable ? O_RDWR : O_RDONLY) | O_CLOEXEC | O_NONBLOCK), path);
}

// A process that is killed leaves its temporary file, which nobody holds. A save's is known by its
// start, and any other by its name; that is spared where there are no locks to tell.
static void remove_if_abandoned(const char *path, bool partial) {
  char start[sizeof SAVE_MAGIC - 1];
  int fd = file_kind(path) == FILE_REGULAR ? whole_file_lock(path) : -1;
  if (fd < 0) return;
  ssize_t got = read(fd, start, sizeof start);
  if (partial ? whole_file_guard(fd) : got >= 0 && memcmp(start, SAVE_MAGIC, (size_t)got) == 0)
    unlink(path);
  close(fd);
}

static bool is_made_from(const char *name, const char *prefix) {
  return strlen(name) == strlen(prefix) + strlen(UNIQUE) && text_begins(name, prefix);
}

static void tidy_and_sync(const char *folder) {
  DIR *listing = opendir(folder);
  if (!listing) return;
  for (struct dirent *entry; (entry = readdir(listing));) {
    const char *name = entry->d_name;
    bool partial = is_made_from(name, PARTIAL);
    if (!partial && !is_made_from(name, TEMPORARY)) continue;
    char *path = string_printf("%s/%s", folder, name);
    remove_if_abandoned(path, partial);
    free(path);
  }
  fsync(dirfd(listing));
  closedir(listing);
}

// Another process may take it for an abandoned one in the moment before it is locked.
static int make_temporary(char *path) {
  for (int tries = 0; tries < 3; tries++) {
    memcpy(path + strlen(path) - strlen(UNIQUE), UNIQUE, sizeof UNIQUE);
    int fd = mkstemp(path);
    if (fd < 0 || lock(fd, path) >= 0) return fd;
  }
  return -1;
}

// link() fails where a file has appeared meanwhile; rename() is for file systems without links.
static bool put_in_place(const char *temporary, const char *path, bool replace) {
  if (!replace && link(temporary, path) == 0) return true;
  return (replace || errno != EEXIST) && rename(temporary, path) == 0;
}

static mode_t mode_for(const char *path) {
  struct stat info;
  if (stat(path, &info) == 0) return info.st_mode & 0777;
  mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

static bool begin(WholeFile *file, const char *path, const char *prefix) {
  char *real = file_real_path(path), *folder = file_folder(real);
  char *temporary = string_printf("%s/%s" UNIQUE, folder, prefix);
  bool barred = file_exists(real) && access(real, W_OK) != 0;
  int fd = barred ? -1 : make_temporary(temporary), cause = errno;
  free(folder);
  if (fd < 0) {
    free(temporary);
    free(real);
    errno = cause;
    return false;
  }
  fcntl(fd, F_SETFD, FD_CLOEXEC);
  fchmod(fd, mode_for(real));
  *file = (WholeFile){fd, temporary, real};
  return true;
}

// Returns the file, still open, or -1.
static int end(WholeFile *file, bool sound, bool replace) {
  bool done = sound && fsync(file->fd) == 0 && put_in_place(file->temporary, file->path, replace);
  int cause = errno, fd = done ? file->fd : -1;
  unlink(file->temporary);
  char *folder = file_folder(file->path);
  if (done) tidy_and_sync(folder);
  if (!done) close(file->fd);
  free(folder);
  free(file->temporary);
  free(file->path);
  *file = (WholeFile){0};
  errno = cause;
  return fd;
}

int whole_file_write(const char *path, const Buffer *text, bool replace) {
  WholeFile file;
  if (!begin(&file, path, TEMPORARY)) return -1;
  return end(&file, file_write(file.fd, buffer_text(text), text->length), replace);
}

bool whole_file_begin(WholeFile *file, const char *path) {
  return begin(file, path, PARTIAL);
}

bool whole_file_end(WholeFile *file, bool sound) {
  int fd = end(file, sound, true);
  if (fd >= 0) close(fd);
  return fd >= 0;
}
