#include "game/think/scene.h"

#include <math.h>
#include <stdlib.h>

#include "core/hash.h"
#include "core/memory.h"

enum { MOST_TOKENS = 4000, MOST_LINES = 200 }; // what is past these only goes into the hash

#define WRONG_LINE 0.5 // before its words are counted
#define OTHER_LINE 3.0 // one that is missing, or another altogether

uint64_t mix_atom(uint64_t hash, Atom atom) {
  uint64_t real;
  memcpy(&real, &atom.real, sizeof real);
  return mix(hash, atom.text ? hash_text(HASH_START, atom.text) : (uint64_t)atom.number ^ real);
}

void scene_clear(Scene *scene) {
  scene->hash = scene->kind = scene->line_count = scene->token_count = 0;
}

static void add_token(Scene *scene, SceneLine *line, Token token) {
  line->kind = mix(line->kind, token.word);
  if (scene->token_count == MOST_TOKENS) return;
  if (scene->token_count == scene->token_capacity) {
    scene->tokens =
        memory_grow(scene->tokens, scene->token_count, &scene->token_capacity, sizeof token);
  }
  scene->tokens[scene->token_count++] = token;
  line->count++;
  line->numbers += !token.word;
}

static void add_line(Scene *scene, SceneLine line) {
  scene->hash = mix(scene->hash, line.hash);
  scene->kind = mix(scene->kind, line.kind);
  if (scene->line_count == MOST_LINES) return;
  scene->lines = memory_grow(scene->lines, scene->line_count, &scene->line_capacity, sizeof line);
  line.first = (uint32_t)scene->token_count - line.count;
  scene->lines[scene->line_count++] = line;
}

static bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

static bool is_letter(char c) {
  return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}

// Each of these moves `*at` past its token. The text ends in a zero byte.
static Token read_number(const char **at) {
  const char *c = *at;
  double sign = *c == '-' ? -1 : 1, number = 0, scale = 1;
  for (c += sign < 0; is_digit(*c); c++) {
    number = fmin(10 * number + (*c - '0'), 1e30);
    if (c[1] == ',' && strspn(c + 2, "0123456789") == 3) c++;
  }
  if (*c == '.' && is_digit(c[1])) {
    for (c++; is_digit(*c); c++) number += (*c - '0') * (scale /= 10);
  }
  *at = c;
  return (Token){.number = sign * number};
}

static Token read_word(const char **at) {
  const char *c = *at;
  bool letters = is_letter(*c);
  uint64_t word = 0;
  do word = 257 * word + (unsigned char)*c++;
  while (letters ? is_letter(*c) : (*c & 0xc0) == 0x80);
  *at = c;
  return (Token){.word = word << 1 | 1};
}

void scene_add_text(Scene *scene, const char *text, size_t length) {
  for (const char *at = text, *end = text + length; at <= end; at++) {
    const char *start = at;
    SceneLine line = {0};
    while (at < end && *at != '\n') {
      bool number = is_digit(*at) || (*at == '-' && is_digit(at[1]));
      if (*at == ' ') {
        at++;
      } else {
        add_token(scene, &line, number ? read_number(&at) : read_word(&at));
      }
    }
    line.hash = hash_bytes(HASH_START, start, (size_t)(at - start));
    add_line(scene, line);
  }
}

static void add_atom(Scene *scene, SceneLine *line, Atom atom) {
  line->hash = mix_atom(line->hash, atom);
  add_token(scene, line,
            (Token){atom.text ? mix_atom(0, atom) : 0, atom.real + (double)atom.number});
}

// Its prompt, and a line for what /help would say that it takes.
void scene_add_question(Scene *scene, const Question *question) {
  scene_add_text(scene, question->prompt, strlen(question->prompt));
  bool decimal = question->kind == QUESTION_NUMBER;
  SceneLine line = {.hash = mix(question->kind, question->count)};
  if (question->has_min)
    add_atom(scene, &line, decimal ? atom_of_real(question->low) : (Atom){.number = question->min});
  if (question->has_max)
    add_atom(scene, &line,
             decimal ? atom_of_real(question->high) : (Atom){.number = question->max});
  Atoms choices = question->choices;
  for (int64_t i = 0, number = -1; i < (int64_t)choices.count; i++) {
    if (choices.list) number = list_next(choices.list, number);
    add_atom(scene, &line, choices.list ? (Atom){.number = number} : choices.items[i]);
  }
  add_line(scene, line);
}

static void *pool_copy(Pool *pool, const void *items, size_t bytes) {
  return bytes ? memcpy(pool_take(pool, bytes), items, bytes) : NULL;
}

Scene scene_copy(const Scene *scene, Pool *pool) {
  Scene copy = *scene;
  copy.lines = pool_copy(pool, scene->lines, scene->line_count * sizeof(SceneLine));
  copy.tokens = pool_copy(pool, scene->tokens, scene->token_count * sizeof(Token));
  return copy;
}

void scene_free(Scene *scene) {
  free(scene->lines);
  free(scene->tokens);
}

static double line_distance(const Scene *a, const SceneLine *x, const Scene *b,
                            const SceneLine *y) {
  if (x->hash == y->hash) return 0;
  double wrong = fabs((double)x->count - y->count);
  for (size_t i = 0; i < x->count && i < y->count; i++) {
    Token p = a->tokens[x->first + i], q = b->tokens[y->first + i];
    double gap = fabs(p.number - q.number);
    wrong += p.word != q.word ? 1 : gap > 0 ? 0.75 + log2(1 + gap) / 16 : 0;
  }
  return WRONG_LINE + log2(1 + wrong);
}

// The lines are paired in order. Where the longer scene has one of another kind, that is left over.
double scene_distance(const Scene *a, const Scene *b) {
  if (a->hash == b->hash) return 0;
  if (a->line_count < b->line_count) return scene_distance(b, a);
  double distance = WRONG_LINE;
  for (size_t i = 0, j = 0; i < a->line_count; i++) {
    bool spare = a->line_count - i > b->line_count - j;
    bool left_over = spare && (j == b->line_count || a->lines[i].kind != b->lines[j].kind);
    distance += left_over ? OTHER_LINE : line_distance(a, &a->lines[i], b, &b->lines[j++]);
  }
  return distance;
}
