#include "game/bot.h"

#include "game/answer.h"
#include "game/random.h"

static bool answer_by_script(Vm *vm, const Question *question, Answer *answer, Buffer *refusal,
                             const char **why) {
  const Value *result = vm_call(vm, "bot", NO_VALUE);
  if (!result) return false;
  const Value *given = value_get(result, "answer");
  *why = value_text(value_get(result, "why"));
  if (answer_check_value(question, given, answer, refusal)) return true;
  Buffer message = {0};
  buffer_put(&message, "the bot's answer ");
  value_json(&message, given);
  buffer_printf(&message, " to \"%s\" was refused: %s", question->id, refusal->data);
  vm_call(vm, "blame_bot", TEXT_VALUE(message.data));
  buffer_free(&message);
  return false;
}

// Where it has nothing to go by, it says so and answers as `random` does.
static bool answer_by_thought(Thinker **thinker, Position position, Answer *answer, Buffer *refusal,
                              const char **why) {
  Thought thought = think(thinker, position, answer);
  *why = thought.why;
  return thought.found || random_answer(position.vm, position.question, answer, refusal);
}

bool bot_answer(Thinker **thinker, Position position, Answer *answer, const char **why) {
  Vm *vm = position.vm;
  const Question *question = position.question;
  Buffer refusal = {0};
  *why = NULL;
  bool answered = question->setup && question->fallback.count > 0 &&
                  answer_check(question, question->fallback, answer, &refusal);
  if (!answered) {
    answered = vm_has(vm, "bot")     ? answer_by_script(vm, question, answer, &refusal, why)
               : vm_has(vm, "think") ? answer_by_thought(thinker, position, answer, &refusal, why)
                                     : random_answer(vm, question, answer, &refusal);
  }
  buffer_free(&refusal);
  return answered && !vm_failure(vm);
}
