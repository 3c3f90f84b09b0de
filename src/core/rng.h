// xoshiro256** seeded by SplitMix64, both by David Blackman and Sebastiano Vigna.
// Saves depend on every algorithm here: docs/saves.md states them and test vectors pin them.
#ifndef TYPEIN_CORE_RNG_H
#define TYPEIN_CORE_RNG_H

#include <stdbool.h>
#include <stdint.h>

// Gives a number from 0 to `most`, in place of the generator. It is how a game is imagined.
typedef struct RngSource {
  uint64_t (*draw)(struct RngSource *source, uint64_t most);
} RngSource;

typedef struct {
  uint64_t word[4];
  RngSource *source; // or NULL, as seeding leaves it
} Rng;

void rng_seed(Rng *rng, uint64_t seed);
void rng_seed_bot(Rng *rng, uint64_t seed);           // a stream apart from the game's
uint64_t rng_next(Rng *rng);                          // never from the source
double rng_float(Rng *rng);                           // 0 <= x < 1
int64_t rng_int(Rng *rng, int64_t low, int64_t high); // unbiased; low <= high

// The seed of the game that follows the one with `seed`.
uint64_t rng_next_seed(uint64_t seed);

// Reads a decimal seed, or hashes a word. False if it is empty, negative or over 2^64-1.
bool rng_parse_seed(const char *text, uint64_t *seed);

#endif
