// /reload: moving a game onto the scripts now on disk.
#ifndef TYPEIN_PLAYER_RELOAD_H
#define TYPEIN_PLAYER_RELOAD_H

#include "player/player.h"

// A new game with the answers of `old` that still fit, or NULL. `remark` says how it went.
Game *reload(Player *player, Game *old, GameOptions options, Buffer *remark);
bool reload_would_change(const Places *places, const Setup *setup);

#endif
