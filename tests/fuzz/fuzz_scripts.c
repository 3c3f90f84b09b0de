// A script file of any bytes: tidied or refused, shown as a message would show it, and loaded.
#include "core/text.h"
#include "core/text_file.h"
#include "core/utf8.h"
#include "fuzz.h"
#include "posix/package_read.h"

// As a Windows editor would save it, it is the same text.
static void require_windows_same(const Buffer *text) {
  Buffer saved = {0};
  buffer_put(&saved, UTF8_BOM);
  for (const char *at = buffer_text(text); *at; at++) {
    if (*at == '\n') buffer_char(&saved, '\r');
    buffer_char(&saved, *at);
  }
  REQUIRE(text_file_tidy(&saved) == 0 && strcmp(saved.data, buffer_text(text)) == 0);
  buffer_free(&saved);
}

static void put_without_gaps(Buffer *out, const char *text) {
  for (buffer_set(out, ""); *text; text++) {
    if (*text != ' ' && *text != '\n') buffer_char(out, *text);
  }
}

// Nothing in it can command a terminal, no line is too wide, and wrapping loses nothing.
static void require_fit_to_show(const char *bytes, size_t length, size_t width) {
  Buffer clean = {0}, wrapped = {0}, first = {0}, second = {0};
  text_clean(&clean, bytes, length, false);
  text_wrap(&wrapped, buffer_text(&clean), width);
  for (Input lines = input_of((uint8_t *)wrapped.data, wrapped.length); lines.at < lines.end;) {
    input_line(&lines, &first);
    REQUIRE(is_printable(first.data, first.length));
    REQUIRE(text_columns(first.data, first.length) <= width);
  }
  put_without_gaps(&first, buffer_text(&clean));
  put_without_gaps(&second, buffer_text(&wrapped));
  REQUIRE_SAME(first.data, second.data);
  buffer_free(&clean);
  buffer_free(&wrapped);
  buffer_free(&first);
  buffer_free(&second);
}

static void load(const char *text, bool identify) {
  Setup setup = {0};
  package_begin(&setup.game, "fuzz", "fuzz.lua", false);
  package_add(&setup.game, "fuzz.lua", text);
  load_stranger(&setup, identify);
  setup_free(&setup);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Buffer text = {0};
  buffer_add(&text, (const char *)data, size);
  require_fit_to_show(text.data, size, 10 + size % 40);
  Buffer refusal = {0};
  if (package_vet(&text, &refusal)) {
    const char *decoded = buffer_text(&text);
    REQUIRE(utf8_valid(decoded, text.length) && !memchr(decoded, '\r', text.length));
    REQUIRE(strlen(decoded) == text.length && *decoded != '\033');
    require_windows_same(&text);
    // Loading takes a thousand times as long as the rest, so an input has to ask for it.
    if (text_begins(decoded, "--game")) load(decoded, false);
    if (text_begins(decoded, "--look")) load(decoded, true);
  }
  buffer_free(&refusal);
  buffer_free(&text);
  return 0;
}
