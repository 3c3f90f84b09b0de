#include <stdlib.h>

#include "core/memory.h"
#include "engine/answer.h"
#include "engine/sitting.h"
#include "script/watchdog.h"

int exit_status_for(ScriptStatus failure) {
  return failure == SCRIPT_REJECTED ? EXIT_USAGE : EXIT_TROUBLE;
}

bool sitting_tell(Sitting *sitting, EventType type, const char *name, const char *format, ...) {
  Buffer text = {0};
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(&text, format, arguments);
  va_end(arguments);
  Run *run = &sitting->run;
  bool for_player = type == EVENT_INFO || type == EVENT_NOTE;
  bool heard = (!for_player || run_filter(run, &text)) &&
               run_emit(run, (Event){type, .name = name, .text = buffer_text(&text)});
  buffer_free(&text);
  return heard;
}

static bool watch_bot(Run *run, const Question *question, Answer *answer) {
  if (!dialogue_announce(run, question)) return false;
  if (run->front->pace) run->front->pace(run->front->self);
  if (!run->bot(run, question, answer)) return false;
  return run_emit(run,
                  (Event){EVENT_ANSWER, .text = run->text.data, .why = buffer_text(&run->reason),
                          .question = question, .answer = answer});
}

// The previous answer is saved here and no sooner: one whose turn fails never reaches the file.
static bool answer_live(Run *run, const Question *question, Answer *answer) {
  Sitting *sitting = run->owner;
  if (!run->recapped) run_recap(run);
  if (sitting->watching && !recall_take_over(sitting, sitting->options.take_over > 0)) {
    return ending_quit(sitting);
  }
  if (!keeping_update(sitting)) return false;
  bool answered =
      run->bot ? watch_bot(run, question, answer)
               : dialogue_answer(run, question, answer, commands_run) &&
                     run_emit(run, (Event){EVENT_ANSWER, .question = question, .answer = answer});
  return answered || (run->stop == RUN_QUIT && ending_quit(sitting));
}

void sitting_init(Sitting *sitting, const SessionOptions *options) {
  *sitting = (Sitting){.options = *options};
  sitting->run = (Run){.setup = &sitting->journal.setup,
                       .options = {.library = options->places->library, .bot = options->bot_name},
                       .journal = &sitting->journal,
                       .front = options->front,
                       .live = answer_live,
                       .bot = options->bot,
                       .owner = sitting};
}

void sitting_free(Sitting *sitting) {
  run_free(&sitting->run);
  save_close(&sitting->save);
  journal_free(&sitting->journal);
  strings_free(&sitting->words);
  strings_free(&sitting->unset);
  buffer_free(&sitting->remark);
  free(sitting->save_name);
}

static RunStop play_once(Sitting *sitting) {
  Run *run = &sitting->run;
  Journal *journal = &sitting->journal;
  run_free(run);
  run->seed = journal->seed;
  run->recorded = journal->count;
  run->witness = sitting->watching ? recall_witness : NULL;
  sitting->over = sitting->left = false;
  const Value *description;
  if (!run_load(run, &description)) return run->stop;
  free(journal->game);
  journal->game = memory_string(value_text(value_get(description, "name")));
  Event start = {EVENT_START, .journal = journal, .value = description};
  if (!sitting->announced && !run_emit(run, start)) return run->stop;
  sitting->announced = true;
  if (sitting->remark.length > 0) {
    run_emit(run, (Event){sitting->remark_for ? EVENT_INFO : EVENT_NOTE,
                          .name = sitting->remark_for, .text = sitting->remark.data});
    buffer_cut(&sitting->remark, 0);
  }
  return run_play(run);
}

static int report_failure(Sitting *sitting) {
  Run *run = &sitting->run;
  run_pin_failure(run);
  if (run->failure != SCRIPT_REJECTED && sitting->save.path) {
    buffer_put(&run->message, "\nThe game is saved up to the turn before this. ");
    buffer_put(&run->message,
               run->bot ? "To play on yourself:\n"
                        : "Mend the script, resume with this command, and then type /reload:\n");
    keeping_put_resume(sitting, &run->message);
  }
  run_emit(run, (Event){EVENT_ERROR, .text = buffer_text(&run->message)});
  return exit_status_for(run->failure);
}

int sitting_loop(Sitting *sitting) {
  Run *run = &sitting->run;
  int status = -1;
  while (status < 0) {
    if (play_once(sitting) == RUN_ENDED && ending_show(sitting) && ending_again(sitting)) continue;
    run->has.filter = false; // a script that was left by a jump can't be called
    switch (run->stop) {
    case RUN_RELOAD:
      reload_run(sitting);
      break;
    case RUN_UNDO:
      break;
    case RUN_DEPARTED:
      sitting_tell(sitting, EVENT_ERROR, NULL,
                   "the game went differently when its answers were "
                   "given again, at answer %zu. Its scripts are not repeatable: `typein check` "
                   "may say why.",
                   run->asked + 1);
      status = EXIT_TROUBLE;
      break;
    case RUN_FAILED:
      status = report_failure(sitting);
      break;
    default:
      if (watchdog_interrupted() && !sitting->left && !sitting->over)
        ending_farewell(sitting, NULL);
      status = EXIT_PLAYED;
    }
  }
  sitting_free(sitting);
  return status;
}

int session_play(const SessionOptions *options, Journal *journal) {
  Sitting sitting;
  sitting_init(&sitting, options);
  sitting.journal = *journal;
  *journal = (Journal){0};
  if (!options->save || keeping_adopt(&sitting, options->save)) return sitting_loop(&sitting);
  sitting_free(&sitting);
  return EXIT_TROUBLE;
}
