// A binary heap of nodes 0 .. count - 1 whose keys can be lowered, for Dijkstra's algorithm.
// It is inline because most of a search is spent here.
#ifndef TYPEIN_CORE_SOLVER_HEAP_H
#define TYPEIN_CORE_SOLVER_HEAP_H

#include <stdint.h>
#include <stdlib.h>

typedef struct {
  int64_t key;
  uint32_t node;
} HeapEntry;

typedef struct {
  HeapEntry *entries; // from index 1
  uint32_t *place;    // each node's index in `entries`, or 0
  uint32_t size;
} Heap;

static inline void heap_free(Heap *heap) {
  if (!heap) return;
  free(heap->entries);
  free(heap->place);
  free(heap);
}

static inline Heap *heap_new(size_t count) {
  Heap *heap = calloc(1, sizeof *heap);
  if (!heap) return NULL;
  heap->entries = calloc(count + 1, sizeof *heap->entries);
  heap->place = calloc(count + 1, sizeof *heap->place);
  if (heap->entries && heap->place) return heap;
  heap_free(heap);
  return NULL;
}

static inline void heap_put(Heap *heap, uint32_t index, HeapEntry entry) {
  heap->entries[index] = entry;
  heap->place[entry.node] = index;
}

// Adds `node`, or lowers its key if it is there already.
static inline void heap_offer(Heap *heap, uint32_t node, int64_t key) {
  uint32_t index = heap->place[node] ? heap->place[node] : ++heap->size;
  for (; index > 1 && heap->entries[index / 2].key > key; index /= 2)
    heap_put(heap, index, heap->entries[index / 2]);
  heap_put(heap, index, (HeapEntry){key, node});
}

// Removes the entry with the lowest key. The heap must not be empty.
static inline HeapEntry heap_pop(Heap *heap) {
  HeapEntry *entries = heap->entries;
  HeapEntry top = entries[1];
  HeapEntry last = entries[heap->size--];
  uint32_t index = 1;
  for (uint32_t child = 2; child <= heap->size; child = 2 * index) {
    child += entries[child + 1].key < entries[child].key; // at worst `last`, which ends the loop
    if (entries[child].key >= last.key) break;
    heap_put(heap, index, entries[child]);
    index = child;
  }
  heap_put(heap, index, last);
  heap->place[top.node] = 0;
  return top;
}

static inline void heap_clear(Heap *heap) {
  for (; heap->size > 0; heap->size--) heap->place[heap->entries[heap->size].node] = 0;
}

#endif
