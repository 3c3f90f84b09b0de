#include "engine/run.h"

#include <string.h>

#include "core/hash.h"
#include "engine/answer.h"
#include "script/watchdog.h"

enum { MOST_RECAP_STRINGS = 400 };

#define PICTURE_ID "\n" // in the recap, before the id of a text that a picture may replace

bool run_stop(Run *run, RunStop stop) {
  run->stop = stop;
  return false;
}

bool run_fail(Run *run, ScriptStatus status) {
  if (!script_failed(status)) return run_stop(run, RUN_QUIT);
  run->failure = status;
  buffer_set(&run->message, script_message(run->script));
  return run_stop(run, RUN_FAILED);
}

bool run_emit(Run *run, Event event) {
  return !run->front || run->front->emit(run->front->self, &event) || run_stop(run, RUN_CLOSED);
}

bool run_peek(Run *run, const char *entry, Value argument, const Value **result) {
  ScriptStatus status = script_peek(run->script, entry, argument, result);
  if (status == SCRIPT_OK) return true;
  if (!run->front || !run->front->interactive) return run_fail(run, status);
  if (script_failed(status)) {
    return run_emit(run, (Event){EVENT_ERROR, .text = script_message(run->script)});
  }
  watchdog_clear_interrupt();
  return run_emit(run, (Event){EVENT_NOTE, .text = "Stopped."});
}

bool run_filter(Run *run, Buffer *text) {
  const Value *filtered;
  if (!run->has.filter) return true;
  if (!run_peek(run, "filter", TEXT_ARGUMENT(buffer_text(text)), &filtered)) return false;
  if (value_text(filtered)) buffer_set(text, value_text(filtered));
  return true;
}

static bool is_silent(const Run *run) {
  return !run->witness && run->recorded > 0 && run->asked <= run->recorded && !run->recapped;
}

static bool show(Run *run, const Saying *saying) {
  const Front *front = run->front;
  if (saying->picture && front->pictures_unasked && run->has.draw && !run->pictures_broken) {
    const Value *picture;
    if (!run_peek(run, "draw", INTEGER_ARGUMENT(front->width(front->self)), &picture)) return false;
    if (value_text(picture))
      return run_emit(run, (Event){EVENT_PICTURE, .text = value_text(picture)});
    run->pictures_broken = picture->type == VALUE_NIL; // an error is shown once, not every turn
  }
  return !saying->text ||
         run_emit(run, (Event){EVENT_SAY, .text = saying->text, .name = saying->id});
}

static void remember(Run *run, const Saying *saying) {
  if (run->recap_stale || run->recap.count >= MOST_RECAP_STRINGS) strings_free(&run->recap);
  run->recap_stale = false;
  strings_adopt(&run->recap, string_printf("%s%s", saying->picture ? PICTURE_ID : "",
                                           saying->id ? saying->id : ""));
  strings_add(&run->recap, saying->text ? saying->text : "");
}

void run_recap(Run *run) {
  run->recapped = true;
  size_t last_picture = 0; // an earlier one would show the same, present state
  for (size_t i = 0; i < run->recap.count; i += 2) {
    if (run->recap.items[i][0] == PICTURE_ID[0]) last_picture = i;
  }
  for (size_t i = 0; i < run->recap.count; i += 2) {
    const char *id = run->recap.items[i], *text = run->recap.items[i + 1];
    bool picture = *id == PICTURE_ID[0];
    id += picture;
    Saying saying = {picture && !*id ? NULL : text, strlen(text), *id ? id : NULL,
                     picture && i == last_picture};
    if (!show(run, &saying)) break;
  }
  strings_free(&run->recap);
}

static bool on_say(void *self, const Saying *saying) {
  Run *run = self;
  if (run->journal && saying->text)
    run->said = hash_bytes(run->said, saying->text, saying->length + 1);
  if (!run->front) return true;
  if (!is_silent(run)) return show(run, saying);
  remember(run, saying);
  return true;
}

static void on_print(void *self, const char *text, size_t length) {
  Run *run = self;
  (void)length;
  if (!is_silent(run)) run_emit(run, (Event){EVENT_PRINT, .text = text});
}

static void on_flush(void *self) {
  line_drop(&((Run *)self)->line);
}

static void on_progress(void *self, double done) {
  const Front *front = ((Run *)self)->front;
  if (front && front->progress) front->progress(front->self, done);
}

static uint32_t check_value(const Run *run, const Question *question, const char *answer) {
  uint64_t hash = hash_text(hash_text(run->said, question->id), answer);
  for (int i = 0; i < 4; i++) hash = hash_number(hash, script_rng(run->script)->word[i]);
  return hash_short(hash);
}

// A recorded answer goes through the same check as a typed one.
static bool replay(Run *run, const Question *question, Answer *answer) {
  Entry *entry = &run->journal->entries[run->asked];
  uint32_t check = check_value(run, question, entry->text);
  if (!entry_is_for(entry, question->id) || (check != entry->check && !run->lenient)) {
    return run_stop(run, RUN_DEPARTED);
  }
  Atom whole = {.text = entry->text};
  Atoms given = {.items = &whole, .count = 1};
  if (question->count > 1) {
    line_set(&run->line, entry->text, strlen(entry->text));
    given = line_take(&run->line, question);
    line_drop(&run->line);
  }
  if (!answer_check(question, given, answer, &run->reason)) return run_stop(run, RUN_DEPARTED);
  entry->check = check;
  run->starts_line = entry->starts_line;
  run->recap_stale |= entry->starts_line;
  return !run->witness || run->witness(run, question, answer);
}

static bool answer_live(Run *run, const Question *question, Answer *answer) {
  if (!run->live) return run_stop(run, RUN_CAUGHT_UP);
  if (run->bot && run->asked >= LIMIT_QUESTIONS) {
    run->failure = SCRIPT_LIMIT;
    buffer_set(&run->message,
               "the game ran past the limit of 1,000,000 questions for a bot. Can it end?");
    return run_stop(run, RUN_FAILED);
  }
  if (watchdog_interrupted()) return run_stop(run, RUN_QUIT);
  run->starts_line = true;
  if (!run->live(run, question, answer)) return false;
  if (!run->journal) return true;
  buffer_set(&run->text, "");
  answer_put(&run->text, answer);
  journal_add(run->journal, question->id, run->text.data,
              check_value(run, question, run->text.data), run->starts_line);
  return true;
}

static bool on_ask(void *self, const Question *question, Answer *answer) {
  Run *run = self;
  bool recorded = run->asked < run->recorded;
  if (!(recorded ? replay(run, question, answer) : answer_live(run, question, answer)))
    return false;
  if (run->journal && question->setup && !question->cosmetic) {
    strings_adopt(&run->setup_answers,
                  string_printf("%s=%s", question->id, run->journal->entries[run->asked].text));
  }
  run->asked++;
  run->said = HASH_START;
  return true;
}

static ScriptHost host_for(Run *run) {
  return (ScriptHost){run, on_ask, on_say, on_flush, on_print, on_progress};
}

bool run_load(Run *run, const Value **description) {
  run->options.host = host_for(run);
  run->script = script_new(run->setup, &run->options);
  const Value *about = NULL;
  ScriptStatus status = script_load(run->script);
  if (status == SCRIPT_OK) status = script_call(run->script, "describe", NO_ARGUMENT, &about);
  if (status != SCRIPT_OK) return run_fail(run, status);
  run->has.filter = value_true(value_get(about, "filter"));
  run->has.draw = value_true(value_get(about, "draw"));
  run->has.review = value_true(value_get(about, "review"));
  run->has.map = value_true(value_get(about, "map"));
  run->has.bot = value_true(value_get(about, "bot"));
  run->has.best = value_true(value_get(about, "best"));
  if (description) *description = about;
  return true;
}

RunStop run_play(Run *run) {
  run->asked = 0;
  run->said = HASH_START;
  ScriptHost host = host_for(run);
  ScriptStatus status = script_play(run->script, run->seed, &host, &run->result);
  if (status == SCRIPT_OK) run->stop = run->asked < run->recorded ? RUN_DEPARTED : RUN_ENDED;
  if (status != SCRIPT_OK && status != SCRIPT_LEFT) run_fail(run, status);
  return run->stop;
}

void run_pin_failure(Run *run) {
  if (run->stop != RUN_FAILED || !script_message_is_vague(run->script)) return;
  Run again = {.setup = run->setup, .options = run->options, .seed = run->seed};
  again.options.trace = true;
  if (run->bot) {
    again.live = again.bot = run->bot;
  } else if (run->journal) {
    again.journal = run->journal;
    again.recorded = run->asked;
  }
  // The failed script may hold all the memory that it is allowed.
  script_free(run->script);
  run->script = NULL;
  if (run_load(&again, NULL)) run_play(&again);
  // A traced run is slow, and may meet the limit on time first.
  if (again.stop == RUN_FAILED && again.failure == run->failure && !watchdog_expired()) {
    buffer_set(&run->message, buffer_text(&again.message));
  }
  run_free(&again);
}

void run_free(Run *run) {
  script_free(run->script);
  buffer_free(&run->message);
  buffer_free(&run->reason);
  buffer_free(&run->text);
  strings_free(&run->setup_answers);
  strings_free(&run->recap);
  line_free(&run->line);
  *run = (Run){.setup = run->setup,
               .options = run->options,
               .seed = run->seed,
               .journal = run->journal,
               .front = run->front,
               .live = run->live,
               .bot = run->bot,
               .owner = run->owner};
}
