#include "core/utf8.h"

#include <string.h>

#include "core/memory.h"
#include "core/wide.h"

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
    uint64_t run[4] = {UINT64_MAX}; // every script passes through here, and is nearly all ASCII
    if (end - text >= (ptrdiff_t)sizeof run) memcpy(run, text, sizeof run);
    if (!((run[0] | run[1] | run[2] | run[3]) & UINT64_C(0x8080808080808080))) {
      text += sizeof run;
    } else if (utf8_next(&text, end) == UTF8_INVALID) {
      return false;
    }
  }
  return true;
}

// The main blocks of combining marks and of other characters that take no room.
static const uint32_t UNSPACED[][2] = {
    {0x0300, 0x036f}, {0x0483, 0x0489},   {0x0591, 0x05bd}, {0x064b, 0x065f}, {0x0e34, 0x0e3a},
    {0x0e47, 0x0e4e}, {0x1160, 0x11ff},   {0x1ab0, 0x1aff}, {0x1dc0, 0x1dff}, {0x200b, 0x200f},
    {0x20d0, 0x20ff}, {0x302a, 0x302d},   {0x3099, 0x309a}, {0xfe00, 0xfe0f}, {0xfe20, 0xfe2f},
    {0xfeff, 0xfeff}, {0x16fe4, 0x16fe4},
};

// The ranges are in rising order, each as its first and last code.
static bool is_among(uint32_t code, const uint32_t ranges[][2], size_t count) {
  for (size_t i = 0; i < count && ranges[i][0] <= code; i++) {
    if (code <= ranges[i][1]) return true;
  }
  return false;
}

int utf8_columns(uint32_t code) {
  if (code < ' ' || is_among(code, UNSPACED, COUNT_OF(UNSPACED))) return 0;
  return is_among(code, WIDE, COUNT_OF(WIDE)) ? 2 : 1;
}

bool utf8_is_control(uint32_t code) {
  return code < ' ' || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
         (code >= 0x2066 && code <= 0x2069);
}
