// Processes that play a range of seeds. Worker w of J plays every J-th game, and the results are
// read back in the order of their seeds, so nothing that follows can depend on J.
#ifndef TYPEIN_WORKERS_H
#define TYPEIN_WORKERS_H

#include "player/sim/result.h"

typedef struct Workers Workers;

// Each worker inherits the loaded `game`. NULL with errno set.
Workers *workers_new(Game *game, uint64_t first_seed, uint64_t games, size_t jobs);
// False on Ctrl-C, or if the worker has died.
bool workers_next(Workers *workers, Result *result);
void workers_free(Workers *workers); // ends any that are still playing

#endif
