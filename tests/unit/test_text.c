// Numbers, UTF-8, cleaning, wrapping and quoting.
#include "unit.h"

#include <stdlib.h>
#include <string.h>

#include "core/number.h"
#include "core/quote.h"
#include "core/rng.h"
#include "core/text.h"
#include "core/utf8.h"

static void numbers_are_read_as_typed(void **state) {
  (void)state;
  static const struct {
    const char *text;
    NumberForm form;
    int64_t number;
  } CASES[] = {
      {"0", NUMBER_OK, 0},
      {"+07", NUMBER_OK, 7},
      {"$100", NUMBER_OK, 100},
      {"-$1,234,567", NUMBER_OK, -1234567},
      {"9223372036854775807", NUMBER_OK, INT64_MAX},
      {"-9223372036854775808", NUMBER_OK, INT64_MIN},
      {"9223372036854775808", NUMBER_HUGE, 0},
      {"2.7", NUMBER_FRACTION, 0},
      {".5", NUMBER_FRACTION, 0},
      {"1,000.5", NUMBER_FRACTION, 0},
  };
  static const char *const NO_NUMBERS[] = {"",     "-",      "$",     "five",     "1e3", "0x10",
                                           "1,00", "1,0000", "0,100", "1000,000", "5 ",  "1.2.3"};
  int64_t number;
  for (size_t i = 0; i < COUNT_OF(CASES); i++) {
    assert_int_equal(number_parse(CASES[i].text, &number), CASES[i].form);
    if (CASES[i].form == NUMBER_OK) assert_int_equal(number, CASES[i].number);
  }
  for (size_t i = 0; i < COUNT_OF(NO_NUMBERS); i++) {
    assert_int_equal(number_parse(NO_NUMBERS[i], &number), NUMBER_NONE);
  }
  assert_int_equal(number_grouped_length("12,345,6"), 6);
  assert_int_equal(number_grouped_length("3,4"), 0);
}

static void numbers_are_written_to_read_back(void **state) {
  (void)state;
  assert_writes(number_put(&out, -100), "-100");
  assert_writes(number_put(&out, 1000), "1,000");
  assert_writes(number_put(&out, INT64_MIN), "-9,223,372,036,854,775,808");
  assert_writes(number_put_real(&out, 5.0), "5");
  assert_writes(number_put_real(&out, 0.1), "0.1");
  assert_writes(number_put_real(&out, 0.1 + 0.2), "0.30000000000000004");
  assert_writes(number_put_real(&out, 1e300), "1e+300");
}

static void every_character_survives_utf8(void **state) {
  (void)state;
  Buffer text = {0};
  for (uint32_t code = 0; code <= 0x110000; code += code < 0x10100 ? 1 : 0x100) {
    buffer_cut(&text, 0);
    utf8_put(&text, code);
    const char *at = text.data, *end = at + text.length;
    bool real = code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
    assert_int_equal(utf8_next(&at, end), real ? code : UTF8_REPLACEMENT);
    assert_ptr_equal(at, end);
  }
  buffer_free(&text);
}

static void bad_utf8_is_found_at_any_offset(void **state) {
  (void)state;
  static const char *const BAD[] = {"\x80",         "\xc0\xaf",         "\xe0\x80\xaf", "\xe2\x82",
                                    "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xff",         "\xc3("};
  for (int offset = 0; offset < 18; offset++) {
    for (size_t i = 0; i <= COUNT_OF(BAD); i++) {
      bool good = i == COUNT_OF(BAD);
      char *text = string_printf("%*s%s%*s", offset, "", good ? "\u20ac" : BAD[i], offset % 9, "");
      assert_int_equal(utf8_valid(text, strlen(text)), good);
      free(text);
    }
  }
}

static void cleaning_leaves_nothing_that_a_terminal_obeys(void **state) {
  (void)state;
  assert_writes(text_clean(&out, BYTES("a\033[2J\a\b\x7f\0z"), true), "a?[2J????z");
  assert_writes(text_clean(&out, BYTES("\xc2\x9b|\xe2\x80\xae|\x9b"), true), "?|?|\ufffd");
  assert_writes(text_clean(&out, BYTES("a\tb\r\nc\rd\r"), true), "a b\nc?d?");
  assert_writes(text_clean(&out, BYTES(STYLE_GOOD "\u00e9" STYLE_END), false), "\u00e9");
  assert_writes(text_clean(&out, BYTES(STYLE_GOOD "x" STYLE_END), true), STYLE_GOOD "x" STYLE_END);
}

static void columns_follow_the_terminal(void **state) {
  (void)state;
  assert_int_equal(text_columns(BYTES(STYLE_GOOD "abc" STYLE_END)), 3);
  assert_int_equal(text_columns(BYTES("e\u0301\u2500")), 2);
  assert_int_equal(text_columns(BYTES("\u6d1e\U0001f987")), 4);
  assert_int_equal(text_columns(BYTES("\u2b55\u2795\u26d4\u2693\u23f3\U0001f0cf")), 12);
  assert_int_equal(text_columns(BYTES("\u304b\u3099\uff76\uff21")), 5);
}

static void wrapping_breaks_at_spaces_and_hangs(void **state) {
  (void)state;
  assert_writes(text_wrap(&out, "one two three\n\nfour", 7), "one two\nthree\n\nfour");
  assert_writes(text_wrap(&out, "abcdefgh", 3), "abc\ndef\ngh");
  assert_writes(text_wrap(&out, "  key  some long words", 16), "  key  some long\n       words");
  assert_writes(text_wrap(&out, "\u6d1e\u6d1e", 1), "\u6d1e\n\u6d1e");
}

static void near_names_are_suggested(void **state) {
  (void)state;
  assert_int_equal(text_slips("arrwos", "arrows"), 1);
  assert_int_equal(text_slips("ARROWS", "arrows"), 0);
  assert_int_equal(text_slips("drop", "drop_chance"), 7);
  assert_int_equal(text_slips("pits", "cash"), -1);
  Strings names = {0};
  strings_add(&names, "bats_at");
  strings_add(&names, "bats");
  assert_writes(text_suggest(&out, "bat", &names), " Did you mean \"bats\"?");
  assert_writes(text_suggest(&out, "wumpus", &names), "");
  strings_free(&names);
}

static void quoting_keeps_text_as_text(void **state) {
  (void)state;
  assert_writes(quote_json(&out, BYTES("\"\\\n\033\xff" STYLE_GOOD "\u00e9")),
                "\"\\\"\\\\\\n\\u001b\ufffd\u00e9\"");
  assert_writes(quote_shell(&out, "a.b=1,2"), "a.b=1,2");
  assert_writes(quote_shell(&out, "it's $HOME"), "'it'\\''s $HOME'");
  assert_writes(quote_shell(&out, ""), "''");
  assert_writes(quote_csv(&out, "shot"), "shot");
  assert_writes(quote_csv(&out, ""), "");
  assert_writes(quote_csv(&out, " =1+1"), "' =1+1");
  assert_writes(quote_csv(&out, "a,\"b\""), "\"a,\"\"b\"\"\"");
  assert_writes(quote_field(&out, BYTES("a\\\tb ")), "a\\\\\\x09b\\x20");
}

static void any_field_reads_back(void **state) {
  (void)state;
  Rng rng;
  rng_seed(&rng, 1);
  Buffer quoted = {0};
  for (int round = 0; round < 5000; round++) {
    char bytes[9] = {0};
    for (int64_t i = rng_int(&rng, 0, 8); i-- > 0;) bytes[i] = (char)rng_int(&rng, 1, 255);
    buffer_set(&quoted, "");
    quote_field(&quoted, bytes, strlen(bytes));
    assert_writes(text_clean(&out, quoted.data, quoted.length, false), quoted.data);
    assert_writes(assert_true(unquote_field(&out, quoted.data, quoted.length)), bytes);
  }
  static const char *const BAD[] = {"\\", "\\n", "\\x1", "\\xg0", "\\x00"};
  for (size_t i = 0; i < COUNT_OF(BAD); i++) {
    assert_false(unquote_field(&quoted, BAD[i], strlen(BAD[i])));
  }
  buffer_free(&quoted);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(numbers_are_read_as_typed),
      cmocka_unit_test(numbers_are_written_to_read_back),
      cmocka_unit_test(every_character_survives_utf8),
      cmocka_unit_test(bad_utf8_is_found_at_any_offset),
      cmocka_unit_test(cleaning_leaves_nothing_that_a_terminal_obeys),
      cmocka_unit_test(columns_follow_the_terminal),
      cmocka_unit_test(wrapping_breaks_at_spaces_and_hangs),
      cmocka_unit_test(near_names_are_suggested),
      cmocka_unit_test(quoting_keeps_text_as_text),
      cmocka_unit_test(any_field_reads_back),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
