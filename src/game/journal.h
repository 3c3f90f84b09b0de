// A game is a pure function of its scripts, settings, seed and answers, and a Journal holds those
// four. Saving writes it down; resume, undo, reload and replay all run it again.
// It starts as {0} and owns everything in it.
#ifndef TYPEIN_GAME_JOURNAL_H
#define TYPEIN_GAME_JOURNAL_H

#include <stdint.h>

#include "lua/setup.h"

typedef struct {
  char *id;       // of the question, with no spaces
  char *text;     // of the answer
  char *label;    // the same as the player knows it, or NULL; it is not saved
  uint32_t check; // of what was said before it and of the RNG, to show where a replay departs
  bool starts_line;
  size_t save_line; // where it was read from, or 0
} Entry;

// What sets a game apart in the scores. MARK_NAMES has their names, by bit.
enum {
  MARK_UNDO = 1,
  MARK_HINT = 2,
  MARK_RELOAD = 4,
  MARK_SEED = 8,
  MARK_BOT = 16,
  MARK_RETRY = 32, // the same game has been seen before
  MARK_KINDS = 6,
  MARKS_OF_HELP = ~MARK_SEED // a chosen seed is none
};
extern const char *const MARK_NAMES[MARK_KINDS];

typedef struct {
  Setup setup;
  char *game;      // its name
  char *config;    // if set, what a save keeps of the config file: this game's values alone
  char *name;      // the player's, or NULL
  char *daily;     // the date that it is the game of, or NULL
  char *seed_word; // what the seed was made from, or NULL
  uint64_t seed;
  uint64_t id; // tells this playing from every other
  unsigned marks;
  bool finished;
  Entry *entries;
  size_t count, capacity;
} Journal;

void journal_add(Journal *journal, const char *id, const char *text, uint32_t check,
                 bool starts_line);
void journal_set_name(Journal *journal, const char *name); // without spaces around it; or NULL
bool journal_is_begun(const Journal *journal); // by an answer, even one taken back, or by a hint
bool entry_is_for(const Entry *entry, const char *id);
void journal_cut(Journal *journal, size_t count);                    // which makes it unfinished
void journal_copy(Journal *copy, const Journal *journal);            // to be played again
bool journal_leads_to(const Journal *earlier, const Journal *later); // by more answers, if any
void journal_free(Journal *journal);

// Fills an empty `out` with "--daily --mod yob pits=3", where `words` are the settings.
void journal_put_setup(Buffer *out, const Journal *journal, const Strings *words);

// A turn is one typed line. These count the turns in the first `count` answers, and the reverse.
size_t journal_turns(const Journal *journal, size_t count);
size_t journal_answers(const Journal *journal, size_t turns);
size_t journal_turn_start(const Journal *journal, size_t answer); // the first answer of its turn

#endif
