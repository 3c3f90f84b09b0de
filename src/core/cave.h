// A map: caves numbered from 1, and directed tunnels. It is one block of cave_bytes() that the
// caller owns, so that it can live in a script's heap. Searches write to its scratch space.
#ifndef TYPEIN_CORE_CAVE_H
#define TYPEIN_CORE_CAVE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "core/rng.h"

typedef struct {
  int32_t size;
  int32_t *first; // cave c's exits are exits[first[c]] up to exits[first[c + 1]]
  int32_t *exits;
  int32_t *found; // the last search's caves, nearest first
  int32_t *from;  // for each of those, the cave before it; 0 for all others
  int32_t found_count;
} Cave;

size_t cave_bytes(int32_t size, size_t tunnels);

// Lays out a map with no tunnels yet. The caller fills `first` and `exits`.
Cave *cave_init(void *block, int32_t size);

// Fills a map made with room for size * tunnels: connected, two-way, with no doubled or self
// tunnel. When that product is odd, one cave has a tunnel fewer. Needs 2 <= tunnels < size.
void cave_randomize(Cave *cave, Rng *rng, int32_t tunnels);

int32_t cave_degree(const Cave *cave, int32_t at);
const int32_t *cave_exits(const Cave *cave, int32_t at);
bool cave_adjacent(const Cave *cave, int32_t from, int32_t to);

// Searches outward from `start` for at most `steps` tunnels, or until it meets `goal` (0 for
// none), in time proportional to what it finds. Fills `found` and `from`.
void cave_search(Cave *cave, int32_t start, int64_t steps, int32_t goal);

// The tunnels on a shortest way, or -1 if there is none. `from` then leads back along it.
int32_t cave_distance(Cave *cave, int32_t start, int32_t goal);

typedef enum {
  CAVE_UNREACHABLE, // from cave 1
  CAVE_DEAD_END,
  CAVE_ONE_WAY,
  CAVE_SELF_TUNNEL,
  CAVE_DOUBLED,
  CAVE_PROBLEM_KINDS,
} CaveProblemKind;

typedef struct {
  int32_t count;
  int32_t at, to; // the first case
} CaveProblem;

// Takes time in proportion to the map, and `scratch` of cave_problems_bytes().
size_t cave_problems_bytes(const Cave *cave);
void cave_problems(Cave *cave, void *scratch, CaveProblem problems[CAVE_PROBLEM_KINDS]);

#endif
