#include "engine/journal.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "core/hash.h"
#include "core/memory.h"
#include "core/rng.h"

const char *const MARK_NAMES[MARK_KINDS] = {"undo", "hint", "reload", "seed", "bot"};

static char id_byte(char byte) {
  return (char)(byte == ' ' ? '_' : byte);
}

void journal_add(Journal *journal, const char *id, const char *text, uint32_t check,
                 bool starts_line) {
  journal->entries =
      memory_grow(journal->entries, journal->count, &journal->capacity, sizeof(Entry));
  Entry *entry = &journal->entries[journal->count];
  *entry =
      (Entry){memory_string(id), memory_string(text), check, starts_line || journal->count == 0, 0};
  for (char *at = entry->id; *at; at++) *at = id_byte(*at);
  journal->count++;
}

bool entry_is_for(const Entry *entry, const char *id) {
  const char *own = entry->id;
  for (; *own && *own == id_byte(*id); id++) own++;
  return !*own && !*id;
}

void journal_cut(Journal *journal, size_t count) {
  while (journal->count > count) {
    Entry *entry = &journal->entries[--journal->count];
    free(entry->id);
    free(entry->text);
  }
  journal->finished = false;
}

void journal_restart(Journal *journal, uint64_t seed, unsigned marks) {
  journal_cut(journal, 0);
  journal->seed = seed;
  journal->marks = marks;
  journal->id = journal_entropy();
}

void journal_free(Journal *journal) {
  journal_cut(journal, 0);
  free(journal->entries);
  free(journal->game);
  setup_free(&journal->setup);
  *journal = (Journal){0};
}

size_t journal_turns(const Journal *journal, size_t count) {
  size_t turns = 0;
  for (size_t i = 0; i < count; i++) turns += journal->entries[i].starts_line;
  return turns;
}

size_t journal_answers(const Journal *journal, size_t turns) {
  size_t count = 0;
  for (; count < journal->count; count++) {
    if (journal->entries[count].starts_line && turns-- == 0) break;
  }
  return count;
}

// A game needs a seed that differs, not one that is secret.
uint64_t journal_entropy(void) {
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  uint64_t hash = hash_number(HASH_START, (uint64_t)getpid());
  hash = hash_number(hash_number(hash, (uint64_t)now.tv_sec), (uint64_t)now.tv_nsec);
  return rng_next_seed(hash);
}
