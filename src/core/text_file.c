#include "posix/decode.h"

#include <iconv.h>
#include <string.h>

#include "core/memory.h"
#include "core/utf8.h"

// What can't be converted becomes U+FFFD, `unit` bytes at a time.
static void convert(Buffer *out, iconv_t converter, const char *bytes, size_t length, size_t unit) {
  while (length >= unit) {
    char chunk[4096], *end = chunk;
    size_t room = sizeof chunk;
    bool failed = iconv(converter, (char **)&bytes, &length, &end, &room) == (size_t)-1;
    buffer_add(out, chunk, sizeof chunk - room);
    if (!failed || end > chunk) continue;
    utf8_put(out, UTF8_REPLACEMENT);
    bytes += unit;
    length -= unit;
  }
}

// Whether most of what is not ASCII is UTF-8: a little of Windows-1252 is valid UTF-8 by chance.
static bool is_mostly_utf8(const char *text, size_t length) {
  long lead = 0;
  for (const char *end = text + length; text < end;) {
    uint32_t code = utf8_next(&text, end);
    lead += code == UTF8_INVALID ? -1 : code >= 0x80;
  }
  return lead > 0;
}

// Line by line, so that one bad byte in a save, or one pasted line, leaves the others alone.
static void convert_lines(Buffer *out, iconv_t converter, const char *text, const char *end) {
  while (text < end) {
    const char *next = text + 1;
    while (next < end && next[-1] != '\n' && next[-1] != '\r') next++;
    bool mixed = is_mostly_utf8(text, (size_t)(next - text));
    while (text < next) {
      const char *start = text;
      uint32_t code = utf8_next(&text, mixed ? next : text + 1);
      if (code == UTF8_INVALID) {
        convert(out, converter, start, 1, 1);
      } else {
        utf8_put(out, code);
      }
    }
  }
}

void decode(Buffer *text, const char *encoding) {
  if (!encoding && utf8_valid(buffer_text(text), text->length)) return;
  iconv_t converter = iconv_open("UTF-8", encoding ? encoding : "CP1252");
  if (converter == (iconv_t)-1) memory_fail(); // NOLINT(performance-no-int-to-ptr)
  Buffer bytes = *text;
  *text = (Buffer){0};
  buffer_put(text, "");
  if (encoding) {
    convert(text, converter, bytes.data, bytes.length, 2);
  } else {
    convert_lines(text, converter, bytes.data, bytes.data + bytes.length);
  }
  iconv_close(converter);
  buffer_free(&bytes);
}

const char *decode_utf16_name(const Buffer *file) {
  const unsigned char *bytes = (const unsigned char *)file->data;
  if (file->length < 2) return NULL;
  if ((bytes[0] == 0xff && bytes[1] == 0xfe) || (bytes[0] && !bytes[1])) return "UTF-16LE";
  return (bytes[0] == 0xfe && bytes[1] == 0xff) || (!bytes[0] && bytes[1]) ? "UTF-16BE" : NULL;
}

void decode_file(Buffer *text) {
  if (text->length == 0) return;
  decode(text, decode_utf16_name(text));
  size_t from = strncmp(text->data, UTF8_BOM, 3) == 0 ? 3 : 0, kept = 0;
  if (from == 0 && !memchr(text->data, '\r', text->length)) return;
  for (; from < text->length; from++) {
    char byte = text->data[from];
    if (byte == '\r' && text->data[from + 1] == '\n') continue;
    text->data[kept++] = (char)(byte == '\r' ? '\n' : byte);
  }
  buffer_cut(text, kept);
}
