// Runs the `tests` that a game or a mod has for itself.
#ifndef TYPEIN_PLAYER_SCENARIOS_H
#define TYPEIN_PLAYER_SCENARIOS_H

#include "player/player.h"

// Those of the last mod in `setup`, or else of its game. Returns 0, or a fault once it has
// reported each that failed.
int scenarios_run(Player *player, const Setup *setup, size_t *passed);

#endif
