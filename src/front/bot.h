// Answers from a function in place of a keyboard: a script's bot, or else `random`.
#ifndef TYPEIN_BOT_H
#define TYPEIN_BOT_H

#include "engine/run.h"

Answerer bot_answer; // leaves the bot's reason, if any, in run->reason

#endif
