// Random calls into every binding. The game in bindings/ asks for the input, reads it as a list of
// calls, and asserts what each must give. Played twice, it must do exactly the same.
#include "core/hash.h"
#include "engine/answer.h"
#include "engine/explain.h"
#include "front/json.h"
#include "fuzz.h"

typedef struct {
  Script *script;
  Buffer input; // in hexadecimal
  Buffer text;  // here and not on the stack, since a script's error leaves by a jump
  size_t asked;
  bool in_question;
  uint64_t hash; // of all that the script did
} Host;

static void note(Host *host, const char *text) {
  host->hash = hash_text(host->hash, text);
}

static void show_question(Host *host, const Question *question) {
  const Value *details;
  script_peek(host->script, "completions", NO_ARGUMENT, &details);
  script_peek(host->script, "question", NO_ARGUMENT, &details);
  buffer_set(&host->text, "");
  json_event(&host->text, &(Event){EVENT_ASK, .question = question, .value = details});
  explain_prompt(&host->text, question);
  explain_question(&host->text, question);
  note(host, host->text.data);
}

static bool try_answer(Host *host, const Question *question, Atoms atoms, Answer *answer) {
  Atom given[LIMIT_ANSWER_VALUES];
  size_t count = atoms.count ? answer_size(question) : 0;
  for (size_t i = 0; i < count; i++) given[i] = atoms_at(atoms, (host->asked + i) % atoms.count);
  bool passed =
      answer_check(question, (Atoms){.items = given, .count = count}, answer, &host->text);
  note(host, passed ? "" : host->text.data);
  return passed;
}

static bool ask(void *self, const Question *question, Answer *answer) {
  static const Atom GUESSES[] = {{"a", 0}, {"y", 0}, {NULL, 1}, {"MOVE", 0}, {"2.5", 0}};
  Host *host = self;
  if (host->asked++ == 0) {
    *answer = (Answer){1, {{.text = host->input.data}}};
    return true;
  }
  host->in_question = true;
  show_question(host, question);
  Atom edge = {.number = question->has_min ? question->min : question->max};
  bool answered =
      try_answer(host, question, (Atoms){.items = GUESSES, .count = COUNT_OF(GUESSES)}, answer) ||
      try_answer(host, question, question->fallback, answer) ||
      (question->legal && try_answer(host, question, question->legal(question), answer)) ||
      try_answer(host, question, question->choices, answer) ||
      try_answer(host, question, (Atoms){.items = &edge, .count = 1}, answer);
  host->in_question = false;
  return answered;
}

static bool say(void *self, const Saying *saying) {
  if (saying->text) note(self, saying->text);
  return true;
}

static void print(void *self, const char *text, size_t length) {
  REQUIRE(text[length] == '\0');
  note(self, text);
}

static void flush(void *self) {
  note(self, "flush");
}

// False if a limit cut it short, since where that happens is not repeatable.
static bool play(Host *host) {
  host->asked = 0;
  host->in_question = false;
  host->hash = HASH_START;
  const Value *result;
  ScriptHost calls = {.self = host, .ask = ask, .say = say, .flush = flush, .print = print};
  ScriptStatus status = script_play(host->script, 1, &calls, &result);
  // No pcall catches an error inside a question. Any other is an assertion that failed.
  if (status == SCRIPT_ERROR && !host->in_question) FAIL(script_message(host->script));
  if (status == SCRIPT_ERROR) note(host, script_message(host->script));
  if (status == SCRIPT_OK) note(host, value_text(value_get(result, "reason")));
  script_reset(host->script);
  return status != SCRIPT_LIMIT;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static Setup setup;
  static Host host;
  if (!host.script) {
    read_package(&setup.game, "tests/fuzz/bindings");
    host.script = script_new(&setup, &(ScriptOptions){.library = LIBRARY});
    if (script_load(host.script) != SCRIPT_OK) FAIL(script_message(host.script));
    script_keep(host.script);
  }
  buffer_set(&host.input, "");
  for (size_t i = 0; i < size; i++) buffer_printf(&host.input, "%02x", data[i]);
  if (!play(&host)) return 0;
  uint64_t first = host.hash;
  if (play(&host)) REQUIRE(host.hash == first);
  return 0;
}
