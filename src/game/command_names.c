#include "game/command_names.h"

#include "core/text.h"

const char *const COMMAND_NAMES[NAMED_COMMANDS] = {"help", "rules", "look",    "hint",
                                                   "undo", "save",  "reload",  "settings",
                                                   "quit", "state", "restart", "menu"};

// Returns how many fit.
static size_t search(const Language *language, bool inner, Leniency leniency, Likeness wanted,
                     const char *word, Command *found) {
  size_t count = 0;
  for (int i = 0; i < NAMED_COMMANDS; i++) {
    const char *name = inner ? COMMAND_NAMES[i] : language_shown(language, COMMAND_NAMES[i]);
    if (language_compare(language, leniency, name, word) != wanted) continue;
    *found = (Command)i;
    count++;
  }
  return count;
}

bool command_find(const Language *language, const char *word, Command *found) {
  bool slashed = *word == '/';
  word += slashed;
  *found = text_same(word, "exit") ? COMMAND_QUIT : COMMAND_EXPLAIN;
  if (*found == COMMAND_QUIT || text_same(word, "?")) return true;
  size_t count = search(language, true, ASCII_CASE, ALIKE, word, found);
  if (!count) count = search(language, false, ANY_ACCENTS, ALIKE, word, found);
  if (!count && slashed) count = search(language, false, ANY_ACCENTS, BEGUN, word, found);
  if (!count && slashed) count = search(language, true, ASCII_CASE, BEGUN, word, found);
  return count == 1;
}

bool command_keeps_place(Command command) {
  return command == COMMAND_HELP || command == COMMAND_RULES || command == COMMAND_LOOK ||
         command == COMMAND_HINT || command == COMMAND_SAVE || command == COMMAND_SETTINGS ||
         command == COMMAND_EXPLAIN;
}

void command_add_begun(const Language *language, const char *word, Strings *names) {
  for (int i = 0; i < NAMED_COMMANDS; i++) {
    const char *shown = language_shown(language, COMMAND_NAMES[i]);
    if (!*word || language_compare(language, ANY_ACCENTS, shown, word) == BEGUN)
      strings_adopt(names, string_printf("/%s", shown));
  }
}

void command_add_names(const Language *language, Strings *names) {
  command_add_begun(language, "", names);
}
