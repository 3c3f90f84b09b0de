#include "game/line.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/number.h"
#include "core/text.h"
#include "core/utf8.h"
#include "game/answer.h"
#include "game/match.h"

#define GAPS " ,"
#define DIGITS "0123456789"

// Of one line, which might otherwise never run out.
enum { MOST_REWRITES = 1000, MOST_READINGS = 2 * LIMIT_LINE_BYTES };

// Both forms have as many characters, which is how as_typed finds one from the other.
static void add_text(Line *line, const char *text, size_t length) {
  for (const char *at = text, *end = text + length; at < end;) {
    uint32_t code = utf8_next(&at, end);
    bool space = (code >= '\t' && code <= '\r') || code == 0xa0 || code == 0x202f || code == 0x3000;
    if (code == 0xfeff) continue;
    code = space ? ' ' : utf8_is_control(code) ? '?' : code;
    utf8_put(&line->text, language_plain(code));
    if (line->rewritten + line->readings == 0) utf8_put(&line->typed, code);
  }
}

static void trim(Buffer *text) {
  while (text->length > 0 && text->data[text->length - 1] == ' ')
    buffer_cut(text, text->length - 1);
}

static void fill(Line *line, const char *text, size_t length) {
  line->unfit = length > LIMIT_LINE_BYTES  ? "line_too_long"
                : utf8_valid(text, length) ? NULL
                                           : "not_utf8";
  buffer_set(&line->text, "");
  line->at = line->settled = 0;
  if (!line->unfit) add_text(line, text, length);
  trim(&line->text);
}

void line_set(Line *line, const char *text, size_t length) {
  line->unread = true;
  line->taken = line->rewritten = line->readings = 0;
  buffer_set(&line->typed, "");
  fill(line, text, length);
  trim(&line->typed);
  if (!line->for_program || line->unfit) return;
  buffer_set(&line->whole, "");
  for (const char *at = text, *end = text + length; at < end;) {
    uint32_t code = utf8_next(&at, end);
    if (code != 0xfeff) utf8_put(&line->whole, code != '\t' && utf8_is_control(code) ? '?' : code);
  }
}

// For free text: the end of the line as it was typed, if that is what `tail` was made from.
static const char *as_typed(const Line *line, const char *tail) {
  const char *typed = line->typed.data, *end = typed + line->typed.length, *start = end;
  for (const char *at = tail; *at; at++) {
    if ((*at & 0xc0) == 0x80) continue;
    if (start == typed) return tail;
    while ((*--start & 0xc0) == 0x80) continue;
  }
  const char *plain = tail, *plain_end = tail + strlen(tail);
  for (const char *at = start; at < end;) {
    if (language_plain(utf8_next(&at, end)) != utf8_next(&plain, plain_end)) return tail;
  }
  return start;
}

void line_drop(Line *line) {
  line->at = line->text.length;
  line->taken = 0;
  line->unread = false;
}

void line_free(Line *line) {
  buffer_free(&line->text);
  buffer_free(&line->typed);
  buffer_free(&line->whole);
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
  size_t start = out->length, length;
  bool single = question->count <= 1;
  if (question->kind == QUESTION_NUMBER && single) { // 2,5 must not pass for two answers
    length = strcspn(word, " ");
    while (length > 1 && word[length - 1] == ',') length--;
  } else {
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
    const char *word = line_rest(line);
    if (question->kind == QUESTION_TEXT) {
      buffer_put(&line->words, as_typed(line, word));
      line->at = line->text.length;
    } else {
      line->at = (size_t)(take_value(&line->words, word, question) - line->text.data);
    }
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

// A line's first word needs no slash to be a command, unless it is an answer too.
static bool find_command(Line *line, const Question *question, const char *rest, Atoms given) {
  size_t length = strcspn(rest, " ");
  char *word = memory_copy(rest, length);
  bool found = (*word == '/' || line->unread) &&
               command_find(question->language, word, &line->command) &&
               (*word == '/' || !answer_matches(question, given));
  if (!found && *word == '/') refuse_command(&line->refusal, question->language, word);
  if (found) line->argument = as_typed(line, rest + length + strspn(rest + length, " "));
  free(word);
  return found;
}

static Reading read_words(Line *line, const Question *question, Answer *answer) {
  const char *rest = line_rest(line);
  Atom atoms[LIMIT_ANSWER_VALUES];
  Atoms given = take_words(line, question, atoms);
  if (find_command(line, question, rest, given)) return LINE_COMMAND;
  if (*rest == '/') return LINE_REFUSED;
  return answer_check(question, given, answer, &line->refusal) ? LINE_ANSWER : LINE_REFUSED;
}

// "quit shooting" and "exit to 5" are not orders to leave, whereas "help me" can do no harm.
static bool is_for_host(Line *line, const Question *question) {
  const char *rest = line_rest(line);
  if (*rest == '/' || !line->unread) return *rest == '/';
  size_t at = line->at, taken = line->taken;
  Atom atoms[LIMIT_ANSWER_VALUES];
  bool found = find_command(line, question, rest, take_words(line, question, atoms));
  line->at = at;
  line->taken = taken;
  return found && (!*line->argument || command_keeps_place(line->command));
}

// As a program or a button sends it. There is nothing in that for the game to read.
static bool is_one_value(const char *rest, const Question *question) {
  Atom value;
  char digits[24];
  if (rest[strcspn(rest, GAPS)] || match(question, (Atom){.text = rest}, &value) != MATCH)
    return false;
  snprintf(digits, sizeof digits, "%" PRId64, value.number);
  return strcmp(rest, value.text ? value.text : digits) == 0;
}

bool line_is_unsettled(Line *line, const Question *question) {
  const char *rest = line_rest(line);
  return *rest && rest >= line->text.data + line->settled && line->readings < MOST_READINGS &&
         !is_for_host(line, question) && !is_one_value(rest, question);
}

void line_settle(Line *line, const char *answers, const char *rest) {
  line->readings++;
  buffer_set(&line->text, "");
  add_text(line, answers, strlen(answers));
  line->at = 0;
  line->settled = line->text.length;
  buffer_char(&line->text, ' ');
  add_text(line, rest, strlen(rest));
  trim(&line->text);
  if (!*line_rest(line)) line->unread = false; // which is not an empty line, with its default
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

// A slash alone or with a number is no command: a calculator is being told to divide.
static bool is_programs(const Line *line, const Question *question) {
  const char *whole = buffer_text(&line->whole);
  return line->for_program && line->unread && !line->unfit && line->readings == 0 &&
         question->kind == QUESTION_TEXT && *whole &&
         (*whole != '/' || strchr(" " DIGITS, whole[1]));
}

static Reading read_whole(Line *line, const Question *question, Answer *answer) {
  Atoms given = {.items = &(Atom){.text = line->whole.data}, .count = 1};
  line_drop(line);
  return answer_check(question, given, answer, &line->refusal) ? LINE_ANSWER : LINE_REFUSED;
}

Reading line_read(Line *line, const Question *question, Answer *answer) {
  if (!line_has_more(line, question)) return LINE_SPENT;
  buffer_set(&line->refusal, "");
  line->first = line->unread;
  if (is_programs(line, question)) return read_whole(line, question, answer);
  bool worded = *line_rest(line);
  Reading reading = (worded ? read_loosely : read_nothing)(line, question, answer);
  line->unread = false;
  if (!worded || reading != LINE_ANSWER) line_drop(line);
  return reading;
}
