// The heap of one Lua state. It can be dropped whole, so a script can be left by a jump and never
// closed; and it can be marked and later put back, which is how a simulation resets a game and how
// a hint or a picture leaves no trace in one.
#ifndef TYPEIN_LUA_ARENA_H
#define TYPEIN_LUA_ARENA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Arena Arena;

Arena *arena_new(size_t limit);
void arena_free(Arena *arena);

// A lua_Alloc: `context` is the Arena.
void *arena_resize(void *context, void *block, size_t old_size, size_t new_size);

// A later object has a higher one. Unlike addresses, their order is the same in every run.
uint64_t arena_birth(const void *object);

typedef enum { ARENA_FINE, ARENA_OVER_LIMIT, ARENA_MACHINE_FULL } ArenaState;

// Whether a request was refused and has not been granted on a second try.
ArenaState arena_state(const Arena *arena);

// Counts requests, so that a signal handler can tell whether the heap has been at rest.
size_t arena_activity(const Arena *arena);
bool arena_is_busy(const Arena *arena); // inside malloc or free, which nothing may jump out of
size_t arena_bytes(const Arena *arena); // what a mark copies, at most
bool arena_is_full(const Arena *arena); // to within a hundredth of its limit

// New objects then lie side by side, and not where old ones were freed, which is quicker.
void arena_abandon_holes(Arena *arena);

// Marks nest. Restoring keeps the latest mark, and unmarking restores it once more.
void arena_mark(Arena *arena);
void arena_restore(Arena *arena);
void arena_unmark(Arena *arena);

#endif
