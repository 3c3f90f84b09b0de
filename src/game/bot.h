// Answers from a function in place of a keyboard: a script's bot, `think` or `random`.
#ifndef TYPEIN_GAME_BOT_H
#define TYPEIN_GAME_BOT_H

#include "game/think/think.h"

// False once vm_failure has the cause. `why` gets the bot's reason, or NULL; it lasts until the
// Vm's next call.
bool bot_answer(Thinker **thinker, Position position, Answer *answer, const char **why);

#endif
