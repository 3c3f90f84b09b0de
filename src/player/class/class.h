// A class: saves that were handed in, ranked by playing them again. Nothing here reads or writes
// the record. docs/scores.md has the rules. A Class starts as {0} but for its first field.
//
//   folder.c   which files a folder stands for
//   pupil.c    from a file to what it scored
//   puzzle.c   which saves are of the same puzzle
//   class.c    ranks, notes and tables
#ifndef TYPEIN_PLAYER_CLASS_H
#define TYPEIN_PLAYER_CLASS_H

#include "game/score.h"
#include "player/player.h"

enum { MOST_CLASS_FILES = 10000 };
#define CLASS_TOO_MANY                                                                             \
  "that is over the limit of 10,000 files. Put the saves in a folder of their own."

#define CLASS_DIFFER "differ"

typedef enum { APART_NOT, APART_BY_SEED, APART_BY_SCRIPTS } Apart;

// One save.
typedef struct {
  Score score; // its SCORE_SCRIPTS is CLASS_DIFFER or "-"
  char *file;
  size_t rank; // from 1, and shared in a tie; 0 for none
  Buffer note; // on one line: what else a teacher should know of it
  Apart apart;

  Journal journal;   // with no scripts, which are its edition's
  size_t edition;    // as a place in the Class
  Strings words;     // its settings and set-up answers
  char *variant;     // the rest of its set-up: the mods, and whether it is a daily
  bool setting_up;   // it was left at a set-up question
  bool chance;       // whether the seed matters
  size_t table_size; // which orders the tables of one set-up
} Pupil;

// A game and its mods, as some saves have them.
typedef struct {
  Setup setup; // with no settings
  uint64_t hash;
  bool installed;
} Edition;

typedef struct {
  Player *player;
  Pupil *pupils;
  size_t count, capacity;
  Edition *editions;
  size_t edition_count, edition_capacity;
  Strings passed_over; // a sentence on each file that is not among the pupils
} Class;

// Adds the files that `given` stands for, which is itself unless it is a folder. False once there
// are over MOST_CLASS_FILES.
bool class_find(Class *class, const char *given, Strings *files);

void class_add(Class *class, const char *path, const char *name); // of the file, for people
void class_settle(Class *class);                                  // once, after the last is added
void class_free(Class *class);

typedef struct {
  const Pupil *pupils; // best first
  size_t count;
  const char *seed;   // as the players know it, if they all have one; or NULL
  const char *remark; // such as why it is set apart; or NULL
} ClassTable;

ClassTable class_table_at(const Class *class, size_t start); // 0, and then after each table
void class_put_csv(Buffer *out, const Class *class);

#endif
