// Running recorded answers again: resume and replay. Each first rehearses them in silence
// to learn how many fit, so that the run which the player sees can't go wrong half way.
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/quote.h"
#include "engine/autosave.h"
#include "engine/explain.h"
#include "engine/sitting.h"

RunStop recall_rehearse(const Sitting *sitting, Run *run, const Setup *setup, Journal *journal,
                        bool lenient) {
  *run = (Run){.setup = setup,
               .options = {.library = sitting->options.places->library},
               .seed = journal->seed,
               .journal = journal,
               .recorded = journal->count,
               .lenient = lenient};
  if (run_load(run, NULL)) run_play(run);
  run_pin_failure(run);
  return run->stop;
}

// Cuts the journal to the answers that play as they were recorded. If that is not all, says why.
static SaveState verify(Sitting *sitting, const char *path, Buffer *trouble) {
  Journal *journal = &sitting->journal;
  Run run;
  RunStop stop = recall_rehearse(sitting, &run, &journal->setup, journal, false);
  SaveState state = stop == RUN_FAILED || stop == RUN_DEPARTED ? SAVE_DAMAGED : SAVE_WHOLE;
  size_t kept = run.asked - (stop == RUN_FAILED && run.asked > 0);
  if (state == SAVE_DAMAGED) buffer_cut(trouble, 0);
  if (stop == RUN_FAILED && run.asked == 0) {
    buffer_printf(trouble, "the scripts in %s fail: %s", path, run.message.data);
    state = SAVE_UNREADABLE;
  } else if (stop == RUN_FAILED) {
    buffer_printf(trouble, "%s\nThat follows the answer at line %zu of %s.", run.message.data,
                  journal->entries[kept].save_line, path);
  } else if (stop == RUN_DEPARTED) {
    buffer_printf(trouble,
                  "%s departs from its record at line %zu: its scripts don't play the same "
                  "way twice.",
                  path, journal->entries[kept].save_line);
  }
  if (state == SAVE_DAMAGED) journal_cut(journal, kept);
  if (stop == RUN_CAUGHT_UP) journal->finished = false;
  run_free(&run);
  return state;
}

static bool agree_to_salvage(Sitting *sitting, const char *verb, const char *path,
                             Buffer *trouble) {
  const Front *front = sitting->options.front;
  size_t count = sitting->journal.count;
  bool asking = front->interactive && !front->structured;
  buffer_printf(trouble, " %zu answer%s before that can be used", count, count == 1 ? "" : "s");
  if (sitting->options.salvage || asking) {
    sitting_tell(sitting, EVENT_WARNING, NULL, "%s.", trouble->data);
    return sitting->options.salvage || dialogue_confirm(front, "Go on from there?");
  }
  buffer_printf(trouble, ": typein %s --salvage ", verb);
  quote_shell(trouble, path);
  sitting_tell(sitting, EVENT_ERROR, NULL, "%s", trouble->data);
  return false;
}

// SAVE_DAMAGED means that the player has agreed to do without the rest.
static SaveState open_save(Sitting *sitting, const char *verb, const char *path) {
  Buffer trouble = {0};
  SaveState state = save_read(path, &sitting->journal, &trouble);
  SaveState played = state == SAVE_UNREADABLE ? state : verify(sitting, path, &trouble);
  if (played != SAVE_WHOLE) state = played;
  if (state == SAVE_UNREADABLE) {
    sitting_tell(sitting, EVENT_ERROR, NULL, "%s", trouble.data);
  } else if (state == SAVE_DAMAGED && !agree_to_salvage(sitting, verb, path, &trouble)) {
    state = SAVE_UNREADABLE;
  }
  buffer_free(&trouble);
  return state;
}

static int give_up(Sitting *sitting) {
  sitting_free(sitting);
  return EXIT_TROUBLE;
}

int session_resume(const SessionOptions *options, const char *path) {
  Sitting sitting;
  sitting_init(&sitting, options);
  if (!save_lock(&sitting.save, path) && errno == EWOULDBLOCK) {
    sitting_tell(&sitting, EVENT_ERROR, NULL,
                 "%s is in use by another typein. Leave that game "
                 "first, or watch it with `typein replay`.",
                 path);
    return give_up(&sitting);
  }
  SaveState state = open_save(&sitting, "resume", path);
  if (state == SAVE_UNREADABLE) return give_up(&sitting);
  const Journal *journal = &sitting.journal;
  size_t turns = journal_turns(journal, journal->count);
  buffer_printf(&sitting.remark,
                journal->finished ? "This game ended after %zu turn%s."
                                  : "Resumed after %zu turn%s.",
                turns, turns == 1 ? "" : "s");
  if (!journal->finished && reload_would_change(options->places, &journal->setup)) {
    buffer_put(&sitting.remark, " The game has the scripts that it was saved with. Those on disk "
                                "differ: /reload moves it onto them.");
  }
  if (options->save && !save_is_at(&sitting.save, options->save)) {
    save_close(&sitting.save);
    if (!keeping_adopt(&sitting, options->save)) return give_up(&sitting);
  } else {
    // Written afresh, it has no torn line and no editor's line endings to append after.
    sitting.save_tried = true;
    keeping_rewrite(&sitting, state == SAVE_DAMAGED);
    if (options->front->interactive && sitting.save.path) autosave_link(journal, path);
  }
  return sitting_loop(&sitting);
}

bool recall_take_over(Sitting *sitting, bool wanted) {
  if (!wanted) return false;
  Journal *journal = &sitting->journal;
  journal_cut(journal, sitting->run.asked);
  journal->id = journal_entropy(); // a game of its own: the recorded one stays as it is
  journal->marks = (journal->marks | MARK_UNDO) & ~(unsigned)MARK_BOT;
  sitting->watching = sitting->options.step = false;
  sitting_tell(sitting, EVENT_NOTE, NULL, "Over to you.");
  return true;
}

// Waits for the viewer. False if they leave or take over.
static bool step(Sitting *sitting) {
  static const Atom CHOICES[] = {{.text = "next"}, {.text = "play"}, {.text = "quit"}};
  Run *run = &sitting->run;
  buffer_cut(&run->text, 0);
  buffer_printf(&run->text, "Turn %zu:", journal_turns(&sitting->journal, run->asked) + 1);
  Question question = {.id = "step",
                       .prompt = run->text.data,
                       .help = "See the next turn, take over and play on from here, or leave.",
                       .choices = {.items = CHOICES, .count = COUNT_OF(CHOICES)},
                       .fallback = {.items = CHOICES, .count = 1}};
  Answer answer;
  if (!dialogue_ask(run->front, &question, &answer, NULL) ||
      answer.items[0].text == CHOICES[2].text) {
    return ending_quit(sitting);
  }
  return !recall_take_over(sitting, answer.items[0].text == CHOICES[1].text) ||
         run_stop(run, RUN_UNDO);
}

bool recall_witness(Run *run, const Question *question, Answer *answer) {
  Sitting *sitting = run->owner;
  if (run->starts_line && sitting->options.step && !step(sitting)) return false;
  // As in the game itself, a program is not asked what the rest of a line has answered.
  if ((run->starts_line || !run->front->structured) && !dialogue_announce(run, question))
    return false;
  return run_emit(run, (Event){EVENT_ANSWER, .text = buffer_text(&run->text), .question = question,
                               .answer = answer});
}

int session_replay(const SessionOptions *options, const char *path) {
  Sitting sitting;
  sitting_init(&sitting, options);
  sitting.watching = true;
  if (open_save(&sitting, "replay", path) == SAVE_UNREADABLE) return give_up(&sitting);
  Journal *journal = &sitting.journal;
  size_t last = journal_turns(journal, journal->count) + !journal->finished;
  if (options->take_over > last) {
    sitting_tell(&sitting, EVENT_ERROR, NULL, "there is no turn %zu to take over: the last is %zu.",
                 options->take_over, last);
    sitting_free(&sitting);
    return EXIT_USAGE;
  }
  if (options->take_over > 0)
    journal_cut(journal, journal_answers(journal, options->take_over - 1));
  uint64_t id = journal->id;
  journal->id = ~id; // so that --save takes the recorded file for another game's
  bool may_save = !options->save || keeping_adopt(&sitting, options->save);
  journal->id = id;
  return may_save ? sitting_loop(&sitting) : give_up(&sitting);
}
