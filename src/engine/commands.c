// /help and the rest. They cost no turn, and what they ask of the script is undone afterwards.
#include <string.h>

#include "core/memory.h"
#include "engine/answer.h"
#include "engine/explain.h"
#include "engine/sitting.h"

typedef struct {
  Sitting *sitting;
  Run *run;
  const Question *question;
  const char *name, *argument;
} Command;

static bool reply(const Command *command, const char *text) {
  return sitting_tell(command->sitting, EVENT_INFO, command->name, "%s", text);
}

static bool explain(const Command *command) {
  Buffer *text = &command->run->text;
  buffer_set(text, "");
  explain_question(text, command->question);
  if (strcmp(command->name, "?") == 0) {
    return sitting_tell(command->sitting, EVENT_INFO, "help", "%s\n/help lists the commands.",
                        text->data);
  }
  return sitting_tell(command->sitting, EVENT_INFO, "help",
                      "%s\n\nSeveral answers can go on one line. At any question:\n"
                      "  ?           explain this question\n"
                      "  /rules      how to play\n"
                      "  /look       draw the game\n"
                      "  /hint       a good move, and why\n"
                      "  /undo       take back a line\n"
                      "  /save FILE  keep a copy of the game so far\n"
                      "  /reload     pick up edits to the scripts\n"
                      "  /settings   the settings in force\n"
                      "  /quit       leave",
                      text->data);
}

// Shows the text that an entry returns, which has been through the filters already.
static bool show_entry(const Command *command, const char *entry, Value argument,
                       const char *none) {
  const Value *result;
  if (!run_peek(command->run, entry, argument, &result)) return false;
  if (!value_text(result)) return reply(command, none);
  return run_emit(command->run,
                  (Event){EVENT_INFO, .name = command->name, .text = value_text(result),
                          .picture = argument.type == VALUE_INTEGER});
}

static bool rules(const Command *command) {
  return show_entry(command, "instructions", NO_ARGUMENT, "This game has no instructions.");
}

static bool settings(const Command *command) {
  return show_entry(command, "settings", NO_ARGUMENT, "");
}

static bool look(const Command *command) {
  const Front *front = command->run->front;
  if (front->pictures_never) return reply(command, "Pictures are off, because of --plain.");
  return show_entry(command, "draw", INTEGER_ARGUMENT(front->width(front->self)),
                    "There is nothing to draw.");
}

static bool give_hint(const Command *command) {
  Run *run = command->run;
  const Front *front = run->front;
  const Value *hint;
  ScriptStatus status = script_call(run->script, "prepare_hint", NO_ARGUMENT, NULL);
  if (status != SCRIPT_OK) return run_fail(run, status);
  size_t width = front->pictures_unasked ? front->width(front->self) : 0;
  if (!run_peek(run, "hint", INTEGER_ARGUMENT(width), &hint)) return false;
  if (hint->type == VALUE_NIL) return true;
  Answer answer;
  if (!answer_check_value(command->question, value_get(hint, "answer"), &answer, &run->reason)) {
    return sitting_tell(command->sitting, EVENT_INFO, "hint",
                        "No hint: the advisor's answer does "
                        "not fit this question. %s",
                        run->reason.data);
  }
  if (!run_emit(run, (Event){EVENT_HINT, .question = command->question, .answer = &answer,
                             .value = hint})) {
    return false;
  }
  command->sitting->journal.marks |= MARK_HINT;
  return keeping_update(command->sitting);
}

static bool hint(const Command *command) {
  const Question *question = command->question;
  if (command->sitting->over)
    return reply(command, "The game is over. /undo takes back your last line.");
  Answer answer;
  if (question->setup &&
      answer_check(question, question->fallback, &answer, &command->run->reason)) {
    Value pair[] = {TEXT_ARGUMENT("why"),
                    TEXT_ARGUMENT("This only sets the game up, so it is up to you.")};
    Value why = {VALUE_MAP, 1, .items = pair};
    return run_emit(command->run,
                    (Event){EVENT_HINT, .question = question, .answer = &answer, .value = &why});
  }
  return command->run->has.best
             ? give_hint(command)
             : reply(command, "This game has no advisor: no bot is named `best`.");
}

static bool undo(const Command *command) {
  Sitting *sitting = command->sitting;
  Journal *journal = &sitting->journal;
  if (journal->count == 0) return reply(command, "There is nothing to take back.");
  size_t kept = journal->count - 1;
  while (kept > 0 && !journal->entries[kept].starts_line) kept--;
  buffer_set(&sitting->remark, "Took back:");
  for (size_t i = kept; i < journal->count; i++)
    buffer_printf(&sitting->remark, " %s", journal->entries[i].text);
  sitting->remark_for = "undo";
  journal_cut(journal, kept);
  journal->marks |= MARK_UNDO;
  return keeping_update(sitting) && run_stop(command->run, RUN_UNDO);
}

static bool save(const Command *command) {
  return keeping_copy(command->sitting, command->argument);
}

static bool reload(const Command *command) {
  return run_stop(command->run, RUN_RELOAD);
}

static bool quit(const Command *command) {
  return run_stop(command->run, RUN_QUIT);
}

bool commands_run(Run *run, const Question *question, const char *name, const char *argument) {
  static const struct {
    const char *name;
    bool (*run)(const Command *command);
  } COMMANDS[] = {
      {"rules", rules}, {"look", look},     {"hint", hint},         {"undo", undo},
      {"save", save},   {"reload", reload}, {"settings", settings}, {"quit", quit},
  };
  Command command = {run->owner, run, question, name, argument};
  for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
    if (strcmp(COMMANDS[i].name, name) == 0) return COMMANDS[i].run(&command);
  }
  return explain(&command);
}
