// Maps against an adjacency matrix and Floyd-Warshall.
#include "unit.h"

#include <stdlib.h>
#include <string.h>

#include "core/cave.h"

enum { MOST = 14, MOST_EXITS = 4, FAR = 1000 };

typedef struct {
  int tunnels[MOST + 1][MOST + 1], steps[MOST + 1][MOST + 1];
} Naive;

static Cave *new_cave(int32_t size, int32_t tunnels) {
  return cave_init(memory_resize(NULL, cave_bytes(size, (size_t)size * (size_t)tunnels), 1), size);
}

// Any map at all: one-way, doubled and self tunnels, and caves with none.
static Cave *any_cave(Rng *rng, Naive *naive) {
  int32_t size = (int32_t)rng_int(rng, 1, MOST);
  Cave *cave = new_cave(size, MOST_EXITS);
  memset(naive, 0, sizeof *naive);
  for (int32_t at = 1; at <= size; at++) {
    cave->first[at + 1] = cave->first[at] + (int32_t)rng_int(rng, 0, MOST_EXITS);
    for (int32_t i = cave->first[at]; i < cave->first[at + 1]; i++) {
      cave->exits[i] = (int32_t)rng_int(rng, 1, size);
      naive->tunnels[at][cave->exits[i]]++;
    }
    for (int to = 1; to <= size; to++) {
      naive->steps[at][to] = at == to ? 0 : naive->tunnels[at][to] ? 1 : FAR;
    }
  }
  for (int via = 1; via <= size; via++) {
    for (int at = 1; at <= size; at++) {
      for (int to = 1; to <= size; to++) {
        int steps = naive->steps[at][via] + naive->steps[via][to];
        if (steps < naive->steps[at][to]) naive->steps[at][to] = steps;
      }
    }
  }
  return cave;
}

static void find_problems(Cave *cave, CaveProblem problems[CAVE_PROBLEM_KINDS]) {
  void *scratch = memory_resize(NULL, cave_problems_bytes(cave), 1);
  cave_problems(cave, scratch, problems);
  free(scratch);
}

static void searches_match_the_naive_ones(void **state) {
  (void)state;
  Rng rng;
  rng_seed(&rng, 1);
  for (int round = 0; round < 500; round++) {
    Naive naive;
    Cave *cave = any_cave(&rng, &naive);
    for (int32_t at = 1; at <= cave->size; at++) {
      int64_t reach = rng_int(&rng, 0, 4);
      int32_t near = 0;
      for (int32_t to = 1; to <= cave->size; to++) {
        int steps = naive.steps[at][to];
        assert_int_equal(cave_adjacent(cave, at, to), naive.tunnels[at][to] > 0);
        assert_int_equal(cave_distance(cave, at, to), steps == FAR ? -1 : steps);
        for (int32_t back = to; steps < FAR && back != at; back = cave->from[back]) {
          assert_true(naive.tunnels[cave->from[back]][back]);
        }
        near += steps <= reach;
      }
      cave_search(cave, at, reach, 0);
      assert_int_equal(cave->found_count, near);
      for (int32_t i = 0; i < near; i++) assert_true(naive.steps[at][cave->found[i]] <= reach);
    }
    free(cave);
  }
}

static void problems_match_the_naive_ones(void **state) {
  (void)state;
  Rng rng;
  rng_seed(&rng, 2);
  for (int round = 0; round < 2000; round++) {
    Naive naive;
    Cave *cave = any_cave(&rng, &naive);
    int counts[CAVE_PROBLEM_KINDS] = {0}, first[CAVE_PROBLEM_KINDS] = {0};
    for (int32_t at = 1; at <= cave->size; at++) {
      counts[CAVE_UNREACHABLE] += naive.steps[1][at] == FAR;
      counts[CAVE_DEAD_END] += cave_degree(cave, at) == 0;
      counts[CAVE_SELF_TUNNEL] += naive.tunnels[at][at];
      for (int to = 1; to <= cave->size; to++) {
        if (to == at || !naive.tunnels[at][to]) continue;
        counts[CAVE_DOUBLED] += naive.tunnels[at][to] - 1;
        counts[CAVE_ONE_WAY] += !naive.tunnels[to][at];
      }
      for (int kind = 0; kind < CAVE_PROBLEM_KINDS; kind++) {
        if (counts[kind] && !first[kind]) first[kind] = at;
      }
    }
    CaveProblem problems[CAVE_PROBLEM_KINDS];
    find_problems(cave, problems);
    for (int kind = 0; kind < CAVE_PROBLEM_KINDS; kind++) {
      assert_int_equal(problems[kind].count, counts[kind]);
      assert_int_equal(problems[kind].at, first[kind]);
    }
    free(cave);
  }
}

static void random_maps_are_sound_at_every_size(void **state) {
  (void)state;
  Rng rng;
  rng_seed(&rng, 3);
  for (int32_t size = 3; size <= 45; size++) {
    for (int32_t tunnels = 2; tunnels < size && tunnels <= 20; tunnels++) {
      Cave *cave = new_cave(size, tunnels);
      cave_randomize(cave, &rng, tunnels);
      CaveProblem problems[CAVE_PROBLEM_KINDS];
      find_problems(cave, problems);
      for (int kind = 0; kind < CAVE_PROBLEM_KINDS; kind++)
        assert_int_equal(problems[kind].count, 0);
      int32_t short_caves = 0;
      for (int32_t at = 1; at <= size; at++) {
        assert_in_range(cave_degree(cave, at), tunnels - 1, tunnels);
        short_caves += cave_degree(cave, at) < tunnels;
      }
      assert_int_equal(short_caves, size * tunnels % 2);
      free(cave);
    }
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(searches_match_the_naive_ones),
      cmocka_unit_test(problems_match_the_naive_ones),
      cmocka_unit_test(random_maps_are_sound_at_every_size),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
