#include "core/solver/ranking.h"

#include <stdlib.h>

static int compare(const void *left, const void *right) {
  const Ranked *a = left;
  const Ranked *b = right;
  if (a->key != b->key) return a->key < b->key ? -1 : 1;
  return (a->item > b->item) - (a->item < b->item);
}

void ranking_sort(Ranked *list, size_t count) {
  qsort(list, count, sizeof *list, compare);
}
