#include "core/value.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/number.h"
#include "core/quote.h"

enum { CHUNK_BYTES = 8192 };

typedef struct PoolChunk {
  struct PoolChunk *older;
  size_t used, size;
  max_align_t data[];
} PoolChunk;

void *pool_take(Pool *pool, size_t bytes) {
  bytes = (bytes + sizeof(Value) - 1) / sizeof(Value) * sizeof(Value);
  PoolChunk *chunk = pool->chunks;
  if (!chunk || chunk->size - chunk->used < bytes) {
    size_t size = bytes > CHUNK_BYTES ? bytes : CHUNK_BYTES;
    chunk = memory_resize(NULL, sizeof *chunk + size, 1);
    *chunk = (PoolChunk){.older = pool->chunks, .size = size};
    pool->chunks = chunk;
  }
  chunk->used += bytes;
  pool->bytes += bytes;
  return (char *)chunk->data + chunk->used - bytes;
}

// Keeps the oldest chunk, since a bot's every answer passes through here.
void pool_reset(Pool *pool) {
  while (pool->chunks && pool->chunks->older) {
    PoolChunk *older = pool->chunks->older;
    free(pool->chunks);
    pool->chunks = older;
  }
  if (pool->chunks) pool->chunks->used = 0;
  pool->bytes = 0;
}

void pool_free(Pool *pool) {
  pool_reset(pool);
  free(pool->chunks);
  pool->chunks = NULL;
}

const Value *value_get(const Value *map, const char *key) {
  static const Value NIL = {.type = VALUE_NIL};
  for (size_t i = 0; map->type == VALUE_MAP && i < map->count; i++) {
    const char *name = value_text(&map->items[2 * i]);
    if (name && *name == *key && strcmp(name, key) == 0) return &map->items[2 * i + 1];
  }
  return &NIL;
}

const char *value_text(const Value *value) {
  return value->type == VALUE_STRING ? value->string : NULL;
}

bool value_true(const Value *value) {
  return value->type == VALUE_BOOLEAN ? value->boolean : value->type != VALUE_NIL;
}

size_t value_length(const Value *value) {
  return value->type == VALUE_ARRAY ? value->count : 0;
}

static int by_name(const void *first, const void *second) {
  char *const *a = *(char **const *)first, *const *b = *(char **const *)second;
  int order = strcmp(*a, *b);
  return order ? order : (a > b) - (a < b);
}

// Keys that differ in Lua may be one name in JSON, as 1 and "1" are. The last keeps it, as it would
// with most readers, and each other gets its place in the map too: "1#1".
static void make_distinct(Strings *names) {
  char ***order = memory_zeroed(names->count + 1, sizeof *order);
  for (size_t i = 0; i < names->count; i++) order[i] = &names->items[i];
  for (bool changed = true; changed;) {
    changed = false;
    qsort(order, names->count, sizeof *order, by_name);
    for (size_t i = 0; i + 1 < names->count; i++) {
      char *name = *order[i];
      if (strcmp(name, *order[i + 1]) != 0) continue;
      *order[i] = string_printf("%s#%td", name, order[i] - names->items + 1);
      free(name);
      changed = true;
    }
  }
  free(order);
}

static void map_json(Buffer *out, const Value *map) {
  Strings names = {0}; // without their closing quotes
  for (size_t i = 0; i < map->count; i++) {
    const Value *key = &map->items[2 * i];
    Buffer name = {0};
    if (key->type != VALUE_STRING) buffer_char(&name, '"');
    value_json(&name, key);
    if (key->type == VALUE_STRING) buffer_cut(&name, name.length - 1);
    strings_adopt(&names, name.data);
  }
  make_distinct(&names);
  buffer_char(out, '{');
  for (size_t i = 0; i < map->count; i++) {
    buffer_printf(out, "%s%s\":", i > 0 ? "," : "", names.items[i]);
    value_json(out, &map->items[2 * i + 1]);
  }
  buffer_char(out, '}');
  strings_free(&names);
}

static void array_json(Buffer *out, const Value *array) {
  buffer_char(out, '[');
  for (size_t i = 0; i < array->count; i++) {
    if (i > 0) buffer_char(out, ',');
    value_json(out, &array->items[i]);
  }
  buffer_char(out, ']');
}

void value_json(Buffer *out, const Value *value) {
  if (value->type == VALUE_ARRAY) {
    array_json(out, value);
  } else if (value->type == VALUE_MAP) {
    map_json(out, value);
  } else if (value->type == VALUE_STRING) {
    quote_json(out, value->string, value->count);
  } else if (value->type == VALUE_INTEGER) {
    buffer_printf(out, "%" PRId64, value->integer);
  } else if (value->type == VALUE_BOOLEAN) {
    buffer_put(out, value->boolean ? "true" : "false");
  } else if (value->type == VALUE_REAL && isfinite(value->real)) {
    number_put_real(out, value->real);
  } else {
    buffer_put(out, "null");
  }
}
