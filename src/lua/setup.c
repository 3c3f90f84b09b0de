#include "lua/setup.h"

#include <stdlib.h>
#include <string.h>

#include "core/hash.h"
#include "core/memory.h"
#include "core/text.h"

void package_begin(Package *package, const char *given, const char *path, bool folder) {
  *package = (Package){memory_string(given), memory_string(path), .folder = folder};
}

SourceFile *package_add(Package *package, const char *name, const char *text) {
  package->files =
      memory_grow(package->files, package->count, &package->capacity, sizeof(SourceFile));
  package->files[package->count] = (SourceFile){memory_string(name), memory_string(text), NULL};
  return &package->files[package->count++];
}

const SourceFile *package_find(const Package *package, const char *name) {
  for (size_t i = 0; i < package->count; i++) {
    if (strcmp(package->files[i].name, name) == 0) return &package->files[i];
  }
  return NULL;
}

bool package_mentions(const Package *package, const char *word) {
  for (size_t i = 0; i < package->count; i++) {
    if (strstr(package->files[i].text, word)) return true;
  }
  return false;
}

char *package_name(const Package *package) {
  const char *slash = strrchr(package->path, '/');
  const char *name = slash ? slash + 1 : package->path;
  return memory_copy(name, strlen(name) - (text_ends(name, ".lua") ? 4 : 0));
}

void package_copy(Package *copy, const Package *package) {
  *copy = (Package){0};
  if (package->count == 0) return;
  package_begin(copy, package->given, package->path, package->folder);
  if (package->full_path) copy->full_path = memory_string(package->full_path);
  for (size_t i = 0; i < package->count; i++) {
    const SourceFile *file = &package->files[i];
    package_add(copy, file->name, file->text)->path = file->path ? memory_string(file->path) : NULL;
  }
  copy->needed = package->needed;
  data_copy(&copy->data, &package->data);
}

void package_free(Package *package) {
  for (size_t i = 0; i < package->count; i++) {
    free(package->files[i].name);
    free(package->files[i].text);
    free(package->files[i].path);
  }
  data_free(&package->data);
  free(package->files);
  free(package->given);
  free(package->path);
  free(package->full_path);
  *package = (Package){0};
}

Package *setup_add_mod(Setup *setup) {
  setup->mods = memory_grow(setup->mods, setup->mod_count, &setup->mod_capacity, sizeof(Package));
  setup->mods[setup->mod_count] = (Package){0};
  return &setup->mods[setup->mod_count++];
}

void setup_copy(Setup *copy, const Setup *setup) {
  *copy = (Setup){.classic = setup->classic, .save_version = setup->save_version};
  package_copy(&copy->game, &setup->game);
  package_copy(&copy->config, &setup->config);
  package_copy(&copy->bot, &setup->bot);
  for (size_t i = 0; i < setup->mod_count; i++) package_copy(setup_add_mod(copy), &setup->mods[i]);
  strings_extend(&copy->words, &setup->words);
  data_copy(&copy->data, &setup->data);
}

void setup_free(Setup *setup) {
  package_free(&setup->game);
  package_free(&setup->config);
  package_free(&setup->bot);
  for (size_t i = 0; i < setup->mod_count; i++) package_free(&setup->mods[i]);
  free(setup->mods);
  strings_free(&setup->words);
  data_free(&setup->data);
  *setup = (Setup){0};
}

bool setup_is_path(const char *given) {
  return strchr(given, '/') || text_ends(given, ".lua") || strcmp(given, ".") == 0;
}

static uint64_t hash_package(uint64_t hash, const Package *package) {
  for (size_t i = 0; i < package->count; i++) hash = hash_text(hash, package->files[i].text);
  return data_hash(hash, &package->data, NULL);
}

uint64_t setup_hash(const Setup *setup, bool with_game) {
  uint64_t hash = with_game ? hash_package(HASH_START, &setup->game) : HASH_START;
  for (size_t i = 0; i < setup->mod_count; i++) hash = hash_package(hash, &setup->mods[i]);
  return data_hash(hash, &setup->data, NULL);
}

void words_set(Strings *words, const char *word) {
  size_t key = strcspn(word, "=") + 1, kept = 0;
  for (size_t i = 0; i < words->count; i++) {
    char *old = words->items[i];
    if (strncmp(old, word, key) == 0) {
      free(old);
    } else {
      words->items[kept++] = old;
    }
  }
  words->count = kept;
  strings_add(words, word);
}

static bool merges(const char *word) {
  const char *value = word + strcspn(word, "=");
  return *value && value[1 + strspn(value + 1, " ")] == '{' && strchr(value + 1, '=');
}

const char *words_rival(const Strings *words, const char *word) {
  char *key = memory_copy(word, strcspn(word, "="));
  const char *rival = NULL;
  for (size_t i = 0; !rival && !merges(word) && i < words->count; i++) {
    char *other = memory_copy(words->items[i], strcspn(words->items[i], "="));
    bool same = strchr(key, '.') ? strcmp(key, other) == 0 : text_same(key, other);
    if (same && !merges(words->items[i])) rival = words->items[i];
    free(other);
  }
  free(key);
  return rival;
}

char *word_file(const char *word) {
  const char *value = word + strcspn(word, "=");
  value += !!*value;
  size_t length = strlen(value);
  value = text_trim(value, &length);
  char *name = length > 0 && *value == '@' ? memory_copy(value + 1, length - 1) : NULL;
  if (name && data_is_named(name)) return name;
  free(name);
  return NULL;
}
