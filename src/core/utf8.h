// UTF-8, without the locale: the same answers on every machine.
#ifndef TYPEIN_CORE_UTF8_H
#define TYPEIN_CORE_UTF8_H

#include <stdbool.h>
#include <stdint.h>

#include "core/buffer.h"

#define UTF8_BOM "\xef\xbb\xbf"
#define UTF8_INVALID UINT32_MAX
#define UTF8_REPLACEMENT 0xfffd

// Reads one character at `*at` (before `end`) and steps over it. A bad byte is UTF8_INVALID.
uint32_t utf8_next(const char **at, const char *end);
void utf8_put(Buffer *out, uint32_t code);
bool utf8_valid(const char *text, size_t length);

// The columns that a character takes on a terminal: 0, 1 or 2.
int utf8_columns(uint32_t code);

// True for what a terminal would obey and not show: control codes and direction overrides.
bool utf8_is_control(uint32_t code);

#endif
