#include <stdlib.h>
#include <string.h>

#include "core/hash.h"
#include "core/limits.h"
#include "core/memory.h"
#include "core/quote.h"
#include "core/rng.h"
#include "core/text.h"
#include "game/save_format.h"

enum { CHECK_DIGITS = 6 };

typedef struct {
  Journal *journal;
  size_t line;
  Package *package; // the one being read
  char *file;       // its file being read
  DataFile *data;   // or its data file; before any package, one of the command line
  Buffer text;      // of that file, each line with a newline after it
  bool begun;
} Reader;

static bool read_check(const char *text, uint32_t *check) {
  if (strspn(text, "0123456789abcdef") != CHECK_DIGITS || text[CHECK_DIGITS] != ' ') return false;
  *check = (uint32_t)strtoul(text, NULL, 16);
  return true;
}

static bool read_number(const char *text, uint64_t *number) {
  return !text[strspn(text, "0123456789")] && rng_parse_seed(text, number);
}

static void end_file(Reader *reader) {
  if (!reader->file && !reader->data) return;
  if (reader->text.length > 0) buffer_cut(&reader->text, reader->text.length - 1);
  if (reader->data) reader->data->text = memory_string(buffer_text(&reader->text));
  if (reader->file) package_add(reader->package, reader->file, buffer_text(&reader->text));
  reader->data = NULL;
  free(reader->file);
  reader->file = NULL;
  buffer_cut(&reader->text, 0);
}

static bool begin_package(Reader *reader, Package *package, const char *given) {
  if (package->given) return false;
  package_begin(package, given, given, false);
  reader->package = package;
  return true;
}

static bool is_complete(const Journal *journal) {
  for (size_t i = 0; i < journal->setup.mod_count; i++) {
    if (journal->setup.mods[i].count == 0) return false;
  }
  return journal->game && journal->setup.game.count > 0;
}

static bool is(const char *keyword, const char *name) {
  return strcmp(keyword, name) == 0;
}

static bool read_package_line(Reader *reader, const char *keyword, const char *value) {
  Package *package = reader->package;
  if (!package) return false;
  if (is(keyword, "file")) {
    reader->file = memory_string(value);
    return package->count < LIMIT_PACKAGE_FILES;
  }
  free(package->path);
  package->path = memory_string(value);
  package->folder = is(keyword, "folder");
  return package->folder || is(keyword, "path");
}

static bool read_once(const char *value, char **text) {
  return !*text && (*text = memory_string(value));
}

static bool begin_data(Reader *reader, const char *name) {
  Setup *setup = &reader->journal->setup;
  DataFiles *files = reader->package ? &reader->package->data : &setup->data;
  if (setup->save_version < 2 || files->count == LIMIT_DATA_FILES) return false;
  return (reader->data = data_add(files, name));
}

static bool read_head_line(Reader *reader, const char *keyword, const char *value) {
  Journal *journal = reader->journal;
  Setup *setup = &journal->setup;
  if (is(keyword, "|")) {
    buffer_put(&reader->text, value);
    buffer_char(&reader->text, '\n');
    return reader->file || reader->data;
  }
  DataFile *data = reader->data;
  end_file(reader);
  if (is(keyword, "data")) return begin_data(reader, value);
  if (is(keyword, "from")) return data && read_once(value, &data->path);
  if (is(keyword, "game")) return read_once(value, &journal->game);
  if (is(keyword, "word")) return read_once(value, &journal->seed_word);
  if (is(keyword, "daily")) return read_once(value, &journal->daily);
  if (is(keyword, "name")) return read_once(value, &journal->name);
  if (is(keyword, "seed")) return read_number(value, &journal->seed);
  if (is(keyword, "id")) return read_number(value, &journal->id);
  if (is(keyword, "classic")) return (setup->classic = true);
  if (is(keyword, "script")) return begin_package(reader, &setup->game, value);
  if (is(keyword, "config")) return begin_package(reader, &setup->config, value);
  if (is(keyword, "mod")) {
    return setup->mod_count < LIMIT_MODS && begin_package(reader, setup_add_mod(setup), value);
  }
  if (is(keyword, "begin")) return (reader->begun = is_complete(journal));
  if (!is(keyword, "set")) return read_package_line(reader, keyword, value);
  strings_add(&setup->words, value);
  return true;
}

// "CHECK ID? ANSWER"
static bool read_answer(Reader *reader, char *value, bool starts_line) {
  Journal *journal = reader->journal;
  uint32_t check;
  if (journal->finished || !read_check(value, &check)) return false;
  char *id = value + CHECK_DIGITS + 1, *gap = id + strcspn(id, " ");
  if (gap[-1] != '?') return false;
  gap[-1] = '\0';
  journal_add(journal, id, *gap ? gap + 1 : "", check, starts_line);
  journal->entries[journal->count - 1].save_line = reader->line;
  return true;
}

static bool read_play_line(Reader *reader, const char *keyword, char *value) {
  Journal *journal = reader->journal;
  if (is(keyword, ">") || is(keyword, "+")) return read_answer(reader, value, *keyword == '>');
  if (is(keyword, "end")) return (journal->finished = true);
  uint64_t kept;
  if (is(keyword, "undo") && read_number(value, &kept) && kept <= journal->count) {
    journal_cut(journal, (size_t)kept);
    return true;
  }
  for (int bit = 0; is(keyword, "mark") && bit < MARK_KINDS; bit++) {
    if (is(value, MARK_NAMES[bit])) return (journal->marks |= 1U << bit);
  }
  return false;
}

static bool read_line(Reader *reader, const char *text, size_t length, uint64_t *chain,
                      Buffer *fields) {
  uint32_t check;
  if (length <= CHECK_DIGITS + 1 || !read_check(text, &check)) return false;
  text += CHECK_DIGITS + 1;
  length -= CHECK_DIGITS + 1;
  *chain = save_chain(*chain, text, length);
  buffer_cut(fields, 0);
  if (hash_short(*chain) != check || !unquote_field(fields, text, length)) return false;
  char *keyword = fields->data, *value = keyword + strcspn(keyword, " ");
  if (*value) *value++ = '\0';
  return reader->begun ? read_play_line(reader, keyword, value)
                       : read_head_line(reader, keyword, value);
}

static bool read_version(const char *text, Setup *setup, Buffer *trouble) {
  if (!text_begins(text, SAVE_MAGIC)) {
    return buffer_fail(trouble, "is not a typein save: its first line is not \"%s%d\".", SAVE_MAGIC,
                       SAVE_VERSION);
  }
  char *end;
  unsigned long version = strtoul(text + strlen(SAVE_MAGIC), &end, 10);
  end += strspn(end, " \t");
  if (version > SAVE_VERSION) {
    return buffer_fail(trouble,
                       "is in save format version %lu, from a newer typein; this one reads "
                       "version %d. Upgrade typein to open it.",
                       version, SAVE_VERSION);
  }
  setup->save_version = (int)version;
  return (version > 0 && (!*end || *end == '\n')) || buffer_fail(trouble, "is damaged at line 1.");
}

SaveState save_parse(const char *text, size_t length, Journal *journal, Buffer *trouble) {
  const char *end = text + length;
  size_t skipped = strspn(text, "\n");
  if (!read_version(text + skipped, &journal->setup, trouble)) return SAVE_UNREADABLE;
  Reader reader = {.journal = journal, .line = skipped + 1};
  Buffer fields = {0};
  uint64_t chain = HASH_START;
  bool damaged = false;
  text = memchr(text + skipped, '\n', length - skipped);
  while (text && !damaged) {
    const char *line = text + 1;
    text = memchr(line, '\n', (size_t)(end - line));
    size_t line_length = (size_t)((text ? text : end) - line);
    line = text_trim(line, &line_length);
    reader.line++;
    damaged = line_length > 0 && !read_line(&reader, line, line_length, &chain, &fields) && text;
  }
  buffer_free(&fields);
  buffer_free(&reader.text);
  free(reader.file);
  if (damaged) buffer_printf(trouble, "is damaged at line %zu", reader.line);
  if (!damaged && !reader.begun) buffer_printf(trouble, "is cut short at line %zu", reader.line);
  if (!reader.begun) {
    buffer_put(trouble, ", before its first answer, so none of the game can be recovered.");
    return SAVE_UNREADABLE;
  }
  if (damaged) buffer_char(trouble, '.');
  return damaged ? SAVE_DAMAGED : SAVE_WHOLE;
}
