#include "game/playback.h"

#include <stdlib.h>
#include <string.h>

#include "core/hash.h"
#include "game/answer.h"
#include "game/bot.h"

static bool is_heard(const Playback *playback) {
  return playback->answered >= playback->heard_from;
}

static void on_say(void *self, const Saying *saying) {
  Playback *playback = self;
  Output *output = playback->output;
  if (saying->text) playback->said = hash_bytes(playback->said, saying->text, saying->length + 1);
  if (saying->picture)
    playback->pictured = is_heard(playback) ? PICTURED_IN_RECAP : PICTURED_EARLIER;
  if (!is_heard(playback)) return;
  if (saying->picture && playback->how == REPLAY_STANDING)
    buffer_cut(&output->waiting, playback->recap_at);
  if (saying->picture && output->pictures == PICTURES_UNASKED && output_picture(output)) return;
  bool laid_out = playback->journal->setup.classic;
  if (saying->text)
    output_add(output, (Event){EVENT_SAY, saying->text, saying->id, .verbatim = laid_out});
}

static void on_print(void *self, const char *text, bool warning) {
  Playback *playback = self;
  if (is_heard(playback))
    output_add(playback->output, (Event){warning ? EVENT_WARNING : EVENT_PRINT, .text = text});
}

static void on_flush(void *self) {
  Playback *playback = self;
  if (playback->answered < playback->known) return;
  if (*line_rest(playback->line)) buffer_set(&playback->unused, line_rest(playback->line));
  line_drop(playback->line);
}

static uint32_t check_value(const Playback *playback, const char *answer) {
  uint64_t hash = hash_text(hash_text(playback->said, playback->question->id), answer);
  for (int i = 0; i < 4; i++) hash = hash_number(hash, vm_rng(playback->output->vm)->word[i]);
  return hash_short(hash);
}

// A recorded answer goes through the same check as a typed one.
static bool answer_from_journal(Playback *playback, Answer *answer) {
  const Question *question = playback->question;
  Entry *entry = &playback->journal->entries[playback->answered];
  uint32_t check = check_value(playback, entry->text);
  playback->departed =
      !entry_is_for(entry, question->id) ||
      (check != entry->check && playback->how != REPLAY_REFIT) ||
      !answer_check_text(question, entry->text, &playback->words, answer, &playback->refusal);
  if (!playback->departed) entry->check = check;
  return !playback->departed;
}

Position playback_position(const Playback *playback) {
  return (Position){playback->output->vm, playback->question, playback->journal->seed,
                    &playback->given};
}

#define TOO_LONG "the game ran past the limit of 1,000,000 questions for a bot. Can it end?"

static bool answer_from_bot(Playback *playback, Answer *answer, const char **why) {
  Vm *vm = playback->output->vm;
  if (playback->answered >= LIMIT_QUESTIONS) {
    bool free_text = playback->question->kind == QUESTION_TEXT && !playback->question->legal;
    return vm_fail(
        vm, VM_LIMIT,
        free_text ? TOO_LONG
            " The bots random and think can only guess at a text question, unless it has `legal`."
                  : TOO_LONG);
  }
  // A filter that would fail at a player's prompt must fail in a simulation too.
  const Value prompt = TEXT_VALUE(playback->question->prompt), *filtered;
  if (playback->unheard && vm_has(vm, "filter") && vm_look(vm, "filter", prompt, &filtered))
    vm_call(vm, "filter", prompt);
  return bot_answer(&playback->thinker, playback_position(playback), answer, why);
}

static const char *as_typed(Playback *playback, const Answer *answer) {
  buffer_set(&playback->words, "");
  answer_put(&playback->words, NULL, answer);
  return playback->words.data;
}

static void count_answer(Playback *playback, const Answer *answer) {
  const Question *question = playback->question;
  if (question->setup && !question->cosmetic) {
    strings_adopt(&playback->setup_answers,
                  string_printf("%s=%s", question->id, as_typed(playback, answer)));
  }
  bool labelled = question->label_count > 0 || question->language->words->count > 0;
  if (labelled && playback->answered < playback->journal->count) {
    Entry *entry = &playback->journal->entries[playback->answered];
    Buffer label = {0};
    answer_put(&label, question, answer);
    free(entry->label);
    entry->label = buffer_take(&label);
  }
  if (playback->keeps_given) {
    answer_put(&playback->given, NULL, answer);
    buffer_char(&playback->given, '\0');
  }
  playback->answered++;
  playback->said = HASH_START;
}

// A bot gives its own answers again, which brings back its memory too.
static bool on_ask(void *self, const Question *question, Answer *answer) {
  Playback *playback = self;
  Buffer *waiting = &playback->output->waiting;
  const char *why;
  playback->question = question;
  if (playback->answered >= playback->known) return false;
  if (waiting->length > LIMIT_OUTPUT) buffer_cut(waiting, playback->recap_at); // a very long line's
  bool known = playback->by_bot ? answer_from_bot(playback, answer, &why)
                                : answer_from_journal(playback, answer);
  if (known) count_answer(playback, answer);
  return known;
}

Listener playback_listener(Playback *playback) {
  return (Listener){playback, on_ask, on_say, on_flush, on_print};
}

void playback_free(Playback *playback) {
  strings_free(&playback->setup_answers);
  buffer_free(&playback->unused);
  buffer_free(&playback->given);
  thinker_free(playback->thinker);
  buffer_free(&playback->words);
  buffer_free(&playback->refusal);
}

static VmStatus run(Playback *playback, size_t known, size_t heard_from, bool traced) {
  playback->known = known;
  playback->heard_from = heard_from;
  playback->recap_at = playback->output->waiting.length;
  playback->pictured = PICTURED_NEVER;
  playback->answered = 0;
  playback->departed = false;
  buffer_cut(&playback->unused, 0);
  buffer_cut(&playback->given, 0);
  playback->keeps_given = !playback->unheard || vm_has(playback->output->vm, "think");
  playback->said = HASH_START;
  strings_free(&playback->setup_answers);
  return vm_play(playback->output->vm, playback->journal->seed, traced);
}

VmStatus playback_run(Playback *playback, size_t known, Replay how) {
  Output *output = playback->output;
  bool recap = how != REPLAY_SILENT && known > 0;
  playback->how = how;
  VmStatus status = run(
      playback, known, recap ? journal_turn_start(playback->journal, known - 1) + 1 : known, false);
  playback->how = REPLAY_SILENT;
  // In the middle of a move, such as a deal, the picture is all that says where things stand.
  if (how == REPLAY_STANDING && status == VM_WAITING && playback->pictured == PICTURED_EARLIER) {
    buffer_cut(&output->waiting, playback->recap_at);
    output_picture(output);
  }
  return status;
}

VmStatus playback_trace(Playback *playback) {
  size_t answered = playback->answered;
  VmStatus status = run(playback, answered + playback->by_bot, SIZE_MAX, true);
  playback->answered = answered;
  return status;
}

void playback_record(Playback *playback, const Answer *answer, bool starts_line) {
  const char *text = as_typed(playback, answer);
  journal_cut(playback->journal, playback->answered);
  journal_add(playback->journal, playback->question->id, text, check_value(playback, text),
              starts_line);
}

bool playback_next(Playback *playback, Answer *answer, const char **why) {
  vm_start_clock(playback->output->vm);
  if (playback->answered < playback->journal->count) return answer_from_journal(playback, answer);
  if (!answer_from_bot(playback, answer, why)) return false;
  playback_record(playback, answer, true);
  return true;
}

VmStatus playback_resume(Playback *playback, const Answer *answer) {
  Vm *vm = playback->output->vm;
  count_answer(playback, answer);
  if (vm_can_resume(vm)) return vm_resume(vm, answer);
  return playback_run(playback, playback->answered, REPLAY_SILENT);
}
