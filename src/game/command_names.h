// The host's commands, as they are typed.
#ifndef TYPEIN_GAME_COMMAND_NAMES_H
#define TYPEIN_GAME_COMMAND_NAMES_H

#include "core/language.h"

typedef enum {
  COMMAND_HELP,
  COMMAND_RULES,
  COMMAND_LOOK,
  COMMAND_HINT,
  COMMAND_UNDO,
  COMMAND_SAVE,
  COMMAND_RELOAD,
  COMMAND_SETTINGS,
  COMMAND_QUIT,
  COMMAND_STATE,
  COMMAND_RESTART,
  COMMAND_MENU,
  COMMAND_EXPLAIN, // `?`, which has no name
} Command;

enum { NAMED_COMMANDS = COMMAND_EXPLAIN };
extern const char *const COMMAND_NAMES[NAMED_COMMANDS]; // the inner ones, without the slash

// By its name, or after a slash by the start of that.
bool command_find(const Language *language, const char *word, Command *found);

bool command_keeps_place(Command command); // the player is at the same question afterwards

// Adds those that `word` is the start of, as shown.
void command_add_begun(const Language *language, const char *word, Strings *names);
void command_add_names(const Language *language, Strings *names); // as shown, with the slash

#endif
