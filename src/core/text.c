#include "core/text.h"

#include <string.h>

#include "core/utf8.h"

bool text_is_style(char byte) {
  return byte >= STYLE_END[0] && byte <= STYLE_ACCENT[0];
}

bool text_is_pick(char byte) {
  return byte == 0x17 || byte == 0x18 || (byte >= 0x1c && byte <= 0x1f);
}

static void clean(Buffer *out, const char *text, size_t length, bool styles, bool picks) {
  const char *end = text + length;
  while (text < end) {
    const char *start = text;
    while (text < end && ((*text >= ' ' && *text < 0x7f) || *text == '\n')) text++;
    buffer_add(out, start, (size_t)(text - start));
    if (text == end) break;
    char byte = *text;
    uint32_t code = utf8_next(&text, end);
    if (text_is_style(byte)) {
      if (styles) buffer_char(out, byte);
    } else if (text_is_pick(byte)) {
      if (picks) buffer_char(out, byte);
    } else if (code == '\t') {
      buffer_char(out, ' ');
    } else if (code != '\r' || text == end || *text != '\n') {
      utf8_put(out, utf8_is_control(code) ? '?' : code);
    }
  }
}

void text_clean(Buffer *out, const char *text, size_t length, bool styles) {
  clean(out, text, length, styles, false);
}

void text_clean_picture(Buffer *out, const char *text) {
  clean(out, text, strlen(text), true, true);
}

size_t text_columns(const char *text, size_t length) {
  size_t columns = 0;
  for (const char *end = text + length; text < end;) {
    columns += (size_t)utf8_columns(utf8_next(&text, end));
  }
  return columns;
}

static size_t hanging_indent(const char *line, const char *end, size_t width) {
  size_t indent = 0;
  for (const char *at = line; at + 2 < end && (size_t)(at - line) < width; at++) {
    if (at[0] != ' ' || at[1] != ' ' || at[2] == ' ') continue;
    size_t column = text_columns(line, (size_t)(at + 2 - line));
    if (column <= width / 2) indent = column;
  }
  return indent;
}

// Where to break so that the part before takes at most `room` columns: after the last whole word
// or, failing that, after the last character that fits.
static const char *break_point(const char *line, const char *end, size_t room) {
  const char *after_word = NULL;
  size_t columns = 0;
  for (const char *at = line; at < end;) {
    const char *here = at;
    if (*here == ' ' && here > line && here[-1] != ' ') after_word = here;
    columns += (size_t)utf8_columns(utf8_next(&at, end));
    if (columns > room && here > line) return after_word ? after_word : here;
  }
  return end;
}

static void wrap_line(Buffer *out, const char *line, const char *end, size_t width) {
  size_t indent = hanging_indent(line, end, width);
  for (size_t room = width;; room = width - indent) {
    const char *cut = break_point(line, end, room);
    buffer_add(out, line, (size_t)(cut - line));
    for (line = cut; line < end && *line == ' ';) line++;
    if (line == end) return;
    buffer_printf(out, "\n%*s", (int)indent, "");
  }
}

void text_wrap(Buffer *out, const char *text, size_t width) {
  for (;;) {
    const char *end = text + strcspn(text, "\n");
    wrap_line(out, text, end, width);
    if (!*end) return;
    buffer_char(out, '\n');
    text = end + 1;
  }
}

char text_lower(char byte) {
  return (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
}

bool text_begins(const char *text, const char *start) {
  for (; *start; text++, start++) {
    if (text_lower(*text) != text_lower(*start)) return false;
  }
  return true;
}

bool text_same(const char *a, const char *b) {
  return text_begins(a, b) && a[strlen(b)] == '\0';
}

bool text_ends(const char *text, const char *end) {
  size_t length = strlen(text), tail = strlen(end);
  return length >= tail && strcmp(text + length - tail, end) == 0;
}

static bool is_blank(char byte) {
  return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

const char *text_trim(const char *text, size_t *length) {
  while (*length > 0 && is_blank(text[*length - 1])) --*length;
  for (; *length > 0 && is_blank(*text); text++) --*length;
  return text;
}

static int smaller(int a, int b) {
  return a < b ? a : b;
}

// The edit distance, with a swap of two neighbours as one slip.
int text_slips(const char *a, const char *b) {
  enum { LONGEST = 40 };
  size_t length_a = strlen(a), length_b = strlen(b);
  if (length_a > LONGEST || length_b > LONGEST) return -1;
  int cost[LONGEST + 1][LONGEST + 1] = {{0}};
  for (size_t i = 0; i <= length_a; i++) {
    for (size_t j = 0; j <= length_b; j++) {
      if (i == 0 || j == 0) {
        cost[i][j] = (int)(i + j);
        continue;
      }
      int best = cost[i - 1][j - 1] + (text_lower(a[i - 1]) != text_lower(b[j - 1]));
      best = smaller(best, smaller(cost[i - 1][j], cost[i][j - 1]) + 1);
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        best = smaller(best, cost[i - 2][j - 2] + 1);
      }
      cost[i][j] = best;
    }
  }
  int slips = cost[length_a][length_b];
  bool begun = length_a >= 3 && length_b >= 3 && (text_begins(a, b) || text_begins(b, a));
  return begun || slips <= (int)(length_a + 2) / 3 ? slips : -1;
}

const char *text_nearest(const char *word, const Strings *names) {
  const char *nearest = NULL;
  int fewest = 0;
  for (size_t i = 0; i < names->count; i++) {
    int slips = text_slips(word, names->items[i]);
    if (slips < 0 || (nearest && slips >= fewest)) continue;
    nearest = names->items[i];
    fewest = slips;
  }
  return nearest;
}

void text_suggest(Buffer *out, const char *word, const Strings *names) {
  const char *nearest = text_nearest(word, names);
  if (nearest) buffer_printf(out, " Did you mean \"%s\"?", nearest);
}

const char *text_line(const char *text, int number, size_t *length) {
  for (; number > 1; number--) {
    text = strchr(text, '\n');
    if (!text++) return NULL;
  }
  *length = strcspn(text, "\n");
  return number == 1 ? text : NULL;
}
