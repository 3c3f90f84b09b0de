// Positions for the solver's tests and benchmark, and a referee that plays them by the rules alone.
// A Position owns its arrays. Running out of memory here ends the program.
#ifndef TYPEIN_TESTS_SOLVER_POSITIONS_H
#define TYPEIN_TESTS_SOLVER_POSITIONS_H

#include <stdlib.h>
#include <string.h>

#include "core/solver/solver.h"

typedef struct {
  size_t count;
  int64_t *weight;
  uint32_t *first;
  uint32_t *below;
} Position;

static inline void *zeroed(size_t count, size_t size) {
  void *memory = calloc(count + 1, size);
  if (!memory) abort();
  return memory;
}

// SplitMix64, reduced to 0 .. limit - 1.
static inline uint32_t random_below(uint64_t *seed, uint32_t limit) {
  uint64_t z = *seed += UINT64_C(0x9E3779B97F4A7C15);
  z = (z ^ (z >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
  z = (z ^ (z >> 27)) * UINT64_C(0x94D049BB133111EB);
  return (uint32_t)(((z ^ (z >> 31)) >> 32) * limit >> 32);
}

static inline Position position_new(size_t count, size_t pairs) {
  return (Position){count, zeroed(count, sizeof(int64_t)), zeroed(count + 1, sizeof(uint32_t)),
                    zeroed(pairs, sizeof(uint32_t))};
}

static inline void position_free(Position *position) {
  free(position->weight);
  free(position->first);
  free(position->below);
}

// Taxman on the numbers from 1 to `size` that are not `gone`, which may be NULL.
static inline Position taxman_new(uint32_t size, const bool *gone) {
  uint32_t *item = zeroed(size, sizeof *item); // 1 + each number's index, or 0
  uint32_t count = 0;
  size_t pairs = 0;
  for (uint32_t n = 1; n <= size; n++) {
    if (!gone || !gone[n]) item[n] = ++count;
    pairs += size / n;
  }
  Position position = position_new(count, pairs);
  for (uint32_t n = 1; n <= size; n++)
    for (uint32_t multiple = 2 * n; item[n] && multiple <= size; multiple += n)
      if (item[multiple]) position.first[item[multiple] + 1]++;
  for (uint32_t i = 1; i <= count; i++) position.first[i + 1] += position.first[i];
  for (uint32_t n = 1; n <= size; n++) {
    if (item[n]) position.weight[item[n] - 1] = n;
    for (uint32_t multiple = 2 * n; item[n] && multiple <= size; multiple += n)
      if (item[multiple]) position.below[position.first[item[multiple]]++] = item[n] - 1;
  }
  free(item);
  return position;
}

// Plays `number` if that is legal.
static inline void taxman_take(bool *gone, uint32_t number) {
  bool legal = false;
  for (uint32_t n = 1; n < number; n++) legal |= number % n == 0 && !gone[n];
  for (uint32_t n = 1; legal && n <= number; n++) gone[n] |= number % n == 0;
}

// A game after `tries` random numbers have been called, of which the legal ones were played.
static inline Position taxman_midgame_new(uint32_t size, uint32_t tries, uint64_t *seed) {
  bool *gone = zeroed(size, sizeof *gone);
  for (uint32_t i = 0; i < tries; i++) taxman_take(gone, 1 + random_below(seed, size));
  Position position = taxman_new(size, gone);
  free(gone);
  return position;
}

static inline Position taxman_gaps_new(uint32_t size, uint32_t percent_gone, uint64_t *seed) {
  bool *gone = zeroed(size, sizeof *gone);
  for (uint32_t n = 1; n <= size; n++) gone[n] = random_below(seed, 100) < percent_gone;
  Position position = taxman_new(size, gone);
  free(gone);
  return position;
}

static inline SolverStatus position_solve(const Position *position, SolverBudget budget,
                                          SolverPlan *plan) {
  SolverProblem problem = {position->count, position->weight, position->first, position->below};
  return solver_solve(&problem, &budget, plan);
}

static inline bool is_legal(const Position *position, const bool *gone, size_t item) {
  if (item >= position->count || gone[item]) return false;
  for (uint32_t k = position->first[item]; k < position->first[item + 1]; k++)
    if (!gone[position->below[k]]) return true;
  return false;
}

// The plan's score, or -1 if a move is illegal or the game is not over after the last.
static inline int64_t position_replay(const Position *position, const SolverPlan *plan) {
  bool *gone = zeroed(position->count, sizeof *gone);
  int64_t score = 0;
  for (size_t i = 0; i < plan->count; i++) {
    uint32_t pick = plan->picks[i];
    if (!is_legal(position, gone, pick)) {
      score = -1;
      break;
    }
    score += position->weight[pick];
    gone[pick] = true;
    for (uint32_t k = position->first[pick]; k < position->first[pick + 1]; k++)
      gone[position->below[k]] = true;
  }
  for (size_t item = 0; item < position->count; item++)
    if (is_legal(position, gone, item)) score = -1;
  free(gone);
  return score;
}

#endif
