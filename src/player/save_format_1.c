#include "player/save_format_1.h"

#include "player/record.h"
#include "posix/save_file.h"

bool save_format_1_is_unrecorded(const Journal *journal) {
  return journal->setup.save_version == 1 && !journal->finished && journal_is_begun(journal);
}

void save_format_1_adopt(const Player *player, const char *path) {
  Journal journal = {0};
  Record record = {0};
  Buffer error = {0};
  if (save_read(path, &journal, &error) != SAVE_UNREADABLE &&
      save_format_1_is_unrecorded(&journal) && record_read(&record, NULL) &&
      !record_try(&record, journal.id)) {
    Score line = score_new(&journal);
    score_set(&line, SCORE_OUTCOME, SCORE_BEGUN);
    record_add(player, &line, &error);
    score_free(&line);
  }
  buffer_free(&error);
  record_free(&record);
  journal_free(&journal);
}
