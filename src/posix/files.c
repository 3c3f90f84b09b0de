#include "posix/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/memory.h"

bool file_exists(const char *path) {
  struct stat info;
  return lstat(path, &info) == 0;
}

bool file_is_regular(const char *path) {
  struct stat info;
  return stat(path, &info) == 0 && S_ISREG(info.st_mode);
}

bool file_is_folder(const char *path) {
  struct stat info;
  return stat(path, &info) == 0 && S_ISDIR(info.st_mode);
}

bool file_lies_in(const char *path, const char *folder) {
  char *real = file_real_path(path), *root = file_real_path(folder);
  size_t length = strcmp(root, "/") == 0 ? 0 : strlen(root);
  bool inside =
      strncmp(real, root, length) == 0 && real[length] == '/' && !strstr(real + length, "/.");
  free(real);
  free(root);
  return inside;
}

FileKind file_kind(const char *path) {
  struct stat info;
  if (lstat(path, &info) != 0) return FILE_OTHER;
  if (S_ISLNK(info.st_mode)) return FILE_LINK;
  return S_ISREG(info.st_mode) ? FILE_REGULAR : S_ISDIR(info.st_mode) ? FILE_FOLDER : FILE_OTHER;
}

static bool list(const char *folder, Strings *names, bool hidden) {
  DIR *listing = opendir(folder);
  if (!listing && errno == ENOMEM) memory_fail();
  if (!listing) return false;
  for (struct dirent *entry; (entry = readdir(listing));) {
    const char *name = entry->d_name;
    if (hidden ? strcmp(name, ".") != 0 && strcmp(name, "..") != 0 : *name != '.')
      strings_add(names, name);
  }
  closedir(listing);
  strings_sort(names);
  return true;
}

void file_list(const char *folder, Strings *names) {
  list(folder, names, false);
}

bool file_list_all(const char *folder, Strings *names) {
  return list(folder, names, true);
}

char *file_folder(const char *path) {
  const char *slash = strrchr(path, '/');
  if (!slash) return memory_string(".");
  return memory_copy(path, slash == path ? 1 : (size_t)(slash - path));
}

char *file_real_path(const char *path) {
  char *real = realpath(path, NULL);
  if (!real && errno == ENOMEM) memory_fail();
  return real ? real : memory_string(path);
}

bool file_make_folder(const char *folder, unsigned mode) {
  if (mkdir(folder, (mode_t)mode) == 0 || errno == EEXIST) return true;
  if (errno != ENOENT) return false;
  char *parent = file_folder(folder);
  bool made = strcmp(parent, folder) != 0 && file_make_folder(parent, mode);
  free(parent);
  return made && (mkdir(folder, (mode_t)mode) == 0 || errno == EEXIST);
}

bool file_read_open(int fd, size_t limit, Buffer *out) {
  char chunk[16384];
  for (buffer_put(out, "");;) {
    ssize_t got = read(fd, chunk, sizeof chunk);
    if (got == 0) return true;
    if (got < 0 && errno != EINTR) return false;
    if (got > 0) buffer_add(out, chunk, (size_t)got);
    if (out->length > limit) {
      errno = EFBIG;
      return false;
    }
  }
}

bool file_read(const char *path, size_t limit, Buffer *out) {
  int fd = open(path, O_RDONLY | O_CLOEXEC);
  if (fd < 0) return false;
  bool ok = file_read_open(fd, limit, out);
  int cause = errno;
  close(fd);
  errno = cause;
  return ok;
}

bool file_write(int fd, const char *bytes, size_t length) {
  while (length > 0) {
    ssize_t done = write(fd, bytes, length);
    if (done < 0 && errno == EINTR) continue;
    if (done < 0) return false;
    bytes += done;
    length -= (size_t)done;
  }
  return true;
}

// Each is opened the wrong way round, so that using it fails as it would have.
void file_reserve_standard_streams(void) {
  for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
    if (fcntl(fd, F_GETFD) < 0) open("/dev/null", fd == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}
