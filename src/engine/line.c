#include "engine/line.h"

#include <string.h>

#include "core/number.h"
#include "core/text.h"
#include "core/utf8.h"
#include "engine/answer.h"
#include "script/source.h"

#define GAPS " ,"

void line_set(Line *line, const char *text, size_t length) {
  Buffer *typed = &line->words;
  buffer_cut(typed, 0);
  buffer_add(typed, text, length);
  if (!memchr(text, '\0', length)) source_decode(typed);
  buffer_set(&line->text, "");
  const char *at = typed->data, *end = at + typed->length;
  while (at < end) {
    uint32_t code = utf8_next(&at, end);
    bool space = (code >= '\t' && code <= '\r') || code == 0xa0 || code == 0x202f || code == 0x3000;
    if (code != 0xfeff) utf8_put(&line->text, space ? ' ' : utf8_is_control(code) ? '?' : code);
  }
  size_t kept = line->text.length;
  line->at = (size_t)(text_trim(line->text.data, &kept) - line->text.data);
  buffer_cut(&line->text, line->at + kept);
  line->taken = 0;
}

void line_drop(Line *line) {
  line->at = line->text.length;
  line->taken = 0;
}

void line_free(Line *line) {
  buffer_free(&line->text);
  buffer_free(&line->words);
}

const char *line_rest(const Line *line) {
  const char *rest = buffer_text(&line->text) + line->at;
  return rest + strspn(rest, GAPS);
}

bool line_is_spent(const Line *line) {
  return !*line_rest(line);
}

static size_t word_length(const char *word, const Question *question) {
  if (question->kind == QUESTION_TEXT) return strlen(word);
  bool quantity = (question->has_min || question->has_max) && question->count <= 1;
  size_t grouped = quantity ? number_grouped_length(word) : 0;
  return grouped + strcspn(word + grouped, GAPS);
}

Atoms line_take(Line *line, const Question *question) {
  size_t count = 0;
  buffer_cut(&line->words, 0);
  for (; count < answer_size(question) && !line_is_spent(line); count++) {
    const char *word = line_rest(line);
    size_t length = word_length(word, question);
    buffer_add(&line->words, word, length);
    buffer_char(&line->words, '\0');
    line->at = (size_t)(word + length - line->text.data);
  }
  const char *word = line->words.data;
  for (size_t i = 0; i < count; i++, word += strlen(word) + 1)
    line->atoms[i] = (Atom){.text = word};
  line->taken += count;
  return (Atoms){.items = line->atoms, .count = count};
}
