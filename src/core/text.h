// Text for people: styles, cleaning, measuring, wrapping and comparing.
#ifndef TYPEIN_CORE_TEXT_H
#define TYPEIN_CORE_TEXT_H

#include <stdbool.h>

#include "core/buffer.h"

// A style travels inside a string as one marker byte, until a front turns it into colour or
// drops it. scripts/lib/text/style.lua gives scripts the same markers by name.
#define STYLE_END "\x10"
#define STYLE_STRONG "\x11"
#define STYLE_FAINT "\x12"
#define STYLE_GOOD "\x13"
#define STYLE_DANGER "\x14"
#define STYLE_WARNING "\x15"
#define STYLE_ACCENT "\x16"

bool text_is_style(char byte);

// A pick, which is a part of a picture that types a line, travels as 0x17, that line, its text and
// 0x18. The line is in base 4, with 0x1c to 0x1f for digits: so it too is all markers, which take
// no room, and which no search of the text finds.
bool text_is_pick(char byte);

// Adds `text` as valid UTF-8 in which a newline and, if wanted, style markers are the only
// control characters. Picks leave their text, a tab becomes a space, and the others become '?'.
void text_clean(Buffer *out, const char *text, size_t length, bool styles);
void text_clean_picture(Buffer *out, const char *text); // with its styles and its picks

size_t text_columns(const char *text, size_t length);

// Adds clean `text` broken at spaces into lines of at most `width` columns. A broken line hangs
// under its own indent, or under its last column if it is a row of a table.
void text_wrap(Buffer *out, const char *text, size_t width);

char text_lower(char byte);                            // ASCII only, whatever the locale
bool text_same(const char *a, const char *b);          // without regard to case
bool text_begins(const char *text, const char *start); // without regard to case
bool text_ends(const char *text, const char *end);
const char *text_trim(const char *text, size_t *length);
const char *text_line(const char *text, int number, size_t *length); // from 1; or NULL

// How many slips of the finger turn `a` into `b`, or -1 if too many for it to be a misspelling.
int text_slips(const char *a, const char *b);

const char *text_nearest(const char *word, const Strings *names); // or NULL if none is near

// Adds ` Did you mean "NAME"?` for the nearest of `names`, if one is near.
void text_suggest(Buffer *out, const char *word, const Strings *names);

#endif
