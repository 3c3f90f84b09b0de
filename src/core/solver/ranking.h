// Sorts items by a number. Ties go by item, so the result is the same with every qsort.
#ifndef TYPEIN_CORE_SOLVER_RANKING_H
#define TYPEIN_CORE_SOLVER_RANKING_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
  int64_t key;
  uint32_t item;
} Ranked;

// Lowest key first.
void ranking_sort(Ranked *list, size_t count);

#endif
