// The `needs` of mods.
#ifndef TYPEIN_PLAYER_NEEDS_H
#define TYPEIN_PLAYER_NEEDS_H

#include "player/player.h"

// Puts each mod after those that it needs, and reads any of those that the player has not named.
// It may be called again once more mods are added.
bool needs_arrange(Player *player, Setup *setup, Buffer *error);

#endif
