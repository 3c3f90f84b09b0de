// The shipped scripts as the build compiled them, since parsing would be half of the time that
// typein takes to start. Scripts are still read from disk: one of these stands in only for the very
// text that it was made from, so an edit needs no build. No other bytecode is ever loaded.
#ifndef TYPEIN_PRECOMPILED_H
#define TYPEIN_PRECOMPILED_H

#include "core/hash.h"

#define LIBRARY_LABEL "[typein]"
#define LIBRARY_CHUNK_PREFIX "=" LIBRARY_LABEL

typedef struct {
  uint64_t key;
  size_t start, size; // in `code`; offsets, since pointers would need relocating at each start
} PrecompiledChunk;

typedef struct {
  const unsigned char *code;
  const PrecompiledChunk *chunks;
  size_t count;
} Precompiled;

// tool/precompile.c writes this function. A program that is linked without it has no chunks.
Precompiled precompiled_scripts(void);

static inline uint64_t precompiled_key(const char *chunk_name, const char *text, size_t length) {
  return hash_quickly(hash_text(HASH_START, chunk_name), text, length);
}

#endif
