#include "player/player.h"

#include "core/text.h"
#include "posix/letters.h"

enum { LONGEST_NAME = 200 };

int player_fail(Player *player, int fault, const char *format, ...) {
  Buffer text = {0};
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(&text, format, arguments);
  va_end(arguments);
  player->tell(player->self, (Event){EVENT_ERROR, .text = buffer_text(&text)});
  buffer_free(&text);
  return fault;
}

int player_fault_for(VmStatus failure) {
  return failure == VM_REJECTED ? FAULT_USAGE : FAULT_TROUBLE;
}

int player_fail_game(Player *player, const Game *game) {
  return player_fail(player, player_fault_for(game_failure(game)), "%s", game_error(game));
}

bool player_name_fits(const char *name) {
  return strlen(name) <= LONGEST_NAME && !strpbrk(name, "\r\n");
}

bool player_names_match(const char *a, const char *b) {
  if (text_same(a ? a : "", b ? b : "")) return true;
  return a && b && language_compare(&(Language){.fold = letters_fold}, ANY_CASE, a, b) == ALIKE;
}
