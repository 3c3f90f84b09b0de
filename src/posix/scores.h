// The scores file: one appended line for each game that begins or ends. docs/saves.md has the
// format.
#ifndef TYPEIN_POSIX_SCORES_H
#define TYPEIN_POSIX_SCORES_H

#include "game/score.h"

// Many processes may record at once.
bool scores_record(const char *path, const char *const fields[SCORE_FIELDS], Buffer *error);

// `trouble` gets the rest of a sentence that starts with the file's name.
bool scores_parse(const char *text, size_t length, Scores *scores, Buffer *trouble);
bool scores_read(const char *path, Scores *scores, Buffer *error); // a missing file has none
bool scores_are_at(const char *path); // it starts as a scores file does

#endif
