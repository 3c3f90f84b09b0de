// The levels that a player has reached: those that a result has led to, and that are not yet won.
// So playing an early one again loses nothing, and a language makes no other variant.
#ifndef TYPEIN_PLAYER_LEVELS_H
#define TYPEIN_PLAYER_LEVELS_H

#include "player/record.h"

enum { MOST_LEVELS = 8 };

typedef struct {
  char *game;
  Strings mods, words; // as it was last played, and with the level's settings
  Strings variant;     // those mods, less the translations
  uint64_t after;      // the id of the game that led to it
  bool installed;      // its game and mods can be found by name
} Level;

typedef struct {
  Level items[MOST_LEVELS]; // one for each variant, the latest first
  size_t count;
} Levels;

Levels levels_reached(Player *player, const Record *record);
void levels_free(Levels *levels);

const Level *levels_find(Player *player, const Levels *levels, const Journal *journal); // or NULL

#endif
