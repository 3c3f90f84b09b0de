#include <inttypes.h>
#include <string.h>

#include "core/hash.h"
#include "core/quote.h"
#include "game/save_format.h"

enum { CHECK_DIGITS = 6 };

uint64_t save_chain(uint64_t chain, const char *text, size_t length) {
  return hash_bytes(hash_bytes(chain, text, length), "\n", 1);
}

// Ends the line whose check value was left blank at `start`.
static void seal(Buffer *out, size_t start, SaveCursor *cursor) {
  const char *text = out->data + start + CHECK_DIGITS + 1;
  cursor->chain = save_chain(cursor->chain, text, strlen(text));
  uint32_t check = hash_short(cursor->chain);
  for (int i = CHECK_DIGITS; i-- > 0; check >>= 4)
    out->data[start + i] = "0123456789abcdef"[check & 15];
  buffer_char(out, '\n');
}

static size_t begin(Buffer *out, const char *keyword) {
  size_t start = out->length;
  buffer_put(out, "______ ");
  buffer_put(out, keyword);
  return start;
}

static void put_field(Buffer *out, const char *text, size_t length) {
  if (length > 0) buffer_char(out, ' ');
  quote_field(out, text, length);
}

static void put_line(Buffer *out, SaveCursor *cursor, const char *keyword, const char *text) {
  size_t start = begin(out, keyword);
  put_field(out, text, strlen(text));
  seal(out, start, cursor);
}

static void put_number(Buffer *out, SaveCursor *cursor, const char *keyword, uint64_t number) {
  size_t start = begin(out, keyword);
  buffer_printf(out, " %" PRIu64, number);
  seal(out, start, cursor);
}

static void put_text(Buffer *out, SaveCursor *cursor, const char *text) {
  for (;; text++) {
    size_t length = strcspn(text, "\n"), start = begin(out, "|");
    put_field(out, text, length);
    seal(out, start, cursor);
    text += length;
    if (!*text) break;
  }
}

size_t save_size_of(const char *text) {
  size_t size = 0;
  for (; *text; text++) {
    bool escaped = (unsigned char)*text < ' ' || *text == '\\';
    size += *text == '\n' ? strlen("______ | \n") : escaped ? strlen("\\xHH") : 1;
  }
  return size;
}

static void put_data(Buffer *out, SaveCursor *cursor, const DataFiles *files, const char *lua) {
  for (size_t i = 0; i < files->count; i++) {
    const DataFile *file = &files->items[i];
    if (!data_is_wanted(file, lua)) continue;
    put_line(out, cursor, "data", file->name);
    put_text(out, cursor, file->text);
    if (file->path) put_line(out, cursor, "from", file->path);
  }
}

// `instead`, if set, stands for the text of the package's one file.
static void put_package(Buffer *out, SaveCursor *cursor, const char *role, const Package *package,
                        const char *instead) {
  if (package->count == 0) return;
  put_line(out, cursor, role, package->given);
  put_line(out, cursor, package->folder ? "folder" : "path",
           package->full_path ? package->full_path : package->path);
  for (size_t i = 0; i < package->count; i++) {
    put_line(out, cursor, "file", package->files[i].name);
    put_text(out, cursor, instead ? instead : package->files[i].text);
  }
  put_data(out, cursor, &package->data, instead);
}

void save_put_head(Buffer *out, const Journal *journal, SaveCursor *cursor) {
  const Setup *setup = &journal->setup;
  *cursor = (SaveCursor){.chain = HASH_START};
  buffer_printf(out, SAVE_MAGIC "%d\n", setup->save_version ? setup->save_version : SAVE_VERSION);
  put_line(out, cursor, "game", journal->game);
  put_number(out, cursor, "seed", journal->seed);
  put_number(out, cursor, "id", journal->id);
  if (journal->seed_word) put_line(out, cursor, "word", journal->seed_word);
  if (journal->daily) put_line(out, cursor, "daily", journal->daily);
  if (journal->name) put_line(out, cursor, "name", journal->name);
  for (size_t i = 0; i < setup->words.count; i++)
    put_line(out, cursor, "set", setup->words.items[i]);
  put_data(out, cursor, &setup->data, NULL);
  if (setup->classic) put_line(out, cursor, "classic", "");
  put_package(out, cursor, "config", &setup->config, journal->config);
  put_package(out, cursor, "script", &setup->game, NULL);
  for (size_t i = 0; i < setup->mod_count; i++)
    put_package(out, cursor, "mod", &setup->mods[i], NULL);
  put_line(out, cursor, "begin", "");
}

void save_put_news(Buffer *out, const Journal *journal, SaveCursor *cursor) {
  for (int bit = 0; bit < MARK_KINDS; bit++) {
    if ((journal->marks & ~cursor->marks) >> bit & 1U)
      put_line(out, cursor, "mark", MARK_NAMES[bit]);
  }
  if (journal->count < cursor->answers) {
    put_number(out, cursor, "undo", journal->count);
    cursor->finished = false;
  }
  for (size_t i = cursor->answers; i < journal->count; i++) {
    const Entry *entry = &journal->entries[i];
    size_t start = begin(out, entry->starts_line ? ">" : "+");
    buffer_printf(out, " %06" PRIx32 " ", entry->check);
    quote_field(out, entry->id, strlen(entry->id));
    buffer_char(out, '?');
    put_field(out, entry->text, strlen(entry->text));
    seal(out, start, cursor);
  }
  if (journal->finished && !cursor->finished) put_line(out, cursor, "end", "");
  *cursor = (SaveCursor){cursor->chain, journal->count, journal->marks, journal->finished};
}
