#include "game/journal.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/quote.h"
#include "core/text.h"

const char *const MARK_NAMES[MARK_KINDS] = {"undo", "hint", "reload", "seed", "bot", "retry"};

static char id_byte(char byte) {
  return (char)(byte == ' ' ? '_' : byte);
}

void journal_add(Journal *journal, const char *id, const char *text, uint32_t check,
                 bool starts_line) {
  journal->entries =
      memory_grow(journal->entries, journal->count, &journal->capacity, sizeof(Entry));
  Entry *entry = &journal->entries[journal->count];
  *entry = (Entry){
      memory_string(id), memory_string(text), NULL, check, starts_line || journal->count == 0, 0};
  for (char *at = entry->id; *at; at++) *at = id_byte(*at);
  journal->count++;
}

void journal_set_name(Journal *journal, const char *name) {
  size_t length = name ? strlen(name) : 0;
  const char *start = name ? text_trim(name, &length) : NULL;
  char *trimmed = length > 0 ? memory_copy(start, length) : NULL;
  free(journal->name);
  journal->name = trimmed;
}

bool journal_is_begun(const Journal *journal) {
  return journal->count > 0 || journal->marks & (MARK_UNDO | MARK_HINT);
}

bool journal_leads_to(const Journal *earlier, const Journal *later) {
  size_t same = 0;
  while (same < earlier->count && same < later->count &&
         strcmp(earlier->entries[same].text, later->entries[same].text) == 0) {
    same++;
  }
  return same == earlier->count;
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
    free(entry->label);
  }
  journal->finished = false;
}

void journal_copy(Journal *copy, const Journal *journal) {
  *copy = (Journal){.seed = journal->seed, .id = journal->id, .marks = journal->marks};
  if (journal->name) copy->name = memory_string(journal->name);
  if (journal->daily) copy->daily = memory_string(journal->daily);
  if (journal->seed_word) copy->seed_word = memory_string(journal->seed_word);
  setup_copy(&copy->setup, &journal->setup);
  for (size_t i = 0; i < journal->count; i++) {
    const Entry *entry = &journal->entries[i];
    journal_add(copy, entry->id, entry->text, entry->check, entry->starts_line);
  }
}

void journal_put_setup(Buffer *out, const Journal *journal, const Strings *words) {
  Strings all = {0};
  if (journal->daily) strings_add(&all, "--daily");
  for (size_t i = 0; i < journal->setup.mod_count; i++) {
    strings_add(&all, "--mod");
    strings_adopt(&all, package_name(&journal->setup.mods[i]));
  }
  strings_extend(&all, words);
  quote_words(out, &all);
  strings_free(&all);
}

void journal_free(Journal *journal) {
  journal_cut(journal, 0);
  free(journal->entries);
  free(journal->game);
  free(journal->config);
  free(journal->name);
  free(journal->daily);
  free(journal->seed_word);
  setup_free(&journal->setup);
  *journal = (Journal){0};
}

size_t journal_turns(const Journal *journal, size_t count) {
  size_t turns = 0;
  for (size_t i = 0; i < count; i++) turns += journal->entries[i].starts_line;
  return turns;
}

size_t journal_turn_start(const Journal *journal, size_t answer) {
  while (answer > 0 && !journal->entries[answer].starts_line) answer--;
  return answer;
}

size_t journal_answers(const Journal *journal, size_t turns) {
  size_t count = 0;
  for (; count < journal->count; count++) {
    if (journal->entries[count].starts_line && turns-- == 0) break;
  }
  return count;
}
