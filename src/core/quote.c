#include "core/quote.h"

#include <string.h>

#include "core/text.h"
#include "core/utf8.h"

void quote_json(Buffer *out, const char *text, size_t length) {
  buffer_char(out, '"');
  for (const char *end = text + length; text < end;) {
    bool marker = text_is_style(*text) || text_is_pick(*text);
    uint32_t code = utf8_next(&text, end);
    if (marker) continue;
    if (code == '"' || code == '\\') {
      buffer_printf(out, "\\%c", (char)code);
    } else if (code == '\n') {
      buffer_put(out, "\\n");
    } else if (utf8_is_control(code)) {
      buffer_printf(out, "\\u%04x", (unsigned)code);
    } else {
      utf8_put(out, code);
    }
  }
  buffer_char(out, '"');
}

// Adds `text` between two of `mark`, with `escaped` in place of each mark inside.
static void enclose(Buffer *out, const char *text, char mark, const char *escaped) {
  buffer_char(out, mark);
  for (; *text; text++) {
    if (*text == mark) {
      buffer_put(out, escaped);
    } else {
      buffer_char(out, *text);
    }
  }
  buffer_char(out, mark);
}

void quote_shell(Buffer *out, const char *text) {
  static const char SAFE[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
                             "_-+=.,:/@%";
  if (*text && *text != '=' && !text[strspn(text, SAFE)]) {
    buffer_put(out, text);
  } else {
    enclose(out, text, '\'', "'\\''");
  }
}

bool is_plain_argument(const char *word) {
  return *word != '-' && word[strcspn(word, "=/")] != '=';
}

void quote_argument(Buffer *out, const char *path) {
  if (!is_plain_argument(path)) buffer_put(out, "./");
  quote_shell(out, path);
}

void quote_words(Buffer *out, const Strings *words) {
  for (size_t i = 0; i < words->count; i++) {
    if (out->length > 0) buffer_char(out, ' ');
    quote_shell(out, words->items[i]);
  }
}

void quote_csv(Buffer *out, const char *text) {
  Buffer clean = {0}, cell = {0};
  text_clean(&clean, text, strlen(text), false);
  text = buffer_text(&clean);
  char first = text[strspn(text, " \n")];
  if (first && strchr("=+-@", first)) buffer_char(&cell, '\'');
  buffer_put(&cell, text);
  if (strpbrk(cell.data, ",;\"\n")) {
    enclose(out, cell.data, '"', "\"\"");
  } else {
    buffer_put(out, cell.data);
  }
  buffer_free(&clean);
  buffer_free(&cell);
}

void quote_field(Buffer *out, const char *text, size_t length) {
  const char *end = text + length, *plain = text;
  while (text < end) {
    const char *here = text;
    uint32_t code = utf8_next(&text, end);
    bool final_space = code == ' ' && text == end;
    if (code != '\\' && code != UTF8_INVALID && !utf8_is_control(code) && !final_space) continue;
    buffer_add(out, plain, (size_t)(here - plain));
    plain = text;
    if (code == '\\') {
      buffer_put(out, "\\\\");
    } else {
      for (; here < text; here++) buffer_printf(out, "\\x%02x", (unsigned char)*here);
    }
  }
  buffer_add(out, plain, (size_t)(end - plain));
}

static int hex_digit(char c) {
  return c >= '0' && c <= '9' ? c - '0' : c >= 'a' && c <= 'f' ? c - 'a' + 10 : -1;
}

bool unquote_field(Buffer *out, const char *text, size_t length) {
  for (const char *end = text + length;;) {
    const char *slash = memchr(text, '\\', (size_t)(end - text));
    buffer_add(out, text, (size_t)((slash ? slash : end) - text));
    if (!slash) return true;
    if (end - slash >= 2 && slash[1] == '\\') {
      buffer_char(out, '\\');
      text = slash + 2;
      continue;
    }
    if (end - slash < 4 || slash[1] != 'x') return false;
    int high = hex_digit(slash[2]), low = hex_digit(slash[3]);
    if (high < 0 || low < 0 || high + low == 0) return false;
    buffer_char(out, (char)(high * 16 + low));
    text = slash + 4;
  }
}

bool unquote_words(const char *line, Strings *words, Buffer *error) {
  Buffer word = {0};
  char quote = '\0';
  for (const char *at = line; *at; at++) {
    if (quote ? *at == quote : strchr("'\"", *at) != NULL) {
      quote = (char)(quote ? '\0' : *at);
    } else if (quote || !strchr(" \t\r\n", *at)) {
      buffer_char(&word, *at);
    } else if (word.length > 0) {
      strings_adopt(words, buffer_take(&word));
    }
  }
  if (word.length > 0) strings_add(words, word.data);
  buffer_free(&word);
  return !quote || buffer_fail(error, "a quote is never closed in: %s", line);
}
