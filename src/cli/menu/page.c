#include "cli/menu/page.h"

#include <string.h>

#include "core/text.h"

#define MORE "..."

size_t page_rows_of(const char *text) {
  Buffer clean = {0}, wrapped = {0};
  text_clean(&clean, text, strlen(text), false);
  text_wrap(&wrapped, buffer_text(&clean), PAGE_COLUMNS);
  size_t rows = 1;
  for (const char *at = buffer_text(&wrapped); *at; at++) rows += *at == '\n';
  buffer_free(&clean);
  buffer_free(&wrapped);
  return rows;
}

void page_add(Page *page, const char *format, ...) {
  Buffer text = {0};
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(&text, format, arguments);
  va_end(arguments);
  page->rows += page_rows_of(buffer_text(&text));
  strings_adopt(&page->lines, buffer_take(&text));
}

void page_gap(Page *page) {
  strings_add(&page->lines, "");
}

// The gaps at the top are the first to go.
void page_show(Page *page, Screen *screen, size_t rows_to_follow) {
  size_t rows = page->rows + rows_to_follow, height = screen_height(screen);
  for (size_t i = 0; i < page->lines.count; i++) rows += !*page->lines.items[i];
  for (size_t i = 0; i < page->lines.count; i++) {
    if (!*page->lines.items[i] && rows > height) {
      rows--;
    } else {
      screen_put(screen, page->lines.items[i], LAYOUT_PROSE);
    }
  }
  strings_free(&page->lines);
}

void page_put_brief(Buffer *out, const char *text, size_t columns) {
  size_t clause = 0, word = 0;
  for (size_t at = 0; text_columns(text, at) <= columns; at += 1 + strcspn(text + at + 1, " ")) {
    if (!text[at]) {
      buffer_put(out, text);
      return;
    }
    if (text_columns(text, at) + strlen(MORE) > columns) continue;
    word = at;
    if (at > columns / 2 && strchr(",:;", text[at - 1])) clause = at - 1;
  }
  buffer_add(out, text, clause ? clause : word);
  buffer_put(out, MORE);
}
