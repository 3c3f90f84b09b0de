#include "game/line.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/number.h"
#include "core/text.h"
#include "core/utf8.h"
#include "game/answer.h"

#define GAPS " ,"
#define DIGITS "0123456789"

enum { MOST_REWRITES = 1000 }; // of one line, which might otherwise never run out

static void fill(Line *line, const char *text, size_t length) {
  line->unfit = length > LIMIT_LINE_BYTES  ? "line_too_long"
                : utf8_valid(text, length) ? NULL
                                           : "not_utf8";
  buffer_set(&line->text, "");
  const char *at = text, *end = line->unfit ? text : text + length;
  while (at < end) {
    uint32_t code = utf8_next(&at, end);
    bool space = (code >= '\t' && code <= '\r') || code == 0xa0 || code == 0x202f || code == 0x3000;
    if (code != 0xfeff) utf8_put(&line->text, space ? ' ' : utf8_is_control(code) ? '?' : code);
  }
  size_t kept = line->text.length;
  line->at = (size_t)(text_trim(line->text.data, &kept) - line->text.data);
  buffer_cut(&line->text, line->at + kept);
}

void line_set(Line *line, const char *text, size_t length) {
  fill(line, text, length);
  line->unread = true;
  line->taken = line->rewritten = 0;
}

void line_drop(Line *line) {
  line->at = line->text.length;
  line->taken = 0;
  line->unread = false;
}

void line_free(Line *line) {
  buffer_free(&line->text);
  buffer_free(&line->words);
  buffer_free(&line->refusal);
}

const char *line_rest(const Line *line) {
  const char *rest = buffer_text(&line->text) + line->at;
  return rest + strspn(rest, GAPS);
}

bool line_has_more(const Line *line, const Question *question) {
  return line->unread || *line_rest(line) || (line->taken > 1 && question->at_line_end.count > 0);
}

static bool starts_label(const Question *question, const char *words) {
  for (size_t i = 0; i < question_name_count(question); i++) {
    const char *name = question_name(question, i).text;
    if (name && language_compare(question->language, ANY_ACCENTS, name, words)) return true;
  }
  return false;
}

// In "1 000" the space is a thousands mark, since nobody types 0 as 000. "1 500" is two numbers.
static const char *take_groups(Buffer *out, const char *word, const char *end) {
  size_t first = (size_t)(end - word);
  bool grouped =
      first <= 3 && strspn(word, DIGITS) == first && *word != '0' && text_begins(end, " 0");
  for (; grouped && *end == ' ' && strspn(end + 1, DIGITS) == 3 && strchr(GAPS ".", end[4]);) {
    size_t length = strcspn(++end, GAPS);
    buffer_add(out, end, length);
    end += length;
  }
  return end;
}

// Adds one word to `out`, or as many as start one label, and returns where they end.
static const char *take_value(Buffer *out, const char *word, const Question *question) {
  size_t start = out->length, length = strlen(word);
  bool single = question->count <= 1;
  if (question->kind == QUESTION_NUMBER && single) { // 2,5 must not pass for two answers
    length = strcspn(word, " ");
    while (length > 1 && word[length - 1] == ',') length--;
  } else if (question->kind != QUESTION_TEXT) {
    size_t grouped = question_takes_numbers(question) && single ? number_grouped_length(word) : 0;
    length = grouped + strcspn(word + grouped, GAPS);
  }
  buffer_add(out, word, length);
  bool quantity = question_takes_numbers(question) && single;
  for (word = quantity ? take_groups(out, word, word + length) : word + length; *word;
       word += length) {
    size_t kept = out->length, gap = strspn(word, GAPS);
    length = gap + strcspn(word + gap, GAPS);
    buffer_printf(out, "%s %.*s", memchr(word, ',', gap) ? "," : "", (int)(length - gap),
                  word + gap);
    if (starts_label(question, out->data + start)) continue;
    buffer_cut(out, kept);
    break;
  }
  return word;
}

// The words that would answer `question`; fewer if the line runs out.
static Atoms take_words(Line *line, const Question *question, Atom atoms[LIMIT_ANSWER_VALUES]) {
  size_t count = 0;
  buffer_cut(&line->words, 0);
  for (; count < answer_size(question) && *line_rest(line); count++) {
    line->at = (size_t)(take_value(&line->words, line_rest(line), question) - line->text.data);
    buffer_char(&line->words, '\0');
  }
  const char *word = line->words.data;
  for (size_t i = 0; i < count; i++, word += strlen(word) + 1) atoms[i] = (Atom){.text = word};
  line->taken += count;
  return (Atoms){.items = atoms, .count = count};
}

static bool refuse_ambiguous(Buffer *refusal, const Language *language, const char *word) {
  Strings names = {0};
  Buffer others = {0}, all = {0};
  if (word[1]) command_add_begun(language, word + 1, &names);
  bool several = names.count > 1;
  for (size_t i = 0; i + 1 < names.count; i++)
    buffer_printf(&others, "%s%s", i ? ", " : "", names.items[i]);
  if (several) {
    PHRASE(&all, language, "list_or", "what", others.data, "last", names.items[names.count - 1]);
    PHRASE(refusal, language, "ambiguous", "answer", word);
    buffer_char(refusal, ' ');
    PHRASE(refusal, language, "expected", "what", all.data);
  }
  strings_free(&names);
  buffer_free(&others);
  buffer_free(&all);
  return several;
}

static void refuse_command(Buffer *refusal, const Language *language, const char *word) {
  if (refuse_ambiguous(refusal, language, word)) return;
  Strings names = {0};
  command_add_names(language, &names);
  const char *nearest = text_nearest(word, &names);
  PHRASE(refusal, language, "no_command", "command", word);
  buffer_char(refusal, ' ');
  if (nearest) PHRASE(refusal, language, "did_you_mean", "name", nearest);
  if (nearest) buffer_char(refusal, ' ');
  PHRASE(refusal, language, "see_commands");
  strings_free(&names);
}

static Reading read_words(Line *line, const Question *question, Answer *answer) {
  const char *rest = line_rest(line);
  size_t length = strcspn(rest, " ");
  char *word = memory_copy(rest, length);
  Atom atoms[LIMIT_ANSWER_VALUES];
  Atoms given = take_words(line, question, atoms);
  Reading reading = LINE_REFUSED;
  if ((*word == '/' || (line->first && !answer_matches(question, given))) &&
      command_find(question->language, word, &line->command)) {
    line->argument = rest + length + strspn(rest + length, " ");
    reading = LINE_COMMAND;
  } else if (*word == '/') {
    refuse_command(&line->refusal, question->language, word);
  }
  bool slashed = *word == '/';
  free(word);
  if (reading == LINE_COMMAND || slashed) return reading;
  return answer_check(question, given, answer, &line->refusal) ? LINE_ANSWER : LINE_REFUSED;
}

// What would be refused goes to the question's `understand`, for a line to read in its place.
static Reading read_loosely(Line *line, const Question *question, Answer *answer) {
  const char *rest = line_rest(line);
  size_t taken = line->taken;
  Reading reading = read_words(line, question, answer);
  if (reading != LINE_REFUSED || !question->understand || *rest == '/' ||
      line->rewritten++ == MOST_REWRITES || !question->understand(question, rest, &line->refusal))
    return reading;
  fill(line, line->refusal.data, line->refusal.length);
  buffer_set(&line->refusal, "");
  line->taken = taken;
  if (line->unfit) PHRASE(&line->refusal, question->language, line->unfit);
  return line->unfit        ? LINE_REFUSED
         : *line_rest(line) ? read_words(line, question, answer)
                            : LINE_SPENT;
}

// An empty line means the default, and the end of a line may mean something too.
static Reading read_nothing(Line *line, const Question *question, Answer *answer) {
  if (line->unfit) {
    PHRASE(&line->refusal, question->language, line->unfit);
    return LINE_REFUSED;
  }
  Atoms meant = line->unread ? question->fallback : question->at_line_end;
  if (meant.count == 0) return LINE_SPENT;
  if (answer_check(question, meant, answer, &line->refusal)) return LINE_ANSWER;
  return line->unread ? LINE_REFUSED : LINE_SPENT;
}

Reading line_read(Line *line, const Question *question, Answer *answer) {
  if (!line_has_more(line, question)) return LINE_SPENT;
  buffer_set(&line->refusal, "");
  line->first = line->unread;
  bool worded = *line_rest(line);
  Reading reading = (worded ? read_loosely : read_nothing)(line, question, answer);
  line->unread = false;
  if (!worded || reading != LINE_ANSWER) line_drop(line);
  return reading;
}
