#include "core/rng.h"

#include <string.h>

#include "core/hash.h"
#include "core/text.h"

#define GOLDEN_GAMMA UINT64_C(0x9e3779b97f4a7c15)

static uint64_t splitmix(uint64_t *state) {
  uint64_t z = *state += GOLDEN_GAMMA;
  z = (z ^ (z >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
  z = (z ^ (z >> 27)) * UINT64_C(0x94d049bb133111eb);
  return z ^ (z >> 31);
}

static uint64_t rotate(uint64_t x, int bits) {
  return (x << bits) | (x >> (64 - bits));
}

void rng_seed(Rng *rng, uint64_t seed) {
  for (int i = 0; i < 4; i++) rng->word[i] = splitmix(&seed);
  rng->source = NULL;
}

// SplitMix64's outputs five to eight.
void rng_seed_bot(Rng *rng, uint64_t seed) {
  rng_seed(rng, seed + 4 * GOLDEN_GAMMA);
}

uint64_t rng_next(Rng *rng) {
  uint64_t *s = rng->word;
  uint64_t result = rotate(s[1] * 5, 7) * 9;
  uint64_t shifted = s[1] << 17;
  s[2] ^= s[0];
  s[3] ^= s[1];
  s[1] ^= s[2];
  s[0] ^= s[3];
  s[2] ^= shifted;
  s[3] = rotate(s[3], 45);
  return result;
}

double rng_float(Rng *rng) {
  uint64_t bits =
      rng->source ? rng->source->draw(rng->source, UINT64_MAX >> 11) : rng_next(rng) >> 11;
  return (double)bits * 0x1p-53;
}

int64_t rng_int(Rng *rng, int64_t low, int64_t high) {
  uint64_t span = (uint64_t)high - (uint64_t)low;
  if (rng->source) return (int64_t)((uint64_t)low + rng->source->draw(rng->source, span));
  uint64_t mask = span ? UINT64_MAX >> __builtin_clzll(span) : 0;
  uint64_t offset = rng_next(rng) & mask;
  while (offset > span) offset = rng_next(rng) & mask;
  return (int64_t)((uint64_t)low + offset);
}

uint64_t rng_next_seed(uint64_t seed) {
  return splitmix(&seed);
}

bool rng_parse_seed(const char *text, uint64_t *seed) {
  size_t length = strlen(text);
  text = text_trim(text, &length);
  if (length == 0) return false;
  size_t sign = text[0] == '-';
  bool numeric = length > sign && strspn(text + sign, "0123456789") == length - sign;
  if (numeric && sign) return false;
  *seed = numeric ? 0 : HASH_START;
  for (size_t i = 0; i < length; i++) {
    char c = text_lower(text[i]);
    if (!numeric) {
      *seed = hash_bytes(*seed, &c, 1);
    } else if (__builtin_mul_overflow(*seed, 10, seed) ||
               __builtin_add_overflow(*seed, c - '0', seed)) {
      return false;
    }
  }
  return true;
}
