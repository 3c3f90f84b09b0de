// Random maps. The caves are shuffled into a ring, which keeps them connected; evenly spaced
// chords give each its other tunnels; then pairs of chords swap ends at random. No step can fail
// and start over, so the time is linear. Saves depend on the exact order of these draws.
#include "core/cave.h"

enum {
  RING_TUNNELS = 2,
  SWAPS_PER_CHORD_END = 2,
  MOST_SWAPS = 500000, // keeps the largest map well within a script's time
};

// Points the exit of `at` that leads to `old` (0 for an unused one) at `new_end`.
static void redirect(Cave *cave, int32_t at, int32_t old, int32_t new_end) {
  int32_t *exit = cave->exits + cave->first[at];
  while (*exit != old) exit++;
  *exit = new_end;
}

static void join(Cave *cave, int32_t a, int32_t b) {
  redirect(cave, a, 0, b);
  redirect(cave, b, 0, a);
}

static void lay_ring_and_chords(Cave *cave, const int32_t *ring, int32_t tunnels) {
  int32_t size = cave->size;
  int32_t short_cave = size % 2 && tunnels % 2 ? ring[size - 1] : 0;
  for (int32_t at = 1; at <= size; at++) {
    cave->first[at + 1] = cave->first[at] + tunnels - (at == short_cave);
  }
  for (int32_t i = 0; i < cave->first[size + 1]; i++) cave->exits[i] = 0;
  for (int32_t gap = 1; gap <= tunnels / 2; gap++) {
    for (int32_t i = 0; i < size; i++) join(cave, ring[i], ring[(i + gap) % size]);
  }
  for (int32_t i = 0; tunnels % 2 && i < size / 2; i++) join(cave, ring[i], ring[i + size / 2]);
}

// Draws a cave and one of its chords, and returns the chord's other end, or 0 if it has none such.
static int32_t draw_chord(const Cave *cave, Rng *rng, int32_t tunnels, int32_t *at) {
  *at = (int32_t)rng_int(rng, 1, cave->size);
  int64_t slot = rng_int(rng, RING_TUNNELS, tunnels - 1);
  return slot < cave_degree(cave, *at) ? cave_exits(cave, *at)[slot] : 0;
}

static void swap_chords(Cave *cave, Rng *rng, int32_t tunnels) {
  int32_t a, c;
  int32_t b = draw_chord(cave, rng, tunnels, &a);
  int32_t d = draw_chord(cave, rng, tunnels, &c);
  if (!b || !d || a == d || c == b || cave_adjacent(cave, a, d) || cave_adjacent(cave, c, b))
    return;
  redirect(cave, a, b, d);
  redirect(cave, d, c, a);
  redirect(cave, c, d, b);
  redirect(cave, b, a, c);
}

static void sort_exits(Cave *cave, int32_t at) {
  int32_t *exits = cave->exits + cave->first[at];
  for (int32_t i = 1; i < cave_degree(cave, at); i++) {
    int32_t moving = exits[i], j = i;
    for (; j > 0 && exits[j - 1] > moving; j--) exits[j] = exits[j - 1];
    exits[j] = moving;
  }
}

void cave_randomize(Cave *cave, Rng *rng, int32_t tunnels) {
  int32_t *ring = cave->found;
  for (int32_t i = 0; i < cave->size; i++) ring[i] = i + 1;
  for (int32_t i = cave->size - 1; i > 0; i--) {
    int64_t j = rng_int(rng, 0, i);
    int32_t held = ring[i];
    ring[i] = ring[j];
    ring[j] = held;
  }
  lay_ring_and_chords(cave, ring, tunnels);
  int32_t swaps = SWAPS_PER_CHORD_END * cave->size * (tunnels - RING_TUNNELS);
  if (swaps > MOST_SWAPS) swaps = MOST_SWAPS;
  while (swaps-- > 0) swap_chords(cave, rng, tunnels);
  for (int32_t at = 1; at <= cave->size; at++) sort_exits(cave, at);
}
