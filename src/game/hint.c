#include "game/hint.h"

#include "game/answer.h"

static const Value *no_hint(Output *output, const char *why, const char *reason) {
  OUTPUT_PHRASE(output, EVENT_INFO, "hint", why, "reason", reason);
  return NULL;
}

static const Value *ask_best(Hint *hint, Output *output, const Question *question, Answer *answer) {
  Vm *vm = output->vm;
  vm_start_clock(vm);
  vm_call(vm, "prepare_hint", NO_VALUE); // for good, since that may be slow
  size_t width = output->pictures == PICTURES_UNASKED ? output->width : 0;
  const Value *given = output_look(output, "hint", INTEGER_VALUE(width));
  if (!given) return NULL;
  vm_mark(vm);
  bool fits = answer_check_value(question, value_get(given, "answer"), answer, &hint->why);
  if (!output_restore(output)) return NULL;
  hint->doubtful = !fits || value_true(value_get(given, "doubtful"));
  return fits ? given : no_hint(output, "hint_misfit", hint->why.data);
}

// It has no reason if it was stopped, or if the game's `check` failed.
static Thought think_aside(Playback *playback, Answer *answer) {
  Vm *vm = playback->output->vm;
  vm_mark(vm);
  Thought thought = think(&playback->thinker, playback_position(playback), answer);
  return output_restore(playback->output) ? thought : (Thought){0};
}

static const Value *ask_think(Hint *hint, Playback *playback, Answer *answer) {
  Output *output = playback->output;
  Thought thought = think_aside(playback, answer);
  if (!thought.why) return NULL;
  buffer_cut(&hint->why, 0);
  if (!thought.found) {
    PHRASE(&hint->why, vm_language(output->vm), "no_advisor");
    buffer_printf(&hint->why, " %s", thought.why);
    output_tell(output, EVENT_INFO, "hint", hint->why.data);
    return NULL;
  }
  buffer_put(&hint->why, thought.why);
  output_filter(output, &hint->why);
  const Value pairs[] = {TEXT_VALUE("answer"), {VALUE_BOOLEAN, .boolean = true},
                         TEXT_VALUE("data"),   thought.data,
                         TEXT_VALUE("why"),    TEXT_VALUE(hint->why.data)};
  hint->own = (Value){VALUE_MAP, 3, .items = memcpy(hint->pairs, pairs, sizeof pairs)};
  return &hint->own;
}

static const Value *consult(Hint *hint, Playback *playback, const Question *question,
                            Answer *answer) {
  Output *output = playback->output;
  if (!question) return no_hint(output, "hint_over", "");
  if (question->setup) {
    vm_mark(output->vm);
    bool fits = answer_check(question, question->fallback, answer, &hint->why);
    if (!output_restore(output)) return NULL;
    if (fits) return output_look(output, "setup_hint", NO_VALUE);
  }
  return vm_has(output->vm, "best") ? ask_best(hint, output, question, answer)
                                    : ask_think(hint, playback, answer);
}

void hint_give(Hint *hint, Playback *playback, const Question *question, Answer *answer) {
  hint->doubtful = false;
  hint->value = consult(hint, playback, question, answer);
}

bool hint_second_opinion(Playback *playback) {
  Answer answer;
  Thought thought = think_aside(playback, &answer);
  if (!thought.found) return false;
  Buffer line = {0};
  answer_put(&line, playback->question, &answer);
  OUTPUT_PHRASE(playback->output, EVENT_NOTE, NULL, "hint_second", "answer", line.data, "reason",
                thought.why);
  buffer_free(&line);
  return true;
}

void hint_free(Hint *hint) {
  buffer_free(&hint->why);
}
