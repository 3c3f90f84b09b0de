#include "lua/data_files.h"

#include <string.h>

#include "core/buffer.h"
#include "core/hash.h"
#include "core/memory.h"
#include "core/text.h"

bool data_is_named(const char *name) {
  static const char *const ENDINGS[] = {".txt", ".dot", ".gv", ".csv", ".tsv"};
  const char *ending = strrchr(name, '.');
  for (size_t i = 0; ending && i < COUNT_OF(ENDINGS); i++) {
    if (text_same(ending, ENDINGS[i])) return true;
  }
  return false;
}

DataFile *data_add(DataFiles *files, const char *name) {
  files->items = memory_grow(files->items, files->count, &files->capacity, sizeof(DataFile));
  files->items[files->count] = (DataFile){.name = memory_string(name)};
  return &files->items[files->count++];
}

DataFile *data_find(const DataFiles *files, const char *name) {
  for (size_t i = 0; i < files->count; i++) {
    if (strcmp(files->items[i].name, name) == 0) return &files->items[i];
  }
  return NULL;
}

static char *copy_of(const char *text) {
  return text ? memory_string(text) : NULL;
}

void data_copy(DataFiles *copy, const DataFiles *files) {
  for (size_t i = 0; i < files->count; i++) {
    const DataFile *file = &files->items[i];
    DataFile *twin = data_add(copy, file->name);
    *twin =
        (DataFile){twin->name, copy_of(file->path), copy_of(file->text), copy_of(file->trouble)};
  }
}

void data_free(DataFiles *files) {
  for (size_t i = 0; i < files->count; i++) {
    free(files->items[i].name);
    free(files->items[i].path);
    free(files->items[i].text);
    free(files->items[i].trouble);
  }
  free(files->items);
  *files = (DataFiles){0};
}

bool data_is_wanted(const DataFile *file, const char *lua) {
  char *quoted = string_printf("\"@%s\"", file->name);
  bool wanted = file->text && (!lua || strstr(lua, quoted));
  free(quoted);
  return wanted;
}

uint64_t data_hash(uint64_t hash, const DataFiles *files, const char *lua) {
  for (size_t i = 0; i < files->count; i++) {
    if (data_is_wanted(&files->items[i], lua)) hash = hash_text(hash, files->items[i].text);
  }
  return hash;
}
