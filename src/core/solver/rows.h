// For each item a row of other items, all in one array.
#ifndef TYPEIN_CORE_SOLVER_ROWS_H
#define TYPEIN_CORE_SOLVER_ROWS_H

#include <stdint.h>

// Row i is items[first[i]] .. items[first[i + 1] - 1].
typedef struct {
  uint32_t *first;
  uint32_t *items;
} Rows;

static inline const uint32_t *row_begin(Rows rows, uint32_t item) {
  return rows.items + rows.first[item];
}

static inline const uint32_t *row_end(Rows rows, uint32_t item) {
  return rows.items + rows.first[item + 1];
}

static inline uint32_t row_length(Rows rows, uint32_t item) {
  return rows.first[item + 1] - rows.first[item];
}

#endif
