// Saves. Each input is used three ways: as a file; as a file's lines, which get true check values
// here, since no fuzzer would guess them; and as the strings of a game that is then saved.
#include "core/hash.h"
#include "core/text_file.h"
#include "fuzz.h"
#include "game/save_format.h"

static SaveState parse(const char *bytes, size_t length, Journal *journal) {
  Buffer text = {0}, trouble = {0};
  buffer_add(&text, bytes, length);
  text_file_tidy(&text);
  SaveState state = save_parse(buffer_text(&text), text.length, journal, &trouble);
  REQUIRE((state == SAVE_WHOLE) == (trouble.length == 0));
  buffer_free(&text);
  buffer_free(&trouble);
  return state;
}

static void require_same_package(const Package *a, const Package *b) {
  REQUIRE(a->count == b->count);
  if (a->count == 0) return;
  REQUIRE(a->folder == b->folder);
  REQUIRE_SAME(a->given, b->given);
  for (size_t i = 0; i < a->count; i++) {
    REQUIRE_SAME(a->files[i].name, b->files[i].name);
    REQUIRE_SAME(a->files[i].text, b->files[i].text);
  }
}

// `part` is the same game as `whole`, with its first answers.
static void require_part(const Journal *part, const Journal *whole) {
  const Setup *a = &part->setup, *b = &whole->setup;
  REQUIRE_SAME(part->game, whole->game);
  REQUIRE(part->seed == whole->seed && part->id == whole->id && part->count <= whole->count);
  REQUIRE(a->mod_count == b->mod_count && a->words.count == b->words.count);
  require_same_package(&a->game, &b->game);
  require_same_package(&a->config, &b->config);
  for (size_t i = 0; i < a->mod_count; i++) require_same_package(&a->mods[i], &b->mods[i]);
  for (size_t i = 0; i < a->words.count; i++) REQUIRE_SAME(a->words.items[i], b->words.items[i]);
  for (size_t i = 0; i < part->count; i++) {
    const Entry *x = &part->entries[i], *y = &whole->entries[i];
    REQUIRE_SAME(x->id, y->id);
    REQUIRE_SAME(x->text, y->text);
    REQUIRE(x->check == y->check && x->starts_line == y->starts_line);
  }
}

static void require_holds(const Buffer *text, const Journal *journal) {
  Journal read = {0};
  REQUIRE(parse(text->data, text->length, &read) == SAVE_WHOLE);
  require_part(&read, journal);
  REQUIRE(read.count == journal->count && read.marks == journal->marks);
  REQUIRE(read.finished == journal->finished);
  journal_free(&read);
}

// Written and read, it is the same; and cut short anywhere, as by a crash, it is the start of it.
static void require_round_trip(const Journal *journal, uint64_t chance) {
  Buffer text = {0};
  SaveCursor cursor;
  save_put_head(&text, journal, &cursor);
  size_t head = text.length;
  save_put_news(&text, journal, &cursor);
  require_holds(&text, journal);
  size_t cuts[] = {head + chance % (text.length - head + 1), text.length - 2};
  for (size_t i = 0; i < COUNT_OF(cuts) && cuts[i] >= head; i++) {
    Journal torn = {0};
    REQUIRE(parse(text.data, cuts[i], &torn) == SAVE_WHOLE);
    require_part(&torn, journal);
    journal_free(&torn);
  }
  buffer_free(&text);
}

static void try_file(const char *bytes, size_t length) {
  Journal journal = {0};
  if (parse(bytes, length, &journal) != SAVE_UNREADABLE) {
    REQUIRE(journal.game && journal.setup.game.count > 0);
    require_round_trip(&journal, hash_bytes(HASH_START, bytes, length));
    if (strcmp(journal.game, "load") == 0) load_stranger(&journal.setup, false); // it is slow
  }
  journal_free(&journal);
}

static void try_sealed(Input input) {
  Buffer text = {0}, line = {0};
  buffer_printf(&text, SAVE_MAGIC "%d\n", SAVE_VERSION);
  for (uint64_t chain = HASH_START; input.at < input.end;) {
    if (!*input_line(&input, &line)) continue;
    chain = save_chain(chain, line.data, line.length);
    buffer_printf(&text, "%06x ", (unsigned)hash_short(chain));
    buffer_add(&text, line.data, line.length);
    buffer_char(&text, '\n');
  }
  try_file(text.data, text.length);
  buffer_free(&text);
  buffer_free(&line);
}

static void try_playing(Input input) {
  Buffer text = {0}, first = {0}, second = {0};
  Journal journal = {.game = memory_string(input_line(&input, &first)), .seed = UINT64_MAX};
  package_begin(&journal.setup.game, input_line(&input, &first), "game.lua", false);
  buffer_cut(&second, 0);
  buffer_add(&second, input.at, (size_t)(input.end - input.at));
  package_add(&journal.setup.game, first.data, second.data);
  SaveCursor cursor;
  save_put_head(&text, &journal, &cursor);
  while (input.at < input.end) {
    unsigned step = input_byte(&input);
    if (step % 8 == 0 && journal.count > 0) {
      journal_cut(&journal, step / 8 % journal.count);
    } else if (step % 8 == 1) {
      journal.marks |= 1U << step / 8 % MARK_KINDS;
    } else if (step == 'Z') {
      journal.finished = true;
    } else if (!journal.finished) {
      input_line(&input, &first);
      journal_add(&journal, first.data, input_line(&input, &second), step << 16, step & 1);
    }
    save_put_news(&text, &journal, &cursor);
  }
  require_holds(&text, &journal);
  journal_free(&journal);
  buffer_free(&text);
  buffer_free(&first);
  buffer_free(&second);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  try_file((const char *)data, size);
  try_sealed(input_of(data, size));
  try_playing(input_of(data, size));
  return 0;
}
