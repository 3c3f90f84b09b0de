#include "core/buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

static char *reserve(Buffer *buffer, size_t more) {
  buffer->data = memory_grow(buffer->data, buffer->length + more, &buffer->capacity, 1);
  return buffer->data + buffer->length;
}

void buffer_add(Buffer *buffer, const char *bytes, size_t length) {
  memcpy(reserve(buffer, length), bytes, length);
  buffer->length += length;
  buffer->data[buffer->length] = '\0';
}

void buffer_put(Buffer *buffer, const char *text) {
  buffer_add(buffer, text, strlen(text));
}

void buffer_char(Buffer *buffer, char byte) {
  buffer_add(buffer, &byte, 1);
}

void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) {
  char small[256];
  va_list first;
  va_copy(first, arguments);
  int needed = vsnprintf(small, sizeof small, format, first);
  va_end(first);
  if (needed < 0) memory_fail();
  size_t length = (size_t)needed;
  if (length < sizeof small) {
    buffer_add(buffer, small, length);
    return;
  }
  vsnprintf(reserve(buffer, length), length + 1, format, arguments);
  buffer->length += length;
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(buffer, format, arguments);
  va_end(arguments);
}

bool buffer_fail(Buffer *buffer, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(buffer, format, arguments);
  va_end(arguments);
  return false;
}

char *string_printf(const char *format, ...) {
  Buffer buffer = {0};
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(&buffer, format, arguments);
  va_end(arguments);
  return buffer_take(&buffer);
}

void buffer_cut(Buffer *buffer, size_t length) {
  if (length >= buffer->length) return;
  buffer->length = length;
  buffer->data[length] = '\0';
}

void buffer_set(Buffer *buffer, const char *text) {
  buffer_cut(buffer, 0);
  buffer_put(buffer, text);
}

const char *buffer_text(const Buffer *buffer) {
  return buffer->data ? buffer->data : "";
}

char *buffer_take(Buffer *buffer) {
  char *text = buffer->data ? buffer->data : memory_string("");
  *buffer = (Buffer){0};
  return text;
}

void buffer_free(Buffer *buffer) {
  free(buffer->data);
  *buffer = (Buffer){0};
}

void strings_adopt(Strings *strings, char *text) {
  strings->items = memory_grow(strings->items, strings->count, &strings->capacity, sizeof(char *));
  strings->items[strings->count++] = text;
}

void strings_add(Strings *strings, const char *text) {
  strings_adopt(strings, memory_string(text));
}

void strings_extend(Strings *strings, const Strings *more) {
  for (size_t i = 0; i < more->count; i++) strings_add(strings, more->items[i]);
}

bool strings_has(const Strings *strings, const char *text) {
  for (size_t i = 0; i < strings->count; i++) {
    if (strcmp(strings->items[i], text) == 0) return true;
  }
  return false;
}

static int compare_strings(const void *a, const void *b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

void strings_sort(Strings *strings) {
  if (strings->count > 1) qsort(strings->items, strings->count, sizeof(char *), compare_strings);
}

void strings_free(Strings *strings) {
  for (size_t i = 0; i < strings->count; i++) free(strings->items[i]);
  free(strings->items);
  *strings = (Strings){0};
}
