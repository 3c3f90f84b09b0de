// Random partial orders, and the best score of a small position by trying every order of moves.
// Nothing here shares code or ideas with the solver.
#ifndef TYPEIN_TESTS_SOLVER_BRUTE_H
#define TYPEIN_TESTS_SOLVER_BRUTE_H

#include "solver_positions.h"

enum { BRUTE_MAX_ITEMS = 64, BRUTE_MEMO_BITS = 14 };

typedef struct {
  uint64_t left;
  int64_t best;
} BruteMemo;

typedef struct {
  const Position *position;
  uint64_t below[BRUTE_MAX_ITEMS];
  BruteMemo *memo; // a cache, in which a newer entry replaces an older
} Brute;

static inline int64_t brute_search(Brute *brute, uint64_t left) {
  BruteMemo *memo = &brute->memo[left * UINT64_C(0x9E3779B97F4A7C15) >> (64 - BRUTE_MEMO_BITS)];
  if (memo->left == left) return memo->best;
  int64_t best = 0;
  for (size_t i = 0; i < brute->position->count; i++) {
    uint64_t bit = UINT64_C(1) << i;
    if (!(left & bit) || !(left & brute->below[i])) continue;
    int64_t rest = brute_search(brute, left & ~bit & ~brute->below[i]);
    if (brute->position->weight[i] + rest > best) best = brute->position->weight[i] + rest;
  }
  *memo = (BruteMemo){left, best};
  return best;
}

static inline int64_t brute_force(const Position *position) {
  Brute brute = {position, {0}, zeroed((size_t)1 << BRUTE_MEMO_BITS, sizeof(BruteMemo))};
  uint64_t all = 0;
  for (size_t i = 0; i < position->count; i++) {
    all |= UINT64_C(1) << i;
    for (uint32_t k = position->first[i]; k < position->first[i + 1]; k++)
      brute.below[i] |= UINT64_C(1) << position->below[k];
  }
  int64_t best = brute_search(&brute, all);
  free(brute.memo);
  return best;
}

typedef struct {
  uint32_t count;
  uint32_t layers; // 0 lets any item lie directly below any later one
  uint32_t percent;
  uint32_t max_weight;
} OrderShape;

// The items, and the entries of each row, come in a random order that is unrelated to the weights.
static inline Position random_order_new(OrderShape shape, uint64_t *seed) {
  uint32_t count = shape.count;
  uint64_t below[BRUTE_MAX_ITEMS] = {0};
  uint32_t node[BRUTE_MAX_ITEMS] = {0}; // for each item
  for (uint32_t i = 0; i < count; i++) {
    for (uint32_t j = 0; j < i; j++) {
      bool may_link = !shape.layers || i * shape.layers / count == j * shape.layers / count + 1;
      if (may_link && random_below(seed, 100) < shape.percent)
        below[i] |= below[j] | UINT64_C(1) << j;
    }
    uint32_t other = random_below(seed, i + 1);
    node[i] = node[other];
    node[other] = i;
  }
  Position position = position_new(count, (size_t)count * count);
  uint32_t end = 0;
  for (uint32_t item = 0; item < count; item++) {
    uint32_t start = random_below(seed, count);
    for (uint32_t k = 0; k < count; k++) {
      uint32_t lower = (start + k) % count;
      if (below[node[item]] >> node[lower] & 1) position.below[end++] = lower;
    }
    position.first[item + 1] = end;
    position.weight[item] = 1 + (int64_t)random_below(seed, shape.max_weight);
  }
  return position;
}

#endif
