// A game in a player's hands: how it starts, what follows it, and what it adds to the record. A
// front shows its events and keeps its save. A Playing starts as {0} but for its first three
// fields.
#ifndef TYPEIN_PLAYER_PLAYING_H
#define TYPEIN_PLAYER_PLAYING_H

#include "game/ending.h"
#include "game/save_format.h"
#include "player/gather.h"

enum { MOST_OPEN_TRIES = 16 };

typedef struct {
  Player *player;
  GameOptions options;
  bool counts; // a person is there, so the record is kept

  Game *game;
  bool own;      // it was begun here, or has yet to be
  bool practice; // a game of the day, and not the first try at it
  bool noted, scored, warned;
  unsigned noted_marks;
  size_t opened_answers; // as the save was found
  unsigned opened_marks;
  size_t own_words; // the settings after so many are set-up answers, which AGAIN_SAME has added

  // The unfinished tries that a new game of the day should give way to, if the front still has the
  // save of one: their ids, the earliest first.
  uint64_t open_tries[MOST_OPEN_TRIES];
  size_t open_count;
  size_t streak; // once a game of the day is concluded
} Playing;

typedef enum { AGAIN_NEW, AGAIN_SAME, AGAIN_NEXT } Again;

// Where these have something to tell the player, they add it to `remark`.

// Loads a new game, for game_start. One that asks for no setting is at the level reached.
int playing_start(Playing *playing, const Wish *wish, Buffer *remark);

// Plays a save up to the last answer that can be used, and says in `trouble` why if that is not
// all. `is_kept` tells whether a path is one of the front's own saves, and may be NULL.
SaveState playing_open(Playing *playing, const char *path, bool (*is_kept)(const char *path),
                       Buffer *trouble);
void playing_tell_whose(const Playing *playing, Buffer *remark); // if it is not the player's own
void playing_branch(Playing *playing); // makes it a game apart from the one in that save

void playing_again(Playing *playing, Again again);     // starts another in its place
bool playing_reload(Playing *playing, Buffer *remark); // moves it onto the scripts now on disk

// A front calls the first at each EVENT_RECORD and the second at EVENT_END, before it saves.
void playing_note(Playing *playing);
Ending playing_conclude(Playing *playing);

#endif
