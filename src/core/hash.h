// 64-bit FNV-1a (Fowler, Noll and Vo), for seed words and the check values of saves.
// Saves depend on these exact results.
#ifndef TYPEIN_CORE_HASH_H
#define TYPEIN_CORE_HASH_H

#include <stddef.h>
#include <stdint.h>

#define HASH_START UINT64_C(0xcbf29ce484222325)

uint64_t hash_bytes(uint64_t hash, const char *bytes, size_t length);
uint64_t hash_text(uint64_t hash, const char *text);  // with its final zero byte
uint64_t hash_number(uint64_t hash, uint64_t number); // as eight bytes, lowest first
uint32_t hash_short(uint64_t hash);                   // folded to 24 bits

// Several times as quick, for what is never stored: its results differ between machines.
uint64_t hash_quickly(uint64_t hash, const char *bytes, size_t length);

#endif
