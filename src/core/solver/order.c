#include "core/solver/order.h"

#include <stdlib.h>

#include "core/solver/ranking.h"

// These keep every sum of weights, and every path length with its tie-break, within 64 bits.
#define MAX_WEIGHT INT64_C(0xFFFFFFFF)
#define MAX_COUNT (UINT32_C(1) << 28)

enum { STEPS_TO_SORT = 16 }; // for each entry

// Working space, one entry for each item of the problem.
typedef struct {
  Ranked *ranked;
  uint32_t *number;   // the item's index in the Order, or NO_ITEM
  uint32_t *seen_by;  // 1 + the last item whose row holds this one
  uint32_t *under_of; // 1 + the last item with a cover above this one
} Scratch;

static bool is_well_formed(const SolverProblem *problem, Meter *meter) {
  for (size_t i = 0; i < problem->count && !meter->stopped; i++) {
    uint32_t begin = problem->first[i];
    uint32_t end = problem->first[i + 1];
    if (problem->weight[i] <= 0 || problem->weight[i] > MAX_WEIGHT) return false;
    if (end < begin || end - begin >= problem->count) return false;
    for (uint32_t k = begin; k < end; k++)
      if (problem->below[k] >= problem->count) return false;
    meter_spend(meter, 1 + end - begin);
  }
  return true;
}

static void number_items(Order *order, const SolverProblem *problem, Scratch *scratch,
                         Meter *meter) {
  uint32_t *number = scratch->number;
  for (size_t i = 0; i < problem->count; i++) number[i] = NO_ITEM;
  for (size_t i = 0; i < problem->count && !meter->stopped; i++) {
    for (uint32_t k = problem->first[i]; k < problem->first[i + 1]; k++)
      number[i] = number[problem->below[k]] = 0;
    meter_spend(meter, 1 + problem->first[i + 1] - problem->first[i]);
  }
  for (uint32_t i = 0; i < problem->count; i++)
    if (number[i] != NO_ITEM) scratch->ranked[order->count++] = (Ranked){-problem->weight[i], i};
  ranking_sort(scratch->ranked, order->count);
  meter_spend(meter, (uint64_t)STEPS_TO_SORT * order->count);
  for (uint32_t item = 0; item < order->count; item++) {
    uint32_t original = scratch->ranked[item].item;
    number[original] = item;
    order->original[item] = original;
    order->weight[item] = problem->weight[original];
  }
}

// Copies the rows, each sorted by falling row length. In a partial order an item has a longer row
// than any below it, so no item then comes before one that is above it.
static void copy_rows(Order *order, const SolverProblem *problem, Scratch *scratch, Meter *meter) {
  const uint32_t *first = problem->first;
  uint32_t end = 0;
  for (uint32_t item = 0; item < order->count && !meter->stopped; item++) {
    uint32_t original = order->original[item];
    uint32_t length = first[original + 1] - first[original];
    for (uint32_t k = 0; k < length; k++) {
      uint32_t lower = problem->below[first[original] + k];
      scratch->ranked[k] =
          (Ranked){(int64_t)first[lower] - first[lower + 1], scratch->number[lower]};
    }
    ranking_sort(scratch->ranked, length);
    for (uint32_t k = 0; k < length; k++) order->below.items[end++] = scratch->ranked[k].item;
    order->below.first[item + 1] = end;
    meter_spend(meter, 1 + (uint64_t)STEPS_TO_SORT * length);
  }
}

// Appends the row of covers for `item`, or returns false if its row breaks the laws of an order.
// Rows that shrink on the way down rule out cycles. Transitivity needs checking at the covers only,
// and follows for the rest by induction on the row length.
static bool find_covers(Order *order, uint32_t item, Scratch *scratch, Meter *meter) {
  Rows below = order->below;
  uint32_t stamp = item + 1;
  for (const uint32_t *lower = row_begin(below, item); lower < row_end(below, item); lower++) {
    if (scratch->seen_by[*lower] == stamp) return false;
    if (row_length(below, *lower) >= row_length(below, item)) return false;
    scratch->seen_by[*lower] = stamp;
  }
  uint32_t end = order->covers.first[item];
  for (const uint32_t *lower = row_begin(below, item); lower < row_end(below, item); lower++) {
    if (scratch->under_of[*lower] == stamp) continue;
    order->covers.items[end++] = *lower;
    for (const uint32_t *next = row_begin(below, *lower); next < row_end(below, *lower); next++) {
      if (scratch->seen_by[*next] != stamp) return false;
      scratch->under_of[*next] = stamp;
    }
    meter_spend(meter, row_length(below, *lower));
  }
  order->covers.first[item + 1] = end;
  meter_spend(meter, 1 + 2 * (uint64_t)row_length(below, item));
  return true;
}

static SolverStatus fill(Order *order, const SolverProblem *problem, Scratch *scratch,
                         Meter *meter) {
  number_items(order, problem, scratch, meter);
  copy_rows(order, problem, scratch, meter);
  for (uint32_t item = 0; item < order->count && !meter->stopped; item++)
    if (!find_covers(order, item, scratch, meter)) return SOLVER_NOT_AN_ORDER;
  if (meter->stopped) return SOLVER_STOPPED;
  if (!levels_assign(order->covers, order->count, order->level, &order->graded, meter))
    return SOLVER_NO_MEMORY;
  return meter->stopped ? SOLVER_STOPPED : SOLVER_OK;
}

static Order *allocate(size_t count, size_t pairs) {
  Order *order = calloc(1, sizeof *order);
  if (!order) return NULL;
  order->original = calloc(count + 1, sizeof *order->original);
  order->weight = calloc(count + 1, sizeof *order->weight);
  order->level = calloc(count + 1, sizeof *order->level);
  order->below = (Rows){calloc(count + 1, sizeof(uint32_t)), calloc(pairs + 1, sizeof(uint32_t))};
  order->covers = (Rows){calloc(count + 1, sizeof(uint32_t)), calloc(pairs + 1, sizeof(uint32_t))};
  if (order->original && order->weight && order->level && order->below.first &&
      order->below.items && order->covers.first && order->covers.items)
    return order;
  order_free(order);
  return NULL;
}

SolverStatus order_new(const SolverProblem *problem, Meter *meter, Order **order) {
  size_t count = problem->count;
  *order = NULL;
  if (count > MAX_COUNT) return SOLVER_NO_MEMORY;
  if (!is_well_formed(problem, meter)) return SOLVER_NOT_AN_ORDER;
  if (meter->stopped) return SOLVER_STOPPED;

  Order *made = allocate(count, count ? problem->first[count] - problem->first[0] : 0);
  Scratch scratch = {
      .ranked = calloc(count + 1, sizeof *scratch.ranked),
      .number = calloc(count + 1, sizeof *scratch.number),
      .seen_by = calloc(count + 1, sizeof *scratch.seen_by),
      .under_of = calloc(count + 1, sizeof *scratch.under_of),
  };
  SolverStatus status = SOLVER_NO_MEMORY;
  if (made && scratch.ranked && scratch.number && scratch.seen_by && scratch.under_of)
    status = fill(made, problem, &scratch, meter);
  free(scratch.ranked);
  free(scratch.number);
  free(scratch.seen_by);
  free(scratch.under_of);
  if (status == SOLVER_OK)
    *order = made;
  else
    order_free(made);
  return status;
}

void order_free(Order *order) {
  if (!order) return;
  free(order->original);
  free(order->weight);
  free(order->level);
  free(order->below.first);
  free(order->below.items);
  free(order->covers.first);
  free(order->covers.items);
  free(order);
}
