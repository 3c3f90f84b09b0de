#include "core/solver/conflict.h"

#include <stdlib.h>
#include <string.h>

enum { STEPS_TO_SORT = 32, STEPS_PER_SUSPECT = 4 }; // for each entry

// Conflicts compared for each branching. More would save nodes, but not time.
enum { TRIALS = 5 };

Conflict *conflict_new(const Exchange *exchange) {
  const Order *order = exchange->order;
  Conflict *conflict = calloc(1, sizeof *conflict);
  if (!conflict) return NULL;
  conflict->exchange = exchange;
  conflict->peel = peel_new(order->count, order_links(order), exchange->meter);
  conflict->picks = calloc((size_t)order->count + 1, sizeof *conflict->picks);
  conflict->members = calloc((size_t)order->count + 1, sizeof *conflict->members);
  conflict->suspects = calloc((size_t)order->count + 1, sizeof *conflict->suspects);
  conflict->trial = calloc((size_t)order->count + 1, sizeof *conflict->trial);
  if (conflict->peel && conflict->picks && conflict->members && conflict->suspects &&
      conflict->trial)
    return conflict;
  conflict_free(conflict);
  return NULL;
}

void conflict_free(Conflict *conflict) {
  if (!conflict) return;
  peel_free(conflict->peel);
  free(conflict->picks);
  free(conflict->members);
  free(conflict->suspects);
  free(conflict->trial);
  free(conflict);
}

bool conflict_detect(Conflict *conflict) {
  const Exchange *exchange = conflict->exchange;
  Peel *peel = conflict->peel;
  uint32_t *picks = conflict->picks;
  peel_reset(peel, exchange->order->count);
  conflict->pick_count = bits_list(exchange->state->picks, exchange->words, picks);
  for (uint32_t i = 0; i < conflict->pick_count; i++) peel->items[picks[i]].barred = true;
  return !peel_run(peel, picks, conflict->pick_count);
}

// A pick takes part by being stuck, or by being a payer that a stuck pick is denied.
static void list_suspects(Conflict *conflict, const Prices *prices) {
  const Exchange *exchange = conflict->exchange;
  uint32_t count = 0;
  for (size_t i = 0; i < exchange->words; i++) {
    for (Word word = exchange->state->picks[i] & exchange->state->open[i]; word;) {
      uint32_t pick = bits_pop(&word, i);
      const PeelItem *item = &conflict->peel->items[pick];
      if (item->left || item->load > 0)
        conflict->suspects[count++] = (Ranked){prices_of(prices, pick), pick};
    }
  }
  ranking_sort(conflict->suspects, count);
  conflict->suspect_count = count;
  meter_spend(exchange->meter, STEPS_TO_SORT * (uint64_t)count);
}

// Drops every suspect without which the set is still stuck, and lists the others in `trial`. The
// cheapest go first, so those that remain are dear to ban, and the bound falls fast in each branch.
static uint32_t shrink(Conflict *conflict) {
  Peel *peel = conflict->peel;
  const Ranked *suspects = conflict->suspects;
  uint32_t peeled_before = peel->peeled_count;
  uint32_t count = 0;
  for (uint32_t i = 0; i < conflict->suspect_count; i++)
    if (meter_is_spent(peel->meter) || !peel_drop_if_still_stuck(peel, suspects[i].item))
      conflict->trial[count++] = suspects[i];
  peel_rewind(peel, peeled_before);
  for (uint32_t i = 0; i < conflict->suspect_count; i++)
    peel->items[suspects[i].item].barred = true;
  meter_spend(peel->meter, STEPS_PER_SUSPECT * (uint64_t)conflict->suspect_count);
  ranking_sort(conflict->trial, count);
  return count;
}

static void move_to_front(Ranked *list, uint32_t item) {
  size_t index = 0;
  while (list[index].item != item) index++;
  Ranked moved = list[index];
  memmove(list + 1, list, index * sizeof *list);
  list[0] = moved;
}

// The choice of conflict can change the size of the search tenfold. The best is taken to be the one
// whose branches have the least gap left in all. Each trial avoids the last one's cheapest member.
void conflict_narrow(Conflict *conflict, const Prices *prices, int64_t gap) {
  int64_t least_left = INT64_MAX;
  list_suspects(conflict, prices);
  for (int i = 0; i < TRIALS; i++) {
    uint32_t count = shrink(conflict);
    int64_t left = 0;
    for (uint32_t k = 0; k < count; k++) left += gap - conflict->trial[k].key;
    if (left < least_left) {
      least_left = left;
      conflict->count = count;
      memcpy(conflict->members, conflict->trial, count * sizeof *conflict->members);
    }
    if (conflict->count <= 1) return;
    move_to_front(conflict->suspects, conflict->trial[0].item);
  }
}
