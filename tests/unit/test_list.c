// Lists against an array of flags.
#include "unit.h"

#include <stdlib.h>

#include "core/limits.h"
#include "core/list.h"
#include "core/rng.h"

enum { SLOTS = 300 };

// Slot i stands for the number first + i * step.
typedef struct {
  int64_t first, step;
  bool in[SLOTS];
} Naive;

// Grows by one block at a time, so that the gap is often empty and often moved.
static bool add(List *list, int64_t number) {
  if (list->used == list->capacity) {
    ListBlock *old = list->blocks;
    size_t capacity = list->capacity + 1;
    list_move(list, memory_resize(NULL, capacity, sizeof *old), capacity);
    free(old);
  }
  return list_add(list, number);
}

static void compare(const List *list, const Naive *naive, int64_t probe, int64_t factor) {
  int64_t sum = 0, next = LIST_NONE, previous = LIST_NONE, multiple = LIST_NONE;
  size_t count = 0;
  bool has = false;
  for (int i = 0; i < SLOTS; i++) {
    int64_t number = naive->first + i * naive->step;
    if (!naive->in[i]) continue;
    if (i % 16 == 0) assert_int_equal(list_at(list, count), number);
    count++;
    sum += number;
    has |= number == probe;
    if (number < probe) previous = number;
    if (number > probe && next == LIST_NONE) next = number;
    if (number > probe && number % factor == 0 && multiple == LIST_NONE) multiple = number;
  }
  assert_int_equal(list->count, count);
  assert_int_equal(list->sum, sum);
  assert_int_equal(list_at(list, count), LIST_NONE);
  assert_int_equal(list_has(list, probe), has);
  assert_int_equal(list_next(list, probe), next);
  assert_int_equal(list_previous(list, probe), previous);
  if (probe >= 0) assert_int_equal(list_next_multiple(list, factor, probe), multiple);
}

static void random_changes_match_the_naive_list(void **state) {
  (void)state;
  static const int64_t SHAPES[][2] = {
      {0, 1}, {1, 23}, {63, 64}, {5, 3000000}, {LIMIT_NUMBER - (SLOTS - 1) * 7, 7}};
  Rng rng;
  rng_seed(&rng, 1);
  for (size_t shape = 0; shape < COUNT_OF(SHAPES); shape++) {
    List list = {0};
    Naive naive = {.first = SHAPES[shape][0], .step = SHAPES[shape][1]};
    for (int round = 0; round < 6000; round++) {
      int64_t slot = rng_int(&rng, 0, SLOTS - 1), number = naive.first + slot * naive.step;
      bool adding = rng_float(&rng) < (round / 1500 % 2 ? 0.02 : 0.9); // it fills and empties
      bool changed = adding ? add(&list, number) : list_remove(&list, number);
      assert_int_equal(changed, naive.in[slot] != adding);
      naive.in[slot] = adding;
      compare(&list, &naive, number + rng_int(&rng, -2, 2), rng_int(&rng, 1, 12));
    }
    compare(&list, &naive, INT64_MIN, 1);
    assert_int_equal(list_next(&list, INT64_MAX), LIST_NONE);
    assert_int_equal(list_previous(&list, INT64_MAX), list_at(&list, list.count - 1));
    free(list.blocks);
  }
}

static void divisors_match_trial_division(void **state) {
  (void)state;
  Rng rng;
  rng_seed(&rng, 2);
  List list = {0};
  for (int i = 0; i < 3000; i++) add(&list, rng_int(&rng, 1, 2000));
  for (int64_t number = 1; number <= 3000; number++) {
    if (number > 1500)
      list_remove(&list, list_previous(&list, INT64_MAX)); // down to a few, and none
    uint32_t divisors[LIST_MOST_DIVISORS] = {0};
    size_t count = list_divisors(&list, number, divisors), found = 0;
    for (int64_t d = 1; d <= number / 2; d++) {
      if (number % d == 0 && list_has(&list, d)) assert_int_equal(divisors[found++], d);
    }
    assert_int_equal(count, found);
  }
  free(list.blocks);
}

static void the_number_with_most_divisors_fits(void **state) {
  (void)state;
  const int64_t most = 735134400, prime = 999999937;
  List list = {0};
  for (int64_t d = 1; d * d <= most; d++) {
    if (most % d == 0) assert_true(add(&list, d) && add(&list, most / d));
  }
  uint32_t divisors[LIST_MOST_DIVISORS];
  assert_int_equal(list_divisors(&list, most, divisors), LIST_MOST_DIVISORS - 1);
  assert_int_equal(divisors[LIST_MOST_DIVISORS - 2], most / 2);
  assert_int_equal(list_divisors(&list, prime, divisors), 1);
  free(list.blocks);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(random_changes_match_the_naive_list),
      cmocka_unit_test(divisors_match_trial_division),
      cmocka_unit_test(the_number_with_most_divisors_fits),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
