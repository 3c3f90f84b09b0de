// Text that grows, and a list of strings. Both start as {0} and own what they hold.
#ifndef TYPEIN_CORE_BUFFER_H
#define TYPEIN_CORE_BUFFER_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))

typedef struct {
  char *data; // ends in a zero byte once anything is added
  size_t length, capacity;
} Buffer;

void buffer_add(Buffer *buffer, const char *bytes, size_t length);
void buffer_put(Buffer *buffer, const char *text);
void buffer_char(Buffer *buffer, char byte);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments);
void buffer_cut(Buffer *buffer, size_t length);
void buffer_set(Buffer *buffer, const char *text);
const char *buffer_text(const Buffer *buffer); // never NULL
char *buffer_take(Buffer *buffer);             // the caller frees it; the buffer is left empty
void buffer_free(Buffer *buffer);

// Adds a message and returns false, for `return buffer_fail(error, ...)`.
bool buffer_fail(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);

// A new string, which the caller frees.
char *string_printf(const char *format, ...) PRINTF_LIKE(1);

typedef struct {
  char **items;
  size_t count, capacity;
} Strings;

void strings_add(Strings *strings, const char *text);
void strings_adopt(Strings *strings, char *text);
void strings_extend(Strings *strings, const Strings *more);
bool strings_has(const Strings *strings, const char *text);
void strings_sort(Strings *strings);
void strings_free(Strings *strings);

#endif
