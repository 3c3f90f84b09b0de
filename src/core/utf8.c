#include "core/utf8.h"

#include <string.h>

#include "core/memory.h"

uint32_t utf8_next(const char **at, const char *end) {
  static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
  const unsigned char *bytes = (const unsigned char *)(*at)++;
  if (bytes[0] < 0x80) return bytes[0];
  if (bytes[0] < 0xc2 || bytes[0] > 0xf4) return UTF8_INVALID;
  int more = bytes[0] >= 0xf0 ? 3 : bytes[0] >= 0xe0 ? 2 : 1;
  if (end - *at < more) return UTF8_INVALID;
  uint32_t code = bytes[0] & (0x3fU >> more);
  for (int i = 1; i <= more; i++) {
    if ((bytes[i] & 0xc0) != 0x80) return UTF8_INVALID;
    code = code << 6 | (bytes[i] & 0x3fU);
  }
  if (code < least[more] || code > 0x10ffff || (code >= 0xd800 && code < 0xe000)) {
    return UTF8_INVALID;
  }
  *at += more;
  return code;
}

void utf8_put(Buffer *out, uint32_t code) {
  static const unsigned char lead[] = {0, 0xc0, 0xe0, 0xf0};
  if (code > 0x10ffff || (code >= 0xd800 && code < 0xe000)) code = UTF8_REPLACEMENT;
  int more = code >= 0x10000 ? 3 : code >= 0x800 ? 2 : code >= 0x80;
  buffer_char(out, (char)(lead[more] | code >> (6 * more)));
  while (more-- > 0) buffer_char(out, (char)(0x80 | (code >> (6 * more) & 0x3f)));
}

bool utf8_valid(const char *text, size_t length) {
  for (const char *end = text + length; text < end;) {
    uint64_t eight = UINT64_MAX; // every script passes through here, and is nearly all ASCII
    if (end - text >= 8) memcpy(&eight, text, 8);
    if (!(eight & UINT64_C(0x8080808080808080))) {
      text += 8;
    } else if (utf8_next(&text, end) == UTF8_INVALID) {
      return false;
    }
  }
  return true;
}

// The main combining and East Asian wide blocks of Unicode, and the emoji that are drawn wide.
static const struct {
  uint32_t first, last;
  int columns;
} BLOCKS[] = {
    {0x0300, 0x036f, 0},   {0x0483, 0x0489, 0},   {0x0591, 0x05bd, 0},   {0x064b, 0x065f, 0},
    {0x0e34, 0x0e3a, 0},   {0x0e47, 0x0e4e, 0},   {0x1100, 0x115f, 2},   {0x1160, 0x11ff, 0},
    {0x1ab0, 0x1aff, 0},   {0x1dc0, 0x1dff, 0},   {0x200b, 0x200f, 0},   {0x20d0, 0x20ff, 0},
    {0x231a, 0x231b, 2},   {0x23e9, 0x23ec, 2},   {0x2614, 0x2615, 2},   {0x2648, 0x2653, 2},
    {0x26a1, 0x26a1, 2},   {0x26aa, 0x26ab, 2},   {0x26bd, 0x26be, 2},   {0x2705, 0x2705, 2},
    {0x2728, 0x2728, 2},   {0x274c, 0x274c, 2},   {0x2753, 0x2755, 2},   {0x2757, 0x2757, 2},
    {0x2b1b, 0x2b1c, 2},   {0x2b50, 0x2b50, 2},   {0x2e80, 0x303e, 2},   {0x3099, 0x309a, 0},
    {0x3041, 0xa4cf, 2},   {0xac00, 0xd7a3, 2},   {0xf900, 0xfaff, 2},   {0xfe00, 0xfe0f, 0},
    {0xfe20, 0xfe2f, 0},   {0xfe30, 0xfe6f, 2},   {0xfeff, 0xfeff, 0},   {0xff01, 0xff60, 2},
    {0xffe0, 0xffe6, 2},   {0x1f300, 0x1f64f, 2}, {0x1f680, 0x1f6ff, 2}, {0x1f7e0, 0x1f7eb, 2},
    {0x1f900, 0x1faff, 2}, {0x20000, 0x3fffd, 2},
};

int utf8_columns(uint32_t code) {
  if (code < BLOCKS[0].first) return code >= ' ';
  for (size_t i = 0; i < COUNT_OF(BLOCKS); i++) {
    if (code >= BLOCKS[i].first && code <= BLOCKS[i].last) return BLOCKS[i].columns;
  }
  return 1;
}

bool utf8_is_control(uint32_t code) {
  return code < ' ' || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
         (code >= 0x2066 && code <= 0x2069);
}
