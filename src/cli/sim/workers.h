// Processes that play numbered games. Each takes the next that is waiting, and the results are read
// back in the order of their numbers, so nothing that follows can depend on how many there are.
#ifndef TYPEIN_WORKERS_H
#define TYPEIN_WORKERS_H

#include "player/sim/result.h"

typedef struct {
  void (*play)(void *self, uint64_t number, Result *result); // runs in a worker, after a fork
  void *self;
  uint64_t games;
  bool slow; // so that no result should wait for the next
} Work;

typedef enum { WORKERS_READY, WORKERS_BUSY, WORKERS_DIED } WorkersState;
typedef struct Workers Workers;

Workers *workers_new(Work work, size_t jobs);                // NULL with errno set
WorkersState workers_next(Workers *workers, Result *result); // it waits a moment at most
void workers_free(Workers *workers);                         // ends any that are still playing

#endif
