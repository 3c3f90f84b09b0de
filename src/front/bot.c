#include "front/bot.h"

#include "engine/answer.h"
#include "script/watchdog.h"

// How far past its one bound `random` looks, and how often it guesses before it gives up.
enum { OPEN_RANGE = 100, GUESSES = 1000, PATIENT_GUESSES = 1000000 };

static bool give_up(Run *run, const Question *question, const char *why) {
  buffer_cut(&run->message, 0);
  buffer_printf(&run->message,
                "the random bot can't answer the question \"%s\": %s The last refusal: %s",
                question->id, why, buffer_text(&run->reason));
  run->failure = SCRIPT_ERROR;
  return run_stop(run, RUN_FAILED);
}

// Each choice and each number of the range is as likely as any other.
static Atom guess(const Question *question, Rng *rng) {
  if (question->kind == QUESTION_YESNO) return (Atom){.text = rng_int(rng, 0, 1) ? "yes" : "no"};
  if (question->kind == QUESTION_TEXT)
    return (Atom){.text = rng_int(rng, 0, 1) ? "hello" : "xyzzy"};
  int64_t choices = (int64_t)question->choices.count, low = question->min, high = question->max;
  if (!question->has_min && !question->has_max) {
    return atoms_at(question->choices, (size_t)rng_int(rng, 0, choices - 1));
  }
  if (!question->has_max && low < INT64_MAX - OPEN_RANGE) high = low + OPEN_RANGE;
  if (!question->has_min && high > INT64_MIN + OPEN_RANGE) low = high - OPEN_RANGE;
  int64_t number = rng_int(rng, low < INT64_MIN + choices ? low : low - choices, high);
  return number >= low ? (Atom){.number = number}
                       : atoms_at(question->choices, (size_t)(low - number - 1));
}

static bool answer_at_random(Run *run, const Question *question, Answer *answer) {
  Rng *rng = script_bot_rng(run->script);
  Atom atoms[LIMIT_ANSWER_VALUES];
  Atoms given = {.items = atoms, .count = answer_size(question)};
  Atoms legal = question->legal ? question->legal(question) : (Atoms){0};
  if (given.count > 0 && legal.count >= given.count) {
    size_t pick = (size_t)rng_int(rng, 0, (int64_t)(legal.count / given.count) - 1);
    for (size_t i = 0; i < given.count; i++) atoms[i] = atoms_at(legal, pick * given.count + i);
    return answer_check(question, given, answer, &run->reason) ||
           give_up(run, question, "`legal` offers an answer that is refused.");
  }
  for (int tries = 0; tries < PATIENT_GUESSES && !watchdog_interrupted(); tries++) {
    for (size_t i = 0; i < given.count; i++) atoms[i] = guess(question, rng);
    bool fall_back = tries == GUESSES && question->fallback.count > 0;
    if (answer_check(question, fall_back ? question->fallback : given, answer, &run->reason))
      return true;
  }
  if (watchdog_interrupted()) return run_stop(run, RUN_QUIT);
  return give_up(run, question,
                 "`check` refuses all that it tries, so give the question a `legal`.");
}

static bool answer_by_script(Run *run, const Question *question, Answer *answer) {
  const Value *result;
  ScriptStatus status = script_call(run->script, "bot", NO_ARGUMENT, &result);
  if (status != SCRIPT_OK) return run_fail(run, status);
  const Value *given = value_get(result, "answer");
  if (answer_check_value(question, given, answer, &run->reason)) {
    const char *why = value_text(value_get(result, "why"));
    buffer_set(&run->reason, why ? why : "");
    return true;
  }
  buffer_set(&run->text, "the bot's answer ");
  value_json(&run->text, given);
  buffer_printf(&run->text, " to \"%s\" was refused: %s", question->id, run->reason.data);
  return run_fail(run, script_call(run->script, "blame_bot", TEXT_ARGUMENT(run->text.data), NULL));
}

bool bot_answer(Run *run, const Question *question, Answer *answer) {
  bool settled = question->setup && question->fallback.count > 0 &&
                 answer_check(question, question->fallback, answer, &run->reason);
  if (!settled && run->has.bot) return answer_by_script(run, question, answer);
  if (!settled && !answer_at_random(run, question, answer)) return false;
  buffer_cut(&run->reason, 0);
  return true;
}
