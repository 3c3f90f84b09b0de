#include "game/commands.h"

#include "game/explain.h"

static void explain(Output *output, const Question *question, bool in_full) {
  Buffer text = {0};
  vm_mark(output->vm);
  explain_question(&text, question);
  explain_commands(&text, question, in_full);
  if (output_restore(output)) output_tell(output, EVENT_INFO, "help", text.data);
  buffer_free(&text);
}

// The text that an entry returns has been through the filters already.
static void show_entry(Output *output, Command command, const char *entry, const char *none) {
  const Value *result = output_look(output, entry, INTEGER_VALUE(output->width));
  const char *name = COMMAND_NAMES[command], *text = result ? value_text(result) : NULL;
  bool laid_out = strcmp(entry, "draw") == 0 || command == COMMAND_STATE;
  if (text) {
    output_add(output, (Event){EVENT_INFO, text, name, .verbatim = laid_out});
  } else {
    OUTPUT_PHRASE(output, EVENT_INFO, name, none);
  }
}

void command_show(Output *output, Command command, const Question *question) {
  if (command == COMMAND_RULES) {
    show_entry(output, command, "instructions", "no_rules");
  } else if (command == COMMAND_SETTINGS) {
    show_entry(output, command, "settings", "no_settings");
  } else if (command == COMMAND_STATE) {
    show_entry(output, command, "state", "no_picture");
  } else if (command != COMMAND_LOOK) {
    explain(output, question, command == COMMAND_HELP);
  } else if (output->pictures == PICTURES_NEVER) {
    show_entry(output, command, "narrate", vm_has(output->vm, "draw") ? "no_words" : "no_picture");
  } else {
    show_entry(output, command, "draw", "no_picture");
  }
}
