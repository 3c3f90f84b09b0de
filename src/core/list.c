#include "core/list.h"

#include <string.h>

#include "core/limits.h"

static uint64_t bit(int64_t number) {
  return UINT64_C(1) << (number & 63);
}

static ListBlock *block_at(const List *list, size_t at) {
  return &list->blocks[at < list->gap ? at : at + list->capacity - list->used];
}

static void move_gap(List *list, size_t to) {
  ListBlock *before = list->blocks, *after = before + list->capacity - list->used;
  if (to < list->gap) {
    memmove(after + to, before + to, (list->gap - to) * sizeof *before);
  } else {
    memmove(before + list->gap, after + list->gap, (to - list->gap) * sizeof *before);
  }
  list->gap = to;
}

void list_move(List *list, ListBlock *blocks, size_t capacity) {
  for (size_t at = 0; at < list->used; at++) blocks[at] = *block_at(list, at);
  list->blocks = blocks;
  list->capacity = capacity;
  list->gap = list->used;
}

// The position of the first block that could hold `number` or anything greater.
static size_t find(const List *list, int64_t number) {
  int64_t index = number / 64;
  size_t low = 0, high = list->used;
  if ((size_t)index < high && block_at(list, (size_t)index)->index == index) return (size_t)index;
  while (low < high) {
    size_t middle = (low + high) / 2;
    if (block_at(list, middle)->index < index) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

static bool holds(const List *list, size_t at, int64_t number) {
  return at < list->used && block_at(list, at)->index == number / 64;
}

bool list_has(const List *list, int64_t number) {
  if (number < 0) return false;
  size_t at = find(list, number);
  return holds(list, at, number) && (block_at(list, at)->bits & bit(number));
}

bool list_add(List *list, int64_t number) {
  size_t at = find(list, number);
  if (!holds(list, at, number)) {
    move_gap(list, at);
    list->blocks[list->gap++] = (ListBlock){.index = number / 64};
    list->used++;
  }
  ListBlock *block = block_at(list, at);
  if (block->bits & bit(number)) return false;
  block->bits |= bit(number);
  list->count++;
  list->sum += number;
  return true;
}

bool list_remove(List *list, int64_t number) {
  if (!list_has(list, number)) return false;
  size_t at = find(list, number);
  ListBlock *block = block_at(list, at);
  block->bits &= ~bit(number);
  if (!block->bits) {
    move_gap(list, at);
    list->used--; // the gap takes in the block that follows it
  }
  list->count--;
  list->sum -= number;
  return true;
}

int64_t list_next(const List *list, int64_t number) {
  if (number >= LIMIT_NUMBER) return LIST_NONE;
  int64_t least = number < 0 ? 0 : number + 1;
  for (size_t at = find(list, least); at < list->used; at++) {
    ListBlock block = *block_at(list, at);
    if (block.index == least / 64) block.bits &= ~(bit(least) - 1);
    if (block.bits) return block.index * 64 + __builtin_ctzll(block.bits);
  }
  return LIST_NONE;
}

int64_t list_previous(const List *list, int64_t number) {
  if (number <= 0) return LIST_NONE;
  size_t at = find(list, number);
  for (at += holds(list, at, number); at-- > 0;) {
    ListBlock block = *block_at(list, at);
    if (block.index == number / 64) block.bits &= bit(number) - 1;
    if (block.bits) return block.index * 64 + 63 - __builtin_clzll(block.bits);
  }
  return LIST_NONE;
}

int64_t list_at(const List *list, size_t position) {
  for (size_t at = 0; at < list->used; at++) {
    ListBlock block = *block_at(list, at);
    size_t here = (size_t)__builtin_popcountll(block.bits);
    if (position < here) {
      while (position-- > 0) block.bits &= block.bits - 1;
      return block.index * 64 + __builtin_ctzll(block.bits);
    }
    position -= here;
  }
  return LIST_NONE;
}

// Leaps between multiples and members, so that neither a sparse list nor a large step is slow.
int64_t list_next_multiple(const List *list, int64_t number, int64_t after) {
  for (;;) {
    after = list_next(list, (after / number + 1) * number - 1);
    if (after == LIST_NONE || after % number == 0) return after;
  }
}

// Multiplies the first `count` divisors by each power of `prime` that divides `*rest`.
static size_t with_prime(uint32_t *divisors, size_t count, uint32_t prime, uint32_t *rest) {
  size_t total = count;
  for (; *rest % prime == 0; *rest /= prime) {
    for (size_t i = 0; i < count; i++, total++) divisors[total] = divisors[total - count] * prime;
  }
  return total;
}

size_t list_divisors(const List *list, int64_t number, uint32_t out[LIST_MOST_DIVISORS]) {
  uint32_t rest = (uint32_t)number;
  out[0] = 1;
  size_t count = with_prime(out, with_prime(out, 1, 2, &rest), 3, &rest);
  int64_t most = list_previous(list, number / 2 + 1); // no prime above it is in a listed divisor
  for (uint32_t p = 5, step = 2; p <= most && p * p <= rest; p += step, step = 6 - step) {
    count = with_prime(out, count, p, &rest);
  }
  if (rest > 1) count = with_prime(out, count, rest, &rest);

  size_t kept = 0;
  for (size_t i = 0; i + 1 < count; i++) { // the last one is the number itself
    uint32_t divisor = out[i];
    if (!list_has(list, divisor)) continue;
    size_t at = kept++;
    for (; at > 0 && out[at - 1] > divisor; at--) out[at] = out[at - 1];
    out[at] = divisor;
  }
  return kept;
}
