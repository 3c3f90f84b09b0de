// A line in the scores: a game that has begun, or one that has ended. docs/saves.md describes the
// fields. A Score starts as {0}.
#ifndef TYPEIN_GAME_SCORE_H
#define TYPEIN_GAME_SCORE_H

#include "game/journal.h"

typedef enum {
  SCORE_ID,
  SCORE_DATE,
  SCORE_GAME,
  SCORE_SETUP,   // settings, set-up answers and mods, as on a command line
  SCORE_SCRIPTS, // a hash of the mods' text, so that an edited mod ranks apart
  SCORE_SEED,
  SCORE_OUTCOME,
  SCORE_REASON,
  SCORE_SCORE,
  SCORE_MARKS,      // their names, with commas between, or "-"; the last field that every line has
  SCORE_SHOWN_SEED, // as the player knows it, or "-" for a game with no chance
  SCORE_BEST,
  SCORE_NAME,
  SCORE_DAILY,   // the date
  SCORE_NEXT,    // the settings of the following level, as on a command line
  SCORE_VERDICT, // a word on how the result came about
  SCORE_FIELDS,
} ScoreField;

typedef struct {
  char *field[SCORE_FIELDS];
  size_t line;
  bool brief; // the line ends at its marks
} Score;

typedef struct {
  Score *items;
  size_t count, capacity;
  size_t damaged, first_damaged; // lines that were passed over
} Scores;

// The outcomes of lines that have no score: a try has begun here, or a game of somebody else's has
// been opened.
#define SCORE_BEGUN "begun"
#define SCORE_OPENED "opened"

Score score_new(const Journal *journal); // all that a game has before it is played
uint64_t score_id(const Score *score);
bool score_is(const Score *score, ScoreField field, const char *text);
void score_set(Score *score, ScoreField field, const char *text);
void score_set_marks(Score *score, unsigned marks);
unsigned score_marks(const Score *score);
unsigned score_help(const Score *score);                // the marks that count against it
const char *score_seed(const Score *score);             // as the player knows it, or NULL
void score_put_points(Buffer *out, const Score *score); // "1,200", or "42 of 50"
// Adds what journal_put_setup has written to those lists. True for a game of the day.
bool score_split_setup(const Score *score, Strings *mods, Strings *settings);
void score_free(Score *score);

void scores_add(Scores *scores, Score score); // takes it over
void scores_free(Scores *scores);

#endif
