#include "lua/arena.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define TYPEIN_ASAN
#endif
#endif

// Small objects are cut from slabs and reused by size; each large one is a block of its own.
// Under AddressSanitizer nearly all are large, so that it sees their edges.
#if defined(__SANITIZE_ADDRESS__) || defined(TYPEIN_ASAN)
enum { SMALL_MOST = 16 };
#else
enum { SMALL_MOST = 512 };
#endif
enum { GRAIN = 8, SIZES = SMALL_MOST / GRAIN + 1, SLAB_BYTES = 96 * 1024 };

typedef struct Block {
  struct Block *older, *newer;
  size_t size;
  size_t depth; // the marks that stood when it was made; any later mark keeps it alive
} Block;

typedef struct {
  void *unused[SIZES]; // linked through their first word
  Block *slab;
  size_t slab_used;
  size_t live; // bytes that Lua holds
  size_t held; // bytes in blocks
  size_t refused;
  ArenaState state;
} Books;

typedef struct Mark {
  struct Mark *outer;
  Books books;
  char copy[]; // of every block, newest first
} Mark;

struct Arena {
  Books books;
  Block *newest;
  Mark *mark;
  size_t depth, limit;
  volatile uint64_t activity;
  atomic_bool busy;
};

Arena *arena_new(size_t limit) {
  Arena *arena = memory_zeroed(1, sizeof *arena);
  arena->limit = limit;
  return arena;
}

static void *block_new(Arena *arena, size_t size) {
  // Slabs are never given back, so freed small objects could otherwise pile up without end.
  if (arena->books.held + size > 2 * arena->limit) return NULL;
  arena->busy = true;
  Block *block = malloc(sizeof *block + size);
  if (block) {
    *block = (Block){.older = arena->newest, .size = size, .depth = arena->depth};
    if (block->older) block->older->newer = block;
    arena->newest = block;
    arena->books.held += size;
  } else {
    arena->books.state = ARENA_MACHINE_FULL;
  }
  arena->busy = false;
  return block ? block + 1 : NULL;
}

static void block_free(Arena *arena, Block *block) {
  arena->busy = true;
  if (block->older) block->older->newer = block->newer;
  if (block == arena->newest) {
    arena->newest = block->older;
  } else {
    block->newer->older = block->older;
  }
  arena->books.held -= block->size;
  free(block);
  arena->busy = false;
}

static size_t grains(size_t size) {
  return (size + GRAIN - 1) / GRAIN;
}

// Before each object stands its number of birth.
static size_t room_for(size_t size) {
  return grains(size) * GRAIN + sizeof(uint64_t);
}

static void *stamped(void *room, uint64_t birth) {
  *(uint64_t *)room = birth;
  return (uint64_t *)room + 1;
}

static void *take(Arena *arena, size_t size) {
  if (size > SMALL_MOST) return block_new(arena, size + sizeof(uint64_t));
  Books *books = &arena->books;
  void **reused = books->unused[grains(size)];
  if (reused) {
    books->unused[grains(size)] = *reused;
    return reused;
  }
  size = room_for(size);
  if (!books->slab || books->slab_used + size > SLAB_BYTES) {
    Block *data = block_new(arena, SLAB_BYTES);
    if (!data) return NULL;
    books->slab = data - 1;
    books->slab_used = 0;
  }
  books->slab_used += size;
  return (char *)(books->slab + 1) + books->slab_used - size;
}

static void give_back(Arena *arena, void *object, size_t size) {
  if (size <= SMALL_MOST) {
    *(void **)object = arena->books.unused[grains(size)];
    arena->books.unused[grains(size)] = object;
  } else if (((Block *)object)[-1].depth == arena->depth) {
    block_free(arena, (Block *)object - 1);
  }
}

__attribute__((noinline)) static void *resize(Arena *arena, void *block, size_t old_size,
                                              size_t new_size) {
  Books *books = &arena->books;
  if (!block) old_size = 0; // Lua passes a type tag here
  arena->activity++;
  void *fresh = NULL;
  if (new_size > 0) {
    if (new_size <= arena->limit - (books->live - old_size)) fresh = take(arena, new_size);
    if (!fresh) {
      if (books->state == ARENA_FINE) books->state = ARENA_OVER_LIMIT;
      books->refused = new_size;
      return NULL;
    }
    fresh = stamped(fresh, arena->activity);
    if (new_size == books->refused) books->state = ARENA_FINE; // Lua collected and asked again
    if (block) memcpy(fresh, block, old_size < new_size ? old_size : new_size);
  }
  if (block) give_back(arena, (uint64_t *)block - 1, old_size);
  books->live += new_size - old_size;
  return fresh;
}

// Most calls are for a small new object, or for nothing: Lua frees and resizes empty arrays.
void *arena_resize(void *context, void *block, size_t old_size, size_t new_size) {
  Arena *arena = context;
  Books *books = &arena->books;
  if (!block && new_size == 0) return NULL;
  size_t size = room_for(new_size);
  if (block || new_size > SMALL_MOST || books->unused[grains(new_size)] || !books->slab ||
      books->slab_used + size > SLAB_BYTES || books->live + new_size > arena->limit ||
      books->state != ARENA_FINE) {
    return resize(arena, block, old_size, new_size);
  }
  books->live += new_size;
  books->slab_used += size;
  return stamped((char *)(books->slab + 1) + books->slab_used - size, ++arena->activity);
}

uint64_t arena_birth(const void *object) {
  return ((const uint64_t *)object)[-1];
}

ArenaState arena_state(const Arena *arena) {
  return arena->books.state;
}

size_t arena_activity(const Arena *arena) {
  return (size_t)arena->activity;
}

bool arena_is_busy(const Arena *arena) {
  return arena->busy;
}

size_t arena_bytes(const Arena *arena) {
  return arena->books.held;
}

bool arena_is_full(const Arena *arena) {
  return arena->books.live > arena->limit - arena->limit / 100;
}

static size_t used_bytes(const Books *books, const Block *block) {
  return block == books->slab ? books->slab_used : block->size;
}

void arena_abandon_holes(Arena *arena) {
  memset(arena->books.unused, 0, sizeof arena->books.unused);
}

void arena_mark(Arena *arena) {
  size_t total = 0;
  for (Block *block = arena->newest; block; block = block->older) total += block->size;
  Mark *mark = memory_resize(NULL, sizeof *mark + total, 1);
  mark->outer = arena->mark;
  mark->books = arena->books;
  char *copy = mark->copy;
  for (Block *block = arena->newest; block; block = block->older) {
    memcpy(copy, block + 1, used_bytes(&mark->books, block));
    copy += used_bytes(&mark->books, block);
  }
  arena->mark = mark;
  arena->depth++;
}

void arena_restore(Arena *arena) {
  while (arena->newest && arena->newest->depth == arena->depth) block_free(arena, arena->newest);
  arena->books = arena->mark->books;
  const char *copy = arena->mark->copy;
  for (Block *block = arena->newest; block; block = block->older) {
    memcpy(block + 1, copy, used_bytes(&arena->books, block));
    copy += used_bytes(&arena->books, block);
  }
}

static void drop_mark(Arena *arena) {
  Mark *outer = arena->mark->outer;
  free(arena->mark);
  arena->mark = outer;
  arena->depth--;
}

void arena_unmark(Arena *arena) {
  arena_restore(arena);
  drop_mark(arena);
}

void arena_free(Arena *arena) {
  while (arena->mark) drop_mark(arena);
  while (arena->newest) block_free(arena, arena->newest);
  free(arena);
}
