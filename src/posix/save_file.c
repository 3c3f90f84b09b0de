#include "posix/save_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/limits.h"
#include "core/memory.h"
#include "core/text.h"
#include "core/text_file.h"
#include "posix/files.h"
#include "posix/whole_file.h"

enum { MOST_BACKUPS = 1000 };

SaveState save_read(const char *path, Journal *journal, Buffer *error) {
  return save_read_as(path, path, journal, error);
}

SaveState save_read_as(const char *path, const char *name, Journal *journal, Buffer *error) {
  Buffer text = {0}, trouble = {0};
  SaveState state = SAVE_UNREADABLE;
  if (file_read(path, LIMIT_SAVE_BYTES, &text)) {
    size_t bad_line = text_file_tidy(&text); // which is no trouble if it is only torn
    state = save_parse(buffer_text(&text), text.length, journal, &trouble);
    if (state != SAVE_WHOLE) buffer_printf(error, "%s %s", name, buffer_text(&trouble));
    if (state != SAVE_WHOLE && bad_line) {
      buffer_put(error, " It ");
      text_file_refuse(error, bad_line);
    }
  } else if (errno == EFBIG) {
    buffer_printf(error, "%s is over the limit of %ld MiB for a save.", name,
                  LIMIT_SAVE_BYTES / MIB);
  } else {
    buffer_printf(error, "can't read %s: %s.", name, strerror(errno));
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
  if (file_read(path, LIMIT_SAVE_BYTES, &text)) {
    text_file_tidy(&text);
    if (text_begins(buffer_text(&text), SAVE_MAGIC)) target = TARGET_OTHER_SAVE;
    bool whole = save_parse(buffer_text(&text), text.length, &there, &trouble) == SAVE_WHOLE;
    if (whole && there.id == journal->id)
      target = journal_leads_to(&there, journal) ? TARGET_SAME_GAME : TARGET_OTHER_TURNS;
  }
  journal_free(&there);
  buffer_free(&text);
  buffer_free(&trouble);
  return target;
}

bool save_is_at(const SaveFile *save, const char *path) {
  return save->path && whole_file_is_at(save->fd, path);
}

bool save_is_intact(const SaveFile *save) {
  struct stat info;
  return save_is_at(save, save->path) && fstat(save->fd, &info) == 0 && info.st_size == save->size;
}

bool save_lock(SaveFile *save, const char *path) {
  int fd = whole_file_lock(path);
  if (fd >= 0) *save = (SaveFile){.path = memory_string(path), .fd = fd};
  return fd >= 0;
}

bool save_write(SaveFile *save, const char *path, const Journal *journal) {
  bool replace = file_exists(path);
  SaveFile old = {0}, fresh = {.fd = -1};
  if (replace && !save_is_at(save, path) && !save_lock(&old, path)) return false;
  Buffer text = {0};
  save_put_head(&text, journal, &fresh.cursor);
  save_put_news(&text, journal, &fresh.cursor);
  errno = EFBIG;
  if (text.length <= LIMIT_SAVE_BYTES) fresh.fd = whole_file_write(path, &text, replace);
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
              file_write(save->fd, buffer_text(&news), news.length);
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
  bool readable = file_read(path, LIMIT_SAVE_BYTES, &text);
  for (int n = 1; readable && n <= MOST_BACKUPS; n++) {
    free(backup);
    backup = n == 1 ? string_printf("%s.bak", path) : string_printf("%s.bak%d", path, n);
    errno = EEXIST;
    if (file_exists(backup)) continue;
    fd = whole_file_write(backup, &text, false);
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
