#include "core/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static void (*on_failure)(void);

void memory_on_failure(void (*handler)(void)) {
  on_failure = handler;
}

void memory_fail(void) {
  if (on_failure) on_failure();
  abort();
}

void *memory_zeroed(size_t count, size_t size) {
  void *block = calloc(count ? count : 1, size);
  if (!block) memory_fail();
  return block;
}

void *memory_resize(void *block, size_t count, size_t size) {
  if (count > SIZE_MAX / size) memory_fail();
  block = realloc(block, count ? count * size : 1);
  if (!block) memory_fail();
  return block;
}

char *memory_copy(const char *text, size_t length) {
  char *copy = memory_resize(NULL, length + 1, 1);
  memcpy(copy, text, length);
  copy[length] = '\0';
  return copy;
}

char *memory_string(const char *text) {
  return memory_copy(text, strlen(text));
}

void *memory_grow(void *items, size_t count, size_t *capacity, size_t size) {
  if (count < *capacity) return items;
  *capacity = count < 8 ? 16 : count * 2;
  return memory_resize(items, *capacity, size);
}
