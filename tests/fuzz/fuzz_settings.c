// KEY=VALUE words, one a line, for the shipped game that the first byte picks. They are refused
// with a reason, or the game plays; they never lead to a script's error.
#include "front/bot.h"
#include "fuzz.h"

enum { MOST_WORDS = 8, MOST_QUESTIONS = 12 };

static bool answer_a_few(Run *run, const Question *question, Answer *answer) {
  return run->asked < MOST_QUESTIONS ? bot_answer(run, question, answer) : run_stop(run, RUN_QUIT);
}

// The limit on time is let pass, since the sanitizers slow everything down.
static void require_sound(Script *script, ScriptStatus status) {
  if (status == SCRIPT_ERROR) FAIL(script_message(script));
  if (script_failed(status)) REQUIRE(*script_message(script));
}

static void put_settings(Buffer *out, Script *script) {
  const Value *description;
  require_sound(script, script_peek(script, "describe", NO_ARGUMENT, &description));
  value_json(out, value_get(description, "settings"));
}

// The words in the command that typein prints, to play a game again, give the same settings.
static void require_repeatable(const Run *run) {
  const Value *record;
  require_sound(run->script, script_peek(run->script, "record", NO_ARGUMENT, &record));
  const Value *words = value_get(record, "words");
  Setup setup = {.game = run->setup->game};
  for (size_t i = 0; i < value_length(words); i++)
    strings_add(&setup.words, value_text(&words->items[i]));
  Script *again = script_new(&setup, &(ScriptOptions){.library = LIBRARY});
  ScriptStatus status = script_load(again);
  if (status != SCRIPT_OK && status != SCRIPT_LIMIT) FAIL(script_message(again));
  Buffer first = {0}, second = {0};
  if (status == SCRIPT_OK && record->type != VALUE_NIL) {
    put_settings(&first, run->script);
    put_settings(&second, again);
    REQUIRE_SAME(first.data, second.data);
  }
  buffer_free(&first);
  buffer_free(&second);
  script_free(again);
  strings_free(&setup.words);
}

static void play(const Setup *setup, uint64_t seed) {
  Run run = {.setup = setup, .seed = seed, .live = answer_a_few, .bot = bot_answer};
  run.script = script_new(setup, &(ScriptOptions){.library = LIBRARY, .bot = "random"});
  cover_lua(run.script);
  ScriptStatus status = script_load(run.script);
  require_sound(run.script, status);
  if (status == SCRIPT_OK) {
    require_repeatable(&run);
    require_sound(run.script, script_peek(run.script, "settings", NO_ARGUMENT, NULL));
    require_sound(run.script, script_peek(run.script, "instructions", NO_ARGUMENT, NULL));
    if (run_play(&run) == RUN_FAILED && run.failure == SCRIPT_ERROR) FAIL(run.message.data);
  }
  run_free(&run);
}

typedef struct {
  Package package;
  Strings keys;
} Game;

static const Game *game_for(unsigned byte) {
  static const char *const PATHS[] = {"scripts/wumpus", "scripts/taxman", "scripts/furtrader"};
  static Game games[COUNT_OF(PATHS)];
  Game *game = &games[byte % COUNT_OF(PATHS)];
  if (game->keys.count > 0) return game;
  read_package(&game->package, PATHS[byte % COUNT_OF(PATHS)]);
  Run run = {.setup = &(Setup){.game = game->package}, .options = {.library = LIBRARY}};
  const Value *all = NULL;
  REQUIRE(run_load(&run, NULL) && run_peek(&run, "declarations", NO_ARGUMENT, &all));
  const Value *settings = value_get(all, "settings");
  for (size_t i = 0; i < value_length(settings); i++)
    strings_add(&game->keys, value_text(value_get(&settings->items[i], "name")));
  run_free(&run);
  return game;
}

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

// A run takes milliseconds, too long to find the settings' names by chance. So every other change
// adds a line with a real name, and a value near some limit.
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
  // clang-format off
  static const char *const VALUES[] = {
      "0", "1", "2", "3", "4", "7", "17", "20", "21", "-1", "0.5", "1/3", "1e-300", "1e15", "1,000",
      "1000000000", "9223372036854775807", "1,2", "3,3", "", "true", "false", "random", "oneway",
      "dendrite", "{}", "{{}}", "{{2},{1}}", "{{1},{2},{3}}", "{{2},{3},{1},{}}", "{a={}}",
      "{a={low=1,high=1}}", "{1,nil,3}", "{0/0}", "\"\\0\""};
  // clang-format on
  if (size == 0 || seed % 2) return LLVMFuzzerMutate(data, size, room);
  const Strings *keys = &game_for(data[0])->keys;
  Rng rng;
  rng_seed(&rng, seed);
  if (rng_int(&rng, 0, 3) == 0) size = 1;
  const char *key = keys->items[rng_int(&rng, 0, (int64_t)keys->count - 1)];
  const char *entry = strstr(key, "NAME"); // as in furs.NAME.low
  char *line = string_printf("\n%.*s%s%s=%s", (int)(entry ? (size_t)(entry - key) : strlen(key)),
                             key, entry ? "rabbit" : "", entry ? entry + strlen("NAME") : "",
                             VALUES[rng_int(&rng, 0, COUNT_OF(VALUES) - 1)]);
  for (const char *at = line; *at && size < room; at++) data[size++] = (uint8_t)*at;
  free(line);
  return size;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Input input = input_of(data, size);
  unsigned first = input_byte(&input);
  Setup setup = {.game = game_for(first)->package};
  Buffer line = {0};
  while (input.at < input.end && setup.words.count < MOST_WORDS) {
    // The command line takes no other word for a setting.
    if (strchr(input_line(&input, &line), '=')) strings_add(&setup.words, line.data);
  }
  if (setup.words.count > 0) play(&setup, first);
  buffer_free(&line);
  strings_free(&setup.words);
  return 0;
}
