// Lua's messages with what a beginner needs added: the likely mistake, or the name that was meant.
#ifndef TYPEIN_SCRIPT_ADVICE_H
#define TYPEIN_SCRIPT_ADVICE_H

#include <lua.h>

#include "core/buffer.h"

// Adds `said`, Lua's complaint about `line` of the script `text`, or plainer words in its place.
void advise_on_syntax(Buffer *out, const char *said, const char *line, const char *text);

// Adds `said` and advice, from a message handler: the failed function is still on the stack.
// `blind` says that it is a picture or a bot, whose `game` has an empty state.
void advise_on_error(Buffer *out, const char *said, const char *line, bool blind, lua_State *L);

// The registry's field for the game object, whose state may hold the name that was meant.
#define ADVICE_GAME_KEY "typein.game"

#endif
