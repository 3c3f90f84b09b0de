// What both fronts do for a player starts here: the terminal and the page each fill in a Player.
//
//   gather.h   from names to scripts, with catalog.h and needs.h
//   playing.h  a game in progress: start, open, again, reload, and what it adds to the record
//   record.h   the tries and scores, from which levels.h and sheet.h work out the rest
#ifndef TYPEIN_PLAYER_PLAYER_H
#define TYPEIN_PLAYER_PLAYER_H

#include "game/game.h"
#include "posix/places.h"

// What a function here returns once it has told the player what is wrong; otherwise it returns 0.
enum { FAULT_TROUBLE = 1, FAULT_USAGE = 2 };

typedef struct {
  char day[16];  // YYYY-MM-DD, by the player's own clock
  char time[32]; // YYYY-MM-DDThh:mm:ssZ
} Moment;

typedef struct {
  Places places;
  Host *host;
  const char *name; // "" for none, or NULL if the front has not been told
  Moment (*now)(void);
  void (*tell)(void *self, Event event); // an error or a warning
  void *self;
} Player;

int player_fail(Player *player, int fault, const char *format, ...) PRINTF_LIKE(3); // returns it
int player_fail_game(Player *player, const Game *game);
int player_fault_for(VmStatus failure);

bool player_name_fits(const char *name);               // on one line, and in 200 bytes
bool player_names_match(const char *a, const char *b); // in any capitals; NULL is as ""

#endif
