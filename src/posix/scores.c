#include "posix/scores.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "core/limits.h"
#include "core/quote.h"
#include "core/text.h"
#include "core/text_file.h"
#include "core/utf8.h"
#include "posix/files.h"

#define MAGIC "typein-scores "
#define VERSION 1
#define ENOUGH_FOR_HEAD 4096

static bool check_head(const char *text, size_t length, Buffer *trouble) {
  if (strspn(text, "\n") == length) return true;
  size_t blank = strspn(text, "\n");
  text += blank;
  if (!utf8_valid(text, strcspn(text, "\n"))) return text_file_refuse(trouble, blank + 1);
  if (!text_begins(text, MAGIC))
    return buffer_fail(trouble, "is not a scores file. Move it away to start a new one.");
  unsigned long version = strtoul(text + strlen(MAGIC), NULL, 10);
  return version <= VERSION || buffer_fail(trouble,
                                           "is in scores format version %lu, from a newer typein. "
                                           "Upgrade typein to use it.",
                                           version);
}

// Adds what must come before a new line: the head of a new file, or the end of a torn line.
static bool prepare(int fd, Buffer *out, Buffer *trouble) {
  Buffer text = {0};
  bool usable = file_read_open(fd, ENOUGH_FOR_HEAD, &text) || errno == EFBIG ||
                buffer_fail(trouble, "can't be read: %s.", strerror(errno));
  text_file_tidy(&text);
  const char *head = buffer_text(&text);
  char last = '\n';
  if (text.length > 0 && pread(fd, &last, 1, lseek(fd, -1, SEEK_END)) != 1) last = '?';
  if (last != '\n' && last != '\r') buffer_char(out, '\n');
  if (strspn(head, "\n") == text.length) buffer_printf(out, MAGIC "%d\n", VERSION);
  usable = usable && check_head(head, text.length, trouble);
  buffer_free(&text);
  return usable;
}

static bool append(int fd, const char *const fields[SCORE_FIELDS], Buffer *trouble) {
  while (flock(fd, LOCK_EX) != 0 && errno == EINTR) continue;
  Buffer line = {0};
  bool done = prepare(fd, &line, trouble);
  off_t size = lseek(fd, 0, SEEK_END);
  for (int i = 0; i < SCORE_FIELDS; i++) {
    quote_field(&line, fields[i], strlen(fields[i]));
    buffer_char(&line, i + 1 < SCORE_FIELDS ? '\t' : '\n');
  }
  if (done && !file_write(fd, line.data, line.length)) {
    done = buffer_fail(trouble, "can't be written: %s.", strerror(errno));
    if (ftruncate(fd, size) != 0) buffer_put(trouble, " Its last line is torn.");
  }
  buffer_free(&line);
  return done;
}

bool scores_record(const char *path, const char *const fields[SCORE_FIELDS], Buffer *error) {
  char *folder = file_folder(path);
  file_make_folder(folder, 0700);
  free(folder);
  buffer_printf(error, "%s ", path);
  int fd = open(path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
  if (fd < 0) return buffer_fail(error, "can't be written: %s.", strerror(errno));
  bool done = append(fd, fields, error);
  fsync(fd);
  close(fd);
  return done;
}

// Fields past those known here are left for later releases to add.
static bool parse_line(const char *line, size_t length, Score *score) {
  const char *end = line + length;
  if (!utf8_valid(line, length)) return false;
  for (int i = 0; i < SCORE_FIELDS; i++) {
    if (line > end && i <= SCORE_MARKS) return false;
    if (line > end) {
      score->brief |= i == SCORE_MARKS + 1;
      score_set(score, (ScoreField)i, "");
      continue;
    }
    const char *tab = memchr(line, '\t', (size_t)(end - line));
    Buffer field = {0};
    bool sound = unquote_field(&field, line, (size_t)((tab ? tab : end) - line));
    score->field[i] = buffer_take(&field);
    if (!sound) return false;
    line = (tab ? tab : end) + 1;
  }
  if (!*score->field[SCORE_SCORE])
    return score_is(score, SCORE_OUTCOME, SCORE_BEGUN) ||
           score_is(score, SCORE_OUTCOME, SCORE_OPENED);
  char *rest;
  bool finite = isfinite(strtod(score->field[SCORE_SCORE], &rest));
  return finite && !*rest && rest != score->field[SCORE_SCORE] && *score->field[SCORE_MARKS];
}

bool scores_parse(const char *text, size_t length, Scores *scores, Buffer *trouble) {
  if (!check_head(text, length, trouble)) return false;
  const char *end = text + length;
  size_t number = strspn(text, "\n");
  text = memchr(text + number, '\n', length - number);
  for (number += 2; text; number++) {
    const char *line = text + 1;
    text = memchr(line, '\n', (size_t)(end - line));
    size_t line_length = (size_t)((text ? text : end) - line);
    line = text_trim(line, &line_length);
    Score score = {.line = number};
    if (line_length > 0 && parse_line(line, line_length, &score)) {
      scores_add(scores, score);
      continue;
    }
    score_free(&score);
    if (line_length > 0 && scores->damaged++ == 0) scores->first_damaged = number;
  }
  return true;
}

bool scores_read(const char *path, Scores *scores, Buffer *error) {
  Buffer text = {0};
  bool done = file_read(path, LIMIT_MEMORY, &text);
  int cause = errno;
  buffer_printf(error, "%s ", path);
  if (done) {
    text_file_tidy(&text);
    done = scores_parse(buffer_text(&text), text.length, scores, error);
  } else {
    done = cause == ENOENT || buffer_fail(error, "can't be read: %s.", strerror(cause));
  }
  buffer_free(&text);
  return done;
}

bool scores_are_at(const char *path) {
  char start[sizeof MAGIC] = "";
  int fd = file_is_regular(path) ? open(path, O_RDONLY | O_CLOEXEC) : -1;
  if (fd < 0) return false;
  bool scores = read(fd, start, sizeof start - 1) > 0 && strcmp(start, MAGIC) == 0;
  close(fd);
  return scores;
}
