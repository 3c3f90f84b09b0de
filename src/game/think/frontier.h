// Looks for a first win where all is settled: it goes back to the scene that it has seen least, and
// plays on at random (after Ecoffet and others' Go-Explore, 2019).
#ifndef TYPEIN_GAME_THINK_FRONTIER_H
#define TYPEIN_GAME_THINK_FRONTIER_H

#include "game/think/playout.h"

// Until that share of the work is done. The answers are in `pool`; there are none if it found none.
Path frontier_find_win(Playouts *playouts, double share, Pool *pool);

#endif
