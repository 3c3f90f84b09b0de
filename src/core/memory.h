// Allocation that never returns NULL: the host can do nothing useful without memory, and the
// journal is on disk already, so running out ends the program through one handler.
#ifndef TYPEIN_CORE_MEMORY_H
#define TYPEIN_CORE_MEMORY_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// `handler` must not return. Without one, running out of memory aborts.
void memory_on_failure(void (*handler)(void));
_Noreturn void memory_fail(void);

// The caller frees each result with free().
void *memory_zeroed(size_t count, size_t size);
void *memory_resize(void *block, size_t count, size_t size);
char *memory_copy(const char *text, size_t length);
char *memory_string(const char *text);

// Returns `items` with room for item number `count`, doubling `*capacity` as needed.
void *memory_grow(void *items, size_t count, size_t *capacity, size_t size);

#endif
