#include "core/list.h"

#include <string.h>

#include "core/limits.h"

static uint64_t bit(int64_t number) {
  return UINT64_C(1) << (number & 63);
}

// The position of the first block that could hold `number` or anything greater.
static size_t find(const List *list, int64_t number) {
  int64_t index = number / 64;
  size_t low = 0, high = list->used;
  if ((size_t)index < high && list->blocks[index].index == index) return (size_t)index;
  while (low < high) {
    size_t middle = (low + high) / 2;
    if (list->blocks[middle].index < index) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

static bool holds(const List *list, size_t at, int64_t number) {
  return at < list->used && list->blocks[at].index == number / 64;
}

bool list_has(const List *list, int64_t number) {
  if (number < 0) return false;
  size_t at = find(list, number);
  return holds(list, at, number) && (list->blocks[at].bits & bit(number));
}

bool list_add(List *list, int64_t number) {
  size_t at = find(list, number);
  ListBlock *block = &list->blocks[at];
  if (!holds(list, at, number)) {
    memmove(block + 1, block, (list->used++ - at) * sizeof *block);
    *block = (ListBlock){.index = number / 64};
  }
  if (block->bits & bit(number)) return false;
  block->bits |= bit(number);
  list->count++;
  list->sum += number;
  return true;
}

bool list_remove(List *list, int64_t number) {
  if (!list_has(list, number)) return false;
  size_t at = find(list, number);
  ListBlock *block = &list->blocks[at];
  block->bits &= ~bit(number);
  if (!block->bits) memmove(block, block + 1, (--list->used - at) * sizeof *block);
  list->count--;
  list->sum -= number;
  return true;
}

int64_t list_next(const List *list, int64_t number) {
  if (number >= LIMIT_NUMBER) return LIST_NONE;
  int64_t least = number < 0 ? 0 : number + 1;
  for (size_t at = find(list, least); at < list->used; at++) {
    uint64_t bits = list->blocks[at].bits;
    if (holds(list, at, least)) bits &= ~(bit(least) - 1);
    if (bits) return list->blocks[at].index * 64 + __builtin_ctzll(bits);
  }
  return LIST_NONE;
}

int64_t list_previous(const List *list, int64_t number) {
  if (number <= 0) return LIST_NONE;
  size_t at = find(list, number);
  for (at += holds(list, at, number); at-- > 0;) {
    uint64_t bits = list->blocks[at].bits;
    if (holds(list, at, number)) bits &= bit(number) - 1;
    if (bits) return list->blocks[at].index * 64 + 63 - __builtin_clzll(bits);
  }
  return LIST_NONE;
}

int64_t list_at(const List *list, size_t position) {
  for (size_t at = 0; at < list->used; at++) {
    uint64_t bits = list->blocks[at].bits;
    size_t here = (size_t)__builtin_popcountll(bits);
    if (position < here) {
      while (position-- > 0) bits &= bits - 1;
      return list->blocks[at].index * 64 + __builtin_ctzll(bits);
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
  for (uint32_t p = 5, step = 2; p * p <= rest; p += step, step = 6 - step) {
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
