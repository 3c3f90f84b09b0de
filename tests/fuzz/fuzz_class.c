// Saves that are given to `typein scores`. The input's lines are a pupil's name, seed word, date,
// setting and answers, and then bytes that spoil a copy. The table stays text, and the CSV has its
// columns and no formula.
#include "cli/scores/class.h"
#include "core/utf8.h"
#include "fuzz.h"
#include "game/save_format.h"
#include "posix/files.h"

enum { COLUMNS = 11 };

static const char GAME[] =
    "return { settings = { x = { type = 'string' } }, play = function(game)\n"
    "  local reason = game:ask { kind = 'text', setup = true }\n"
    "  local score = game:ask { kind = 'number' }\n"
    "  return { outcome = 'win', reason = reason, score = score, best = game.rng:int(0, 9) }\n"
    "end }";

static char *field(Input *input) {
  Buffer line = {0};
  if (!*input_line(input, &line)) buffer_free(&line);
  return line.data;
}

static void make_save(Input *input, Buffer *text) {
  Journal journal = {.name = field(input)};
  journal.seed_word = field(input);
  journal.daily = field(input);
  Buffer line = {0};
  strings_adopt(&journal.setup.words, string_printf("x=%s", input_line(input, &line)));
  package_begin(&journal.setup.game, "g.lua", "g.lua", false);
  package_add(&journal.setup.game, "g.lua", GAME);
  Game *game = game_new(&journal, fuzz_host(), (GameOptions){0});
  game_start(game, 0);
  for (int answers = 0; answers <= 2; answers++) {
    for (Event event; game_next(game, &event);) continue;
    if (answers < 2 && *input_line(input, &line) != '/') game_send(game, line.data, line.length);
  }
  SaveCursor cursor;
  if (game_journal(game)->game) save_put_head(text, game_journal(game), &cursor);
  if (game_journal(game)->game) save_put_news(text, game_journal(game), &cursor);
  game_free(game);
  buffer_free(&line);
}

static void require_sound_csv(const char *path) {
  Buffer text = {0};
  REQUIRE(file_read(path, LIMIT_SAVE_BYTES, &text) && utf8_valid(text.data, text.length));
  size_t column = 0;
  bool quoted = false, first = true;
  for (const char *at = text.data; *at; at++) {
    bool number = column == 5 || column == 6;
    if (first && !number) REQUIRE(!strchr("=+-@\t\r", at[*at == '"']));
    quoted ^= *at == '"';
    first = !quoted && (*at == ',' || *at == '\n');
    column += first;
    if (first && *at == '\n') REQUIRE(column == COLUMNS);
    if (first && *at == '\n') column = 0;
  }
  buffer_free(&text);
}

static void require_text(char *shown) {
  for (char *line = strtok(shown, "\n"); line; line = strtok(NULL, "\n"))
    REQUIRE(is_printable(line, strlen(line)));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Input input = input_of(data, size);
  Buffer text = {0};
  make_save(&input, &text);
  Strings paths = {0};
  strings_add(&paths, scratch_file("a.save", buffer_text(&text), text.length));
  while (input.at < input.end && text.length > 0) {
    size_t at = input_byte(&input) << 8;
    at = (at | input_byte(&input)) % text.length;
    text.data[at] = (char)input_byte(&input);
  }
  strings_add(&paths, scratch_file("b.save", buffer_text(&text), text.length));
  char *shown = NULL;
  size_t length;
  Screen screen = {.file = open_memstream(&shown, &length), .utf8 = true};
  Cli cli = {.arguments = paths.items,
             .argument_count = paths.count,
             .console = {.out = screen, .err = screen}};
  cli_attach(&cli, fuzz_host());
  cli.player.places = *fuzz_places();
  const char *csv = cli.options.given[FLAG_CSV] = scratch_file("out.csv", "", 0);
  if (class_rank(&cli) == EXIT_PLAYED) require_sound_csv(csv);
  fclose(screen.file);
  require_text(shown);
  free(shown);
  strings_free(&paths);
  buffer_free(&text);
  return 0;
}
