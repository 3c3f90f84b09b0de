// The scores file: whatever it holds, it is read or refused, and a new score spoils none of it.
#include <math.h>
#include <sys/stat.h>
#include <unistd.h>

#include "fuzz.h"
#include "player/record.h"
#include "posix/files.h"
#include "posix/scores.h"

#define NEW_ID "the new one"

static const char *path;

// How many scores start with the first `compared` of `fields`.
static size_t count_like(const Scores *scores, const char *const fields[], int compared) {
  size_t count = 0;
  for (size_t i = 0; i < scores->count; i++) {
    int same = 0;
    while (same < compared && strcmp(scores->items[i].field[same], fields[same]) == 0) same++;
    count += same == compared;
  }
  return count;
}

static const char *const *fields_of(const Score *score) {
  return (const char *const *)score->field;
}

static bool read_scores(Scores *scores) {
  Buffer error = {0};
  bool read = scores_read(path, scores, &error);
  REQUIRE(read || error.length > strlen(path) + 1);
  REQUIRE((scores->damaged > 0) == (scores->first_damaged > 0));
  for (size_t i = 0; i < scores->count; i++) {
    const Score *score = &scores->items[i];
    REQUIRE(isfinite(strtod(score->field[SCORE_SCORE], NULL)));
  }
  buffer_free(&error);
  return read;
}

// The scratch folder stands for the one that has the record.
static void require_sound_record(void) {
  char *folder = file_folder(path), *link = string_printf("%s/typein", folder);
  REQUIRE(symlink(".", link) == 0 && setenv("XDG_STATE_HOME", folder, true) == 0);
  Record record;
  record_read(&record, NULL);
  for (size_t i = 0; i < record.endings.count; i++) {
    const Score *score = &record.endings.items[i];
    REQUIRE(count_like(&record.endings, fields_of(score), SCORE_ID + 1) <= 2); // first and last
    REQUIRE(count_like(&record.tries, fields_of(score), SCORE_ID + 1) == 1);
    Daily daily = {score->field[SCORE_NAME], score->field[SCORE_GAME], score->field[SCORE_DAILY]};
    REQUIRE(record_streak(&record, daily) <= record.endings.count);
  }
  record_free(&record);
  unlink(link);
  free(link);
  free(folder);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  path = scratch_file("scores", data, size);
  Scores before = {0}, after = {0};
  bool readable = read_scores(&before);
  require_sound_record();

  Buffer error = {0};
  char *odd = memory_copy((const char *)data, size); // any text will do as a reason
  const char *fields[SCORE_FIELDS] = {NEW_ID, "",  "game", odd, "",  "1", "win", odd,
                                      "-1.5", "-", odd,    "",  odd, "",  "",    odd};
  if (scores_record(path, fields, &error)) {
    REQUIRE(readable && read_scores(&after));
    REQUIRE(count_like(&after, fields, SCORE_FIELDS) > 0);
    for (size_t i = 0; i < before.count; i++) {
      const char *const *old = fields_of(&before.items[i]);
      REQUIRE(count_like(&after, old, SCORE_FIELDS) > 0);
    }
  } else {
    struct stat info;
    REQUIRE(stat(path, &info) == 0 && info.st_size == (off_t)size);
  }
  free(odd);
  buffer_free(&error);
  scores_free(&before);
  scores_free(&after);
  return 0;
}
