// A Journal as the text of a save, and back. docs/saves.md describes the format. No I/O here.
#ifndef TYPEIN_GAME_SAVE_FORMAT_H
#define TYPEIN_GAME_SAVE_FORMAT_H

#include "game/journal.h"

#define SAVE_MAGIC "typein-save "
#define SAVE_VERSION 2

// How much of a Journal some text holds, which is what it takes to append to that text.
typedef struct {
  uint64_t chain; // each line's check value covers all the lines before it
  size_t answers;
  unsigned marks;
  bool finished;
} SaveCursor;

// Everything up to the first answer.
void save_put_head(Buffer *out, const Journal *journal, SaveCursor *cursor);

// The lines that bring the text at `cursor` up to date with `journal`, if any.
void save_put_news(Buffer *out, const Journal *journal, SaveCursor *cursor);

// The chain after a line with this text. Its short form starts that line.
size_t save_size_of(const char *text); // about how much room a file takes in a save
uint64_t save_chain(uint64_t chain, const char *text, size_t length);

typedef enum {
  SAVE_WHOLE,
  SAVE_DAMAGED,    // the journal has the answers before the damage
  SAVE_UNREADABLE, // not a save, too new, or damaged before its first answer
} SaveState;

// Fills an empty `journal` from text that has plain newlines. A torn last line is dropped without
// complaint. `trouble` gets the rest of a sentence that starts with the file's name.
SaveState save_parse(const char *text, size_t length, Journal *journal, Buffer *trouble);

#endif
