#include "core/cave.h"

#include <string.h>

static size_t slots(int32_t size) {
  return (size_t)size + 2;
}

size_t cave_bytes(int32_t size, size_t tunnels) {
  return sizeof(Cave) + (3 * slots(size) + tunnels) * sizeof(int32_t);
}

Cave *cave_init(void *block, int32_t size) {
  Cave *cave = block;
  int32_t *data = (int32_t *)(cave + 1);
  memset(data, 0, 3 * slots(size) * sizeof *data);
  *cave = (Cave){.size = size,
                 .first = data,
                 .found = data + slots(size),
                 .from = data + 2 * slots(size),
                 .exits = data + 3 * slots(size)};
  return cave;
}

int32_t cave_degree(const Cave *cave, int32_t at) {
  return cave->first[at + 1] - cave->first[at];
}

const int32_t *cave_exits(const Cave *cave, int32_t at) {
  return cave->exits + cave->first[at];
}

bool cave_adjacent(const Cave *cave, int32_t from, int32_t to) {
  for (int32_t i = cave->first[from]; i < cave->first[from + 1]; i++) {
    if (cave->exits[i] == to) return true;
  }
  return false;
}

void cave_search(Cave *cave, int32_t start, int64_t steps, int32_t goal) {
  while (cave->found_count > 0) cave->from[cave->found[--cave->found_count]] = 0;
  cave->found[cave->found_count++] = start;
  cave->from[start] = start;
  for (int32_t next = 0; steps > 0 && next < cave->found_count && !cave->from[goal]; steps--) {
    for (int32_t ring_end = cave->found_count; next < ring_end; next++) {
      int32_t at = cave->found[next];
      for (int32_t i = cave->first[at]; i < cave->first[at + 1]; i++) {
        int32_t to = cave->exits[i];
        if (cave->from[to]) continue;
        cave->from[to] = at;
        cave->found[cave->found_count++] = to;
      }
    }
  }
}

int32_t cave_distance(Cave *cave, int32_t start, int32_t goal) {
  cave_search(cave, start, cave->size, goal);
  if (!cave->from[goal]) return -1;
  int32_t steps = 0;
  for (; goal != start; goal = cave->from[goal]) steps++;
  return steps;
}

static void note(CaveProblem *problem, int32_t at, int32_t to) {
  if (problem->count++ > 0) return;
  problem->at = at;
  problem->to = to;
}

static size_t tunnel_count(const Cave *cave) {
  return (size_t)cave->first[cave->size + 1];
}

size_t cave_problems_bytes(const Cave *cave) {
  return cave_bytes(cave->size, tunnel_count(cave));
}

// The same map with every tunnel turned round, by a counting sort.
static Cave *reverse(const Cave *cave, void *block) {
  Cave *back = cave_init(block, cave->size);
  for (size_t i = 0; i < tunnel_count(cave); i++) back->first[cave->exits[i]]++;
  for (int32_t at = 1; at <= cave->size + 1; at++) back->first[at] += back->first[at - 1];
  for (int32_t at = 1; at <= cave->size; at++) {
    const int32_t *exits = cave_exits(cave, at);
    for (int32_t i = 0; i < cave_degree(cave, at); i++) back->exits[--back->first[exits[i]]] = at;
  }
  return back;
}

void cave_problems(Cave *cave, void *scratch, CaveProblem problems[CAVE_PROBLEM_KINDS]) {
  memset(problems, 0, CAVE_PROBLEM_KINDS * sizeof *problems);
  cave_search(cave, 1, cave->size, 0);
  Cave *back = reverse(cave, scratch);
  // For each cave, the last one looked at that it leads to, and the last that leads to it.
  int32_t *leads_to = back->found, *led_from = back->from;
  for (int32_t at = 1; at <= cave->size; at++) {
    if (!cave->from[at]) note(&problems[CAVE_UNREACHABLE], at, 0);
    if (cave_degree(cave, at) == 0) note(&problems[CAVE_DEAD_END], at, 0);
    for (int32_t i = 0; i < cave_degree(back, at); i++) leads_to[cave_exits(back, at)[i]] = at;
    for (int32_t i = 0; i < cave_degree(cave, at); i++) {
      int32_t to = cave_exits(cave, at)[i];
      if (to == at) {
        note(&problems[CAVE_SELF_TUNNEL], at, at);
      } else if (led_from[to] == at) {
        note(&problems[CAVE_DOUBLED], at, to);
      } else if (leads_to[to] != at) {
        note(&problems[CAVE_ONE_WAY], at, to);
      }
      led_from[to] = at;
    }
  }
}
