// The commands that only look at a game. They cost no turn, and leave no trace in its scripts.
#ifndef TYPEIN_GAME_COMMANDS_H
#define TYPEIN_GAME_COMMANDS_H

#include "game/line.h"
#include "game/output.h"

// `?`, /help, /rules, /look, /settings and /state. The first two need a `question`.
void command_show(Output *output, Command command, const Question *question);

#endif
