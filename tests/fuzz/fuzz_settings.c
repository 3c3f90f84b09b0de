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

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static const char *const PATHS[] = {"scripts/wumpus", "scripts/taxman", "scripts/furtrader"};
  static Package games[COUNT_OF(PATHS)];
  Input input = input_of(data, size);
  unsigned first = input_byte(&input), game = first % COUNT_OF(PATHS);
  if (games[game].count == 0) read_package(&games[game], PATHS[game]);
  Setup setup = {.game = games[game]};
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
