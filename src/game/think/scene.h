// All that a player is told and shown between two answers, in a form that is quick to compare.
// A Scene starts as {0}.
#ifndef TYPEIN_GAME_THINK_SCENE_H
#define TYPEIN_GAME_THINK_SCENE_H

#include "lua/question.h"

// A word, a mark or a number.
typedef struct {
  uint64_t word; // its hash, or 0 for a number
  double number;
} Token;

typedef struct {
  uint64_t hash;
  uint64_t kind;                  // the same for lines that differ only in their numbers
  uint32_t first, count, numbers; // of tokens
} SceneLine;

typedef struct {
  uint64_t hash, kind; // as for a line
  SceneLine *lines;
  Token *tokens;
  size_t line_count, line_capacity, token_count, token_capacity;
} Scene;

void scene_clear(Scene *scene);
void scene_add_text(Scene *scene, const char *text, size_t length);
void scene_add_question(Scene *scene, const Question *question);
Scene scene_copy(const Scene *scene, Pool *pool); // which owns it
void scene_free(Scene *scene);

// 0 if they are the same. It grows with the lines and words that differ, and with the gaps between
// their numbers.
double scene_distance(const Scene *a, const Scene *b);

// Quicker than core/hash.h, whose results saves depend on.
static inline uint64_t mix(uint64_t hash, uint64_t more) {
  hash = (hash ^ more) * UINT64_C(0x9e3779b97f4a7c15) + 1;
  return hash ^ (hash >> 29);
}
uint64_t mix_atom(uint64_t hash, Atom atom);

#endif
