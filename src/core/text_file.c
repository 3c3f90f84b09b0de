#include "core/text_file.h"

#include <string.h>

#include "core/utf8.h"

static bool is_text(const char *bytes, size_t length) {
  return !memchr(bytes, '\0', length) && utf8_valid(bytes, length);
}

static size_t first_bad_line(const char *line, const char *end) {
  for (size_t number = 1;; number++) {
    const char *newline = memchr(line, '\n', (size_t)(end - line));
    if (!newline || !is_text(line, (size_t)(newline - line))) return number;
    line = newline + 1;
  }
}

static void make_plain(Buffer *text, size_t from) {
  size_t kept = 0;
  for (; from < text->length; from++) {
    char byte = text->data[from];
    if (byte == '\r' && text->data[from + 1] == '\n') continue;
    text->data[kept++] = (char)(byte == '\r' ? '\n' : byte);
  }
  buffer_cut(text, kept);
}

size_t text_file_tidy(Buffer *text) {
  if (text->length == 0) return 0;
  size_t mark = strncmp(text->data, UTF8_BOM, 3) == 0 ? 3 : 0;
  if (mark || memchr(text->data, '\r', text->length)) make_plain(text, mark);
  if (is_text(text->data, text->length)) return 0;
  return first_bad_line(text->data, text->data + text->length);
}

bool text_file_refuse(Buffer *out, size_t line) {
  return buffer_fail(out, "is not UTF-8 text, at line %zu: save it as UTF-8.", line);
}
