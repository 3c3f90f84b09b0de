// An ordered set of the numbers 0 to LIMIT_NUMBER, as a sorted array of 64-bit bitmaps: a run of
// 100,000 numbers takes 25 KB. The caller owns `blocks`, so that it can live in a script's heap.
// The array's spare room is a gap where the last block came or went, as in a text editor, so a
// loop that adds or removes its way along a sparse list moves each block once.
#ifndef TYPEIN_CORE_LIST_H
#define TYPEIN_CORE_LIST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define LIST_NONE (-1)

typedef struct {
  int64_t index; // the block holds index * 64 to index * 64 + 63
  uint64_t bits; // never 0
} ListBlock;

typedef struct {
  ListBlock *blocks;
  size_t used, capacity; // in blocks
  size_t gap;            // how many come before the spare room
  size_t count;
  int64_t sum;
} List;

// Copies the blocks into `blocks`, which has room for `capacity` >= used, and keeps them there.
void list_move(List *list, ListBlock *blocks, size_t capacity);

bool list_has(const List *list, int64_t number);

// Both say whether the list changed. Adding needs used < capacity.
bool list_add(List *list, int64_t number);
bool list_remove(List *list, int64_t number);

int64_t list_next(const List *list, int64_t number);     // the least above it, or LIST_NONE
int64_t list_previous(const List *list, int64_t number); // the greatest below it, or LIST_NONE
int64_t list_at(const List *list, size_t position);      // counted from 0, or LIST_NONE

// The least multiple of `number` (> 0) in the list that is above `after`, or LIST_NONE.
int64_t list_next_multiple(const List *list, int64_t number, int64_t after);

// No number up to LIMIT_NUMBER has more divisors than 735,134,400.
enum { LIST_MOST_DIVISORS = 1344 };

// Writes the proper divisors of `number` (> 0) that are in the list, ascending, and counts them.
size_t list_divisors(const List *list, int64_t number, uint32_t out[LIST_MOST_DIVISORS]);

#endif
