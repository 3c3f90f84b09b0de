// Script files as people save them.
#include "unit.h"

#include "core/text.h"
#include "core/text_file.h"
#include "posix/package_read.h"

static size_t read_as_file(Buffer *out, const char *bytes, size_t length) {
  buffer_cut(out, 0);
  buffer_add(out, bytes, length);
  return text_file_tidy(out);
}

static void a_byte_order_mark_is_dropped(void **state) {
  (void)state;
  assert_writes(read_as_file(&out, BYTES("")), "");
  assert_writes(read_as_file(&out, BYTES("\xef\xbb\xbfx\u00e9")), "x\u00e9");
}

static void the_first_line_that_is_not_utf8_is_found(void **state) {
  (void)state;
  Buffer text = {0};
  assert_int_equal(read_as_file(&text, BYTES("\u00e9\n\U0001f987\n")), 0);
  assert_int_equal(read_as_file(&text, BYTES("\xff\xfex\0")), 1);
  assert_int_equal(read_as_file(&text, BYTES("x\0y\0")), 1);
  assert_int_equal(read_as_file(&text, BYTES("\u00e9\r\n\r\xe9\xe9\n\xc3")), 3);
  assert_int_equal(read_as_file(&text, BYTES("a\nb\n\xc3")), 3);
  buffer_free(&text);
}

static void every_line_ending_becomes_a_newline(void **state) {
  (void)state;
  assert_writes(read_as_file(&out, BYTES("x\r\ny\rz\n\r")), "x\ny\nz\n\n");
}

static void only_text_is_taken(void **state) {
  (void)state;
  Buffer text = {0};
  buffer_set(&text, "return {}");
  assert_writes(package_vet(&text, &out), "");
  buffer_char(&text, '\0');
  assert_writes(package_vet(&text, &out), "is not UTF-8 text, at line 1: save it as UTF-8.");
  buffer_set(&text, "\033Lua");
  assert_writes(package_vet(&text, &out), "is compiled bytecode, and only Lua source is loaded.");
  buffer_free(&text);
}

static void lines_are_counted_from_one(void **state) {
  (void)state;
  size_t length;
  assert_string_equal(text_line("a\nbcd\ne", 2, &length), "bcd\ne");
  assert_int_equal(length, 3);
  assert_null(text_line("a\nb", 3, &length));
  assert_null(text_line("a", 0, &length));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_byte_order_mark_is_dropped),
      cmocka_unit_test(the_first_line_that_is_not_utf8_is_found),
      cmocka_unit_test(every_line_ending_becomes_a_newline),
      cmocka_unit_test(only_text_is_taken),
      cmocka_unit_test(lines_are_counted_from_one),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
