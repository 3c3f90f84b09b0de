#include "core/hash.h"

#include <string.h>

static uint64_t stir(uint64_t hash, unsigned char byte) {
  return (hash ^ byte) * UINT64_C(0x100000001b3);
}

uint64_t hash_bytes(uint64_t hash, const char *bytes, size_t length) {
  for (size_t i = 0; i < length; i++) hash = stir(hash, (unsigned char)bytes[i]);
  return hash;
}

uint64_t hash_text(uint64_t hash, const char *text) {
  return hash_bytes(hash, text, strlen(text) + 1);
}

uint64_t hash_number(uint64_t hash, uint64_t number) {
  for (int shift = 0; shift < 64; shift += 8) hash = stir(hash, (unsigned char)(number >> shift));
  return hash;
}

uint32_t hash_short(uint64_t hash) {
  return (uint32_t)((hash ^ (hash >> 24) ^ (hash >> 48)) & 0xffffff);
}

uint64_t hash_quickly(uint64_t hash, const char *bytes, size_t length) {
  uint64_t word;
  for (; length >= sizeof word; bytes += sizeof word, length -= sizeof word) {
    memcpy(&word, bytes, sizeof word);
    hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    hash ^= hash >> 32;
  }
  return hash_bytes(hash, bytes, length);
}
