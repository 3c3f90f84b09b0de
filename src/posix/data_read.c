#include "posix/data_read.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "core/limits.h"
#include "core/memory.h"
#include "core/text.h"
#include "core/text_file.h"
#include "posix/files.h"

static void read_text(DataFile *file) {
  Buffer text = {0}, trouble = {0};
  size_t bad_line = 0;
  if (file_exists(file->path) && !file_is_regular(file->path)) {
    buffer_printf(&trouble, "%s is not a plain file.", file->path);
  } else if (!file_read(file->path, LIMIT_DATA_BYTES, &text)) {
    if (errno != EFBIG) buffer_printf(&trouble, "can't read %s: %s.", file->path, strerror(errno));
    if (!trouble.data) {
      buffer_printf(&trouble, "%s is over the limit of %ld KiB for a setting's file.", file->path,
                    LIMIT_DATA_BYTES / 1024);
    }
  } else if ((bad_line = text_file_tidy(&text))) {
    buffer_printf(&trouble, "%s ", file->path);
    text_file_refuse(&trouble, bad_line);
  }
  free(file->text);
  free(file->trouble);
  file->trouble = trouble.data;
  file->text = trouble.data ? NULL : memory_string(buffer_text(&text));
  buffer_free(&text);
}

static char *path_of(const char *folder, const char *name) {
  const char *home = getenv("HOME");
  if (home && text_begins(name, "~/")) return string_printf("%s%s", home, name + 1);
  char *real = file_real_path(folder);
  char *path = *name == '/' ? memory_string(name) : string_printf("%s/%s", real, name);
  free(real);
  return path;
}

// A single file may lie anywhere, as in a home folder, so the folders beside it are not its own.
static bool is_own(const Package *package, const char *folder, const DataFile *file) {
  const char *name = file->name + (text_begins(file->name, "./") ? 2 : 0);
  if (strchr("./~", *name) || strstr(name, "/.") || (!package->folder && strchr(name, '/')))
    return false;
  char *root = path_of(folder, ""), *real = file_real_path(file->path);
  const char *within = text_begins(real, root) ? real + strlen(root) - 1 : NULL;
  bool own = within && data_is_named(real) && !strstr(within, "/.") &&
             (package->folder || !strchr(within + 1, '/'));
  free(root);
  free(real);
  return own;
}

static void add_named(Package *package, const char *name, bool trusted) {
  if (!data_is_named(name) || data_find(&package->data, name)) return;
  char *folder = package->folder ? memory_string(package->path) : file_folder(package->path);
  DataFile *file = data_add(&package->data, name);
  file->path = path_of(folder, name);
  if (trusted || is_own(package, folder, file)) {
    read_text(file);
  } else {
    file->trouble = string_printf(
        "%s is out of reach: a script may name only a file that lies %s, and is not hidden or a "
        "link to another place. Copy it there.",
        name, package->folder ? "in its own folder" : "right beside it");
  }
  free(folder);
}

// A line that is commented out names nothing.
static void add_all_named(Package *package, const char *text, bool trusted) {
  for (const char *at = text; *at && package->data.count < LIMIT_DATA_FILES; at += !!*at) {
    at += strspn(at, " \t");
    const char *end = at + strcspn(at, "\n");
    for (at = text_begins(at, "--") ? end : at; (at += strcspn(at, "@\n")) < end;) {
      bool opens = at > text && strchr("\"'[", at[-1]);
      const char *ends = !opens ? "" : at[-1] == '"' ? "\"\n" : at[-1] == '[' ? "]\n" : "'\n";
      size_t length = opens ? strcspn(at + 1, ends) : 0;
      char *name = memory_copy(at + 1, length);
      if (package->data.count < LIMIT_DATA_FILES) add_named(package, name, trusted);
      free(name);
      at += 1 + length;
    }
  }
}

static bool may_name_any(const char *text) {
  for (const char *at = text; (at = strchr(at, '@')); at++) {
    if (at > text && (at[-1] == '"' || at[-1] == '\'' || at[-1] == '[')) return true;
  }
  return false;
}

static void read_for(Package *package, bool trusted) {
  for (size_t i = 0; i < package->count; i++) {
    const char *text = package->files[i].text;
    if (may_name_any(text)) add_all_named(package, text, trusted);
  }
}

void data_read_for_script(Package *package) {
  read_for(package, false);
}

void data_read_for_config(Package *package) {
  read_for(package, true);
}

void data_read_for_words(Setup *setup, const char *folder) {
  data_free(&setup->data);
  for (size_t i = 0; i < setup->words.count; i++) {
    char *name = word_file(setup->words.items[i]);
    if (name && !data_find(&setup->data, name) && setup->data.count < LIMIT_DATA_FILES) {
      DataFile *file = data_add(&setup->data, name);
      file->path = path_of(folder ? folder : ".", name);
      read_text(file);
    }
    free(name);
  }
}

bool data_read_again(DataFile *file) {
  bool there = file->path && data_is_named(file->path) && file_exists(file->path);
  if (there) read_text(file);
  return there;
}
