#include "core/language.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/number.h"
#include "core/text.h"
#include "core/utf8.h"

static const char *phrase(const Language *language, const char *name) {
  const char *template = value_text(value_get(language->phrases, name));
  return template ? template : name;
}

static const char *value_for(const char *const *pairs, const char *name, size_t length) {
  for (; *pairs; pairs += 2) {
    if (strncmp(*pairs, name, length) == 0 && !(*pairs)[length]) return pairs[1];
  }
  return NULL;
}

// The forms are those of scripts/lib/text/init.lua, but that a number has its marks already.
void language_put(Buffer *out, const Language *language, const char *const *name_and_pairs) {
  buffer_put(out, "");
  for (const char *at = phrase(language, name_and_pairs[0]); *at; at++) {
    const char *form = at + 1 + strcspn(at + 1, "|:{}"), *end = form + strcspn(form, "{}");
    const char *value = *at == '{' && *end == '}'
                            ? value_for(name_and_pairs + 1, at + 1, (size_t)(form - at - 1))
                            : NULL;
    const char *many =
        value && *form == '|' ? memchr(form + 1, '|', (size_t)(end - form - 1)) : NULL;
    if (!value) {
      buffer_char(out, *at);
    } else if (!many) {
      buffer_put(out, value);
    } else if (strcmp(value, "1") == 0) {
      buffer_add(out, form + 1, (size_t)(many - form - 1));
    } else {
      buffer_add(out, many + 1, (size_t)(end - many - 1));
    }
    if (value) at = end;
  }
}

Numeral numeral(const Language *language, int64_t number) {
  Buffer digits = {0}, marked = {0};
  number_put(&digits, number);
  for (const char *at = digits.data; *at; at++)
    buffer_put(&marked, *at == ',' ? phrase(language, "word_thousands") : (char[]){*at, '\0'});
  Numeral result;
  snprintf(result.text, sizeof result.text, "%s",
           marked.length < sizeof result.text ? marked.data : digits.data);
  buffer_free(&digits);
  buffer_free(&marked);
  return result;
}

static int compare_key(const void *name, const void *pair) {
  const char *key = value_text(pair);
  return key ? strcmp(name, key) : 1;
}

// By halving, since each of a question's choices is looked up.
const char *language_word(const Language *language, const char *name) {
  const Value *words = language->words;
  if (words->type != VALUE_MAP) return NULL;
  const Value *pair = bsearch(name, words->items, words->count, 2 * sizeof *pair, compare_key);
  return pair ? value_text(pair + 1) : NULL;
}

const char *language_shown(const Language *language, const char *name) {
  const char *word = language_word(language, name);
  return word ? word : name;
}

// The Latin letters from U+00E0 to U+017F without their accents, or * for one that has none.
static const char BARE[] = "aaaaaa*ceeeeiiii*nooooo*ouuuuy*y"
                           "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiii**jjkk*lllllll"
                           "lllnnnnnn***oooooo**rrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";
_Static_assert(sizeof BARE == 0x180 - 0xe0 + 1, "one for each letter");

static void put_bare(Buffer *out, uint32_t code) {
  static const char *const OTHERS[] = {"œoe", "æae", "ßss", "ёе", "άα", "έε",
                                       "ήη",  "ίι",  "όο",  "ύυ", "ώω", "’'"};
  for (size_t i = 0; i < sizeof OTHERS / sizeof *OTHERS; i++) {
    const char *at = OTHERS[i];
    if (utf8_next(&at, at + strlen(at)) != code) continue;
    buffer_put(out, at);
    return;
  }
  bool latin = code >= 0xe0 && code < 0x180 && BARE[code - 0xe0] != '*';
  bool combining = code >= 0x300 && code < 0x370;
  if (!combining) utf8_put(out, latin ? (uint32_t)BARE[code - 0xe0] : code);
}

uint32_t language_plain(uint32_t code) {
  if (code >= 0xff01 && code <= 0xff5e) return code - 0xff01 + '!'; // the full-width forms
  if (code == 0x3001 || code == 0xff64) return ',';
  if (code == 0x3002 || code == 0xff61) return '.';
  return code == 0x2212 ? '-' : code;
}

void language_fold(Buffer *out, const Language *language, Leniency leniency, const char *text) {
  buffer_put(out, "");
  for (const char *end = text + strlen(text); text < end;) {
    uint32_t code = language_plain(utf8_next(&text, end));
    if (code < 0x80) {
      buffer_char(out, text_lower((char)code));
      continue;
    }
    if (code != UTF8_INVALID && language->fold) code = language->fold(code);
    (leniency == ANY_ACCENTS ? put_bare : utf8_put)(out, code);
  }
}

static bool is_ascii(const char *text) {
  while (*text && !(*text & 0x80)) text++;
  return !*text;
}

Likeness language_compare(const Language *language, Leniency leniency, const char *name,
                          const char *typed) {
  if (leniency == ASCII_CASE || (is_ascii(name) && is_ascii(typed)))
    return !*typed || !text_begins(name, typed) ? UNLIKE : name[strlen(typed)] ? BEGUN : ALIKE;
  Buffer a = {0}, b = {0};
  language_fold(&a, language, leniency, name);
  language_fold(&b, language, leniency, typed);
  Likeness likeness = language_compare(language, ASCII_CASE, a.data, b.data);
  buffer_free(&a);
  buffer_free(&b);
  return likeness;
}
