// The page's own questions to a player, in the game's language: "Again?" and "Really?".
#ifndef TYPEIN_WEB_DIALOG_H
#define TYPEIN_WEB_DIALOG_H

#include "game/game.h"

// A line once the game is over. Another game is told of as a command, for the page to start it.
void dialog_again(Game *game, bool has_next, const char *typed);

// Whether `typed` is one of the open question's `exact` choices, which the game guards from slips.
bool dialog_is_guarded(const Game *game, const char *typed);

void dialog_confirm(Game *game, const char *answer);

typedef enum { CONFIRMED, DECLINED, PASSED_BY } Confirmation;
Confirmation dialog_read_confirmation(const Game *game, const char *typed);

#endif
