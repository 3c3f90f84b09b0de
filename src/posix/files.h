// Files and folders: small questions about them, and reading and writing them whole.
#ifndef TYPEIN_POSIX_FILES_H
#define TYPEIN_POSIX_FILES_H

#include <stdbool.h>

#include "core/buffer.h"

bool file_exists(const char *path); // a dangling link too
bool file_is_regular(const char *path);
bool file_is_folder(const char *path);

// Whether `path` leads to something below `folder`, and not by a hidden name, whatever its links.
bool file_lies_in(const char *path, const char *folder);

typedef enum { FILE_OTHER, FILE_REGULAR, FILE_FOLDER, FILE_LINK } FileKind;

FileKind file_kind(const char *path); // of a link itself, not of what it leads to

// Adds the names in `folder`, sorted, without hidden ones. A missing folder has none.
void file_list(const char *folder, Strings *names);
bool file_list_all(const char *folder, Strings *names); // hidden ones too; false with errno set

// The caller frees these.
char *file_folder(const char *path);
char *file_real_path(const char *path); // `path` itself if it can't be resolved

// Makes `folder` and its parents. False with errno set.
bool file_make_folder(const char *folder, unsigned mode);

// These add all that there is to `out`. False with errno set, to EFBIG if that is over `limit`.
bool file_read(const char *path, size_t limit, Buffer *out);
bool file_read_open(int fd, size_t limit, Buffer *out);

bool file_write(int fd, const char *bytes, size_t length); // false with errno set

// If one of the three is closed, the next file to be opened would take its place and its output.
void file_reserve_standard_streams(void);

#endif
