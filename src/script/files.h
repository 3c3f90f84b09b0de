// Small questions about paths and folders, for this layer and those above it.
#ifndef TYPEIN_SCRIPT_FILES_H
#define TYPEIN_SCRIPT_FILES_H

#include <stdbool.h>

#include "core/buffer.h"

bool file_exists(const char *path); // a dangling link too
bool file_is_regular(const char *path);
bool file_is_folder(const char *path);

typedef enum { FILE_OTHER, FILE_REGULAR, FILE_FOLDER, FILE_LINK } FileKind;

FileKind file_kind(const char *path); // of a link itself, not of what it leads to

// Adds the names in `folder`, sorted, without hidden ones. A missing folder has none.
void file_list(const char *folder, Strings *names);

// The caller frees these.
char *file_folder(const char *path);
char *file_real_path(const char *path); // `path` itself if it can't be resolved

// Makes `folder` and its parents. False with errno set.
bool file_make_folder(const char *folder, unsigned mode);

#endif
