// A page of the menu, which is put together before it is shown so that it can fit a small screen.
// A Page starts as {0}.
#ifndef TYPEIN_MENU_PAGE_H
#define TYPEIN_MENU_PAGE_H

#include "front/screen.h"

enum { PAGE_COLUMNS = 80, PAGE_ROWS = 24 };

typedef struct {
  Strings lines; // an empty one is a gap, which is shown only if there is room
  size_t rows;   // that the others take
} Page;

size_t page_rows_of(const char *text);
void page_add(Page *page, const char *format, ...) PRINTF_LIKE(2);
void page_gap(Page *page);
void page_show(Page *page, Screen *screen, size_t rows_to_follow); // and frees it

// Adds as much of a plain sentence as fits, with "..." after a clause or a word if that is not all.
void page_put_brief(Buffer *out, const char *text, size_t columns);

#endif
