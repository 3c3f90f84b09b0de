// The scores file: whatever it holds, it is read or refused, and a new score spoils none of it.
#include <math.h>
#include <unistd.h>

#include "engine/scores.h"
#include "fuzz.h"

#define NEW_ID "the new one"

static char path[4096];
static int file;

static void remove_file(void) {
  unlink(path);
}

// In memory if that can be had, since recording a score waits for the disk.
static void make_file(void) {
  snprintf(path, sizeof path, "%s/typein-fuzz-XXXXXX",
           access("/dev/shm", W_OK) == 0 ? "/dev/shm" : "/tmp");
  file = mkstemp(path);
  REQUIRE(file >= 0);
  atexit(remove_file);
}

static const Score *find(const Scores *scores, const char *id) {
  for (size_t i = 0; i < scores->count; i++) {
    if (strcmp(scores->items[i].field[SCORE_ID], id) == 0) return &scores->items[i];
  }
  return NULL;
}

static bool read_scores(Scores *scores) {
  Buffer error = {0};
  bool read = scores_read(path, scores, &error);
  REQUIRE(read || error.length > strlen(path) + 1);
  REQUIRE((scores->damaged > 0) == (scores->first_damaged > 0));
  for (size_t i = 0; i < scores->count; i++) {
    const Score *score = &scores->items[i];
    REQUIRE(find(scores, score->field[SCORE_ID]) == score); // each game once
    REQUIRE(isfinite(strtod(score->field[SCORE_SCORE], NULL)));
  }
  buffer_free(&error);
  return read;
}

static void require_kept(const Scores *scores, const char *const fields[SCORE_FIELDS]) {
  const Score *score = find(scores, fields[SCORE_ID]);
  REQUIRE(score);
  for (int i = 0; i < SCORE_FIELDS; i++) REQUIRE_SAME(score->field[i], fields[i]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (!*path) make_file();
  REQUIRE(ftruncate(file, 0) == 0 && pwrite(file, data, size, 0) == (ssize_t)size);
  Scores before = {0}, after = {0};
  bool readable = read_scores(&before);

  Buffer error = {0};
  char *odd = memory_copy((const char *)data, size); // any text will do as a reason
  const char *fields[SCORE_FIELDS] = {NEW_ID, "", "game", odd, "", "1", "win", odd, "-1.5", "-"};
  if (scores_record(path, fields, &error)) {
    REQUIRE(readable && read_scores(&after));
    require_kept(&after, fields);
    for (size_t i = 0; i < before.count; i++) {
      const char *const *old = (const char *const *)before.items[i].field;
      if (strcmp(old[SCORE_ID], NEW_ID) != 0) require_kept(&after, old);
    }
  } else {
    REQUIRE(lseek(file, 0, SEEK_END) == (off_t)size);
  }
  free(odd);
  buffer_free(&error);
  scores_free(&before);
  scores_free(&after);
  return 0;
}
