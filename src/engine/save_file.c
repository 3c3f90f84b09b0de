#include "engine/save_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/limits.h"
#include "core/memory.h"
#include "core/text.h"
#include "script/files.h"
#include "script/source.h"

enum { MOST_BACKUPS = 1000 };

bool write_all(int fd, const char *bytes, size_t length) {
  while (length > 0) {
    ssize_t done = write(fd, bytes, length);
    if (done < 0 && errno == EINTR) continue;
    if (done < 0) return false;
    bytes += done;
    length -= (size_t)done;
  }
  return true;
}

SaveState save_read(const char *path, Journal *journal, Buffer *error) {
  Buffer text = {0}, trouble = {0};
  SaveState state = SAVE_UNREADABLE;
  if (source_read_path(path, LIMIT_SAVE_BYTES, &text)) {
    source_decode(&text);
    state = save_parse(buffer_text(&text), text.length, journal, &trouble);
    if (state != SAVE_WHOLE) buffer_printf(error, "%s %s", path, buffer_text(&trouble));
  } else if (errno == EFBIG) {
    buffer_printf(error, "%s is over the limit of %ld MiB for a save.", path,
                  LIMIT_SAVE_BYTES / MIB);
  } else {
    buffer_printf(error, "can't read %s: %s.", path, strerror(errno));
  }
  buffer_free(&text);
  buffer_free(&trouble);
  return state;
}

SaveTarget save_target(const char *path, const Journal *journal) {
  struct stat info;
  if (stat(path, &info) != 0) return file_exists(path) ? TARGET_NOT_A_SAVE : TARGET_FREE;
  if (S_ISDIR(info.st_mode)) return TARGET_NOT_A_SAVE;
  if (!S_ISREG(info.st_mode)) return TARGET_DEVICE;
  if (info.st_size == 0) return TARGET_FREE;
  Buffer text = {0}, trouble = {0};
  Journal there = {0};
  SaveTarget target = TARGET_NOT_A_SAVE;
  if (source_read_path(path, LIMIT_SAVE_BYTES, &text)) {
    source_decode(&text);
    if (text_begins(buffer_text(&text), SAVE_MAGIC)) target = TARGET_OTHER_SAVE;
    bool whole = save_parse(buffer_text(&text), text.length, &there, &trouble) == SAVE_WHOLE;
    if (whole && there.id == journal->id) target = TARGET_SAME_GAME;
  }
  journal_free(&there);
  buffer_free(&text);
  buffer_free(&trouble);
  return target;
}

static bool same_file(int fd, const char *path) {
  struct stat held, named;
  return fstat(fd, &held) == 0 && stat(path, &named) == 0 && held.st_dev == named.st_dev &&
         held.st_ino == named.st_ino;
}

bool save_is_at(const SaveFile *save, const char *path) {
  return save->path && same_file(save->fd, path);
}

static bool close_and_fail(int fd) {
  int cause = errno;
  close(fd);
  errno = cause;
  return false;
}

bool save_lock(SaveFile *save, const char *path) {
  int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (fd < 0) return false;
  // A file system without locks is no reason not to play.
  if (flock(fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return close_and_fail(fd);
  if (!same_file(fd, path)) { // its holder has just put a new file in its place
    errno = EWOULDBLOCK;
    return close_and_fail(fd);
  }
  *save = (SaveFile){.path = memory_string(path), .fd = fd};
  return true;
}

static void sync_folder(const char *folder) {
  int fd = open(folder, O_RDONLY | O_CLOEXEC);
  if (fd < 0) return;
  fsync(fd);
  close(fd);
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

// Returns the new file, open and locked, or -1.
static int write_whole(const char *path, const Buffer *text, bool replace) {
  char *real = file_real_path(path), *folder = file_folder(real);
  char *temporary = string_printf("%s/.typein-XXXXXX", folder);
  int fd = replace && access(real, W_OK) != 0 ? -1 : mkstemp(temporary);
  bool made = fd >= 0;
  if (made) {
    fcntl(fd, F_SETFD, FD_CLOEXEC);
    fchmod(fd, mode_for(real));
    flock(fd, LOCK_EX | LOCK_NB);
  }
  bool done = made && write_all(fd, buffer_text(text), text->length) && fsync(fd) == 0 &&
              put_in_place(temporary, real, replace);
  int cause = errno;
  if (made) unlink(temporary);
  if (made && !done) close(fd);
  if (done) sync_folder(folder);
  free(temporary);
  free(folder);
  free(real);
  errno = cause;
  return done ? fd : -1;
}

bool save_write(SaveFile *save, const char *path, const Journal *journal) {
  bool replace = file_exists(path);
  SaveFile old = {0}, fresh = {.fd = -1};
  if (replace && !save_is_at(save, path) && !save_lock(&old, path)) return false;
  Buffer text = {0};
  save_put_head(&text, journal, &fresh.cursor);
  save_put_news(&text, journal, &fresh.cursor);
  errno = EFBIG;
  if (text.length <= LIMIT_SAVE_BYTES) fresh.fd = write_whole(path, &text, replace);
  int cause = errno;
  if (fresh.fd >= 0) {
    fresh.path = memory_string(path);
    fresh.size = (off_t)text.length;
    save_close(save);
    *save = fresh;
  }
  buffer_free(&text);
  save_close(&old);
  errno = cause;
  return fresh.fd >= 0;
}

bool save_append(SaveFile *save, const Journal *journal) {
  Buffer news = {0};
  SaveCursor cursor = save->cursor;
  save_put_news(&news, journal, &cursor);
  errno = EFBIG;
  bool done = (size_t)save->size + news.length <= LIMIT_SAVE_BYTES &&
              write_all(save->fd, buffer_text(&news), news.length);
  int cause = errno;
  if (done) {
    save->cursor = cursor;
    save->size += (off_t)news.length;
  } else if (ftruncate(save->fd, save->size) != 0) {
    cause = errno; // what is left is a torn last line, which a reader drops
  }
  buffer_free(&news);
  errno = cause;
  return done;
}

char *save_back_up(const char *path) {
  Buffer text = {0};
  char *backup = NULL;
  int fd = -1;
  bool readable = source_read_path(path, LIMIT_SAVE_BYTES, &text);
  for (int n = 1; readable && n <= MOST_BACKUPS; n++) {
    free(backup);
    backup = n == 1 ? string_printf("%s.bak", path) : string_printf("%s.bak%d", path, n);
    errno = EEXIST;
    if (file_exists(backup)) continue;
    fd = write_whole(backup, &text, false);
    break;
  }
  int cause = errno;
  buffer_free(&text);
  if (fd >= 0 && close(fd) == 0) return backup;
  free(backup);
  errno = cause;
  return NULL;
}

void save_close(SaveFile *save) {
  if (!save->path) return;
  fsync(save->fd);
  close(save->fd);
  free(save->path);
  *save = (SaveFile){0};
}
