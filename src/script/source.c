#include "script/source.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "core/utf8.h"

bool source_read(int fd, size_t limit, Buffer *out) {
  char chunk[16384];
  for (buffer_put(out, "");;) {
    ssize_t got = read(fd, chunk, sizeof chunk);
    if (got == 0) return true;
    if (got < 0 && errno != EINTR) return false;
    if (got > 0) buffer_add(out, chunk, (size_t)got);
    if (out->length > limit) {
      errno = EFBIG;
      return false;
    }
  }
}

bool source_read_path(const char *path, size_t limit, Buffer *out) {
  int fd = open(path, O_RDONLY | O_CLOEXEC);
  if (fd < 0) return false;
  bool ok = source_read(fd, limit, out);
  int cause = errno;
  close(fd);
  errno = cause;
  return ok;
}

static void from_utf16(Buffer *out, const unsigned char *bytes, size_t length, int high) {
  for (size_t i = 0; i + 1 < length; i += 2) {
    uint32_t code = (uint32_t)bytes[i + high] << 8 | bytes[i + !high];
    if (code >= 0xd800 && code < 0xdc00 && i + 3 < length && (bytes[i + 2 + high] & 0xfc) == 0xdc) {
      i += 2;
      code = 0x10000 + ((code & 0x3ff) << 10 | (bytes[i + high] & 3U) << 8 | bytes[i + !high]);
    }
    utf8_put(out, code);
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

static void line_from_windows_1252(Buffer *out, const char *text, size_t length) {
  static const uint16_t FROM_0X80[] = {
      0x20ac, 0xfffd, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
      0x2039, 0x0152, 0xfffd, 0x017d, 0xfffd, 0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
      0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0xfffd, 0x017e, 0x0178};
  bool mixed = is_mostly_utf8(text, length);
  for (const char *end = text + length; text < end;) {
    unsigned char byte = (unsigned char)*text;
    uint32_t code = utf8_next(&text, mixed ? end : text + 1);
    bool special = byte >= 0x80 && byte < 0xa0;
    utf8_put(out, code != UTF8_INVALID ? code : special ? FROM_0X80[byte - 0x80] : byte);
  }
}

// Line by line, so that one bad byte in a save, or one pasted line, leaves the others alone.
static void from_windows_1252(Buffer *out, const char *text, size_t length) {
  for (const char *end = text + length; text < end;) {
    const char *next = text + 1;
    while (next < end && next[-1] != '\n' && next[-1] != '\r') next++;
    line_from_windows_1252(out, text, (size_t)(next - text));
    text = next;
  }
}

static void to_utf8(Buffer *text) {
  const unsigned char *bytes = (const unsigned char *)text->data;
  bool long_enough = text->length >= 2;
  bool little = long_enough && ((bytes[0] == 0xff && bytes[1] == 0xfe) || (bytes[0] && !bytes[1]));
  bool big = long_enough && ((bytes[0] == 0xfe && bytes[1] == 0xff) || (!bytes[0] && bytes[1]));
  Buffer decoded = {0};
  if (little || big) {
    from_utf16(&decoded, bytes, text->length, little);
  } else if (!utf8_valid(text->data, text->length)) {
    from_windows_1252(&decoded, text->data, text->length);
  } else {
    return;
  }
  buffer_free(text);
  *text = decoded;
}

void source_decode(Buffer *text) {
  if (text->length == 0) return;
  to_utf8(text);
  size_t from = strncmp(text->data, UTF8_BOM, 3) == 0 ? 3 : 0, kept = 0;
  if (from == 0 && !memchr(text->data, '\r', text->length)) return;
  for (; from < text->length; from++) {
    char byte = text->data[from];
    if (byte == '\r' && text->data[from + 1] == '\n') continue;
    text->data[kept++] = (char)(byte == '\r' ? '\n' : byte);
  }
  buffer_cut(text, kept);
}

const char *source_refusal(const Buffer *text) {
  if (buffer_text(text)[0] == '\033') return "is compiled bytecode, and only Lua source is loaded";
  if (strncmp(buffer_text(text), "typein-save ", strlen("typein-save ")) == 0) {
    return "is a save, not a script: open it with `typein resume` or `typein replay`";
  }
  if (strlen(buffer_text(text)) < text->length) return "is not a text file; save it as plain text";
  return NULL;
}

const char *source_line(const char *text, int number, size_t *length) {
  for (; number > 1; number--) {
    text = strchr(text, '\n');
    if (!text++) return NULL;
  }
  *length = strcspn(text, "\n");
  return number == 1 ? text : NULL;
}
