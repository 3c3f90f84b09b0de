// A game with its mods, loaded into a Lua state of its own. This is all that the layers above
// know of Lua.
#ifndef TYPEIN_SCRIPT_SCRIPT_H
#define TYPEIN_SCRIPT_SCRIPT_H

#include "core/rng.h"
#include "core/value.h"
#include "script/question.h"
#include "script/setup.h"

typedef struct Vm Script;

typedef enum {
  SCRIPT_OK,
  SCRIPT_LEFT,        // the host returned false
  SCRIPT_INTERRUPTED, // by Ctrl-C
  SCRIPT_ERROR,
  SCRIPT_LIMIT,
  SCRIPT_REJECTED, // a wrong setting, or a set-up that can't be played
} ScriptStatus;

typedef struct {
  const char *text;
  size_t length;
  const char *id; // of a named text, or NULL
  bool picture;   // the game's picture would do better here; `text` may then be NULL
} Saying;

// What a running script calls. `ask` and `say` return false to leave it, for good.
typedef struct {
  void *self;
  bool (*ask)(void *self, const Question *question, Answer *answer);
  bool (*say)(void *self, const Saying *saying);
  void (*flush)(void *self);
  void (*print)(void *self, const char *text, size_t length); // may be NULL
  void (*progress)(void *self, double done);                  // may be NULL
} ScriptHost;

typedef struct {
  const char *library; // the folder of typein's own Lua
  const char *bot;     // the name of a bot to make ready, or NULL; a Setup's own bot comes first
  bool unheard;        // nobody will read the text, so it is checked and not put together
  bool trace;          // run slowly, to know the line of a failure that would be vague
  bool identify;       // only find out what the Setup's game is: a game or a mod
  ScriptHost host;     // for `print` while loading
} ScriptOptions;

// `setup` must outlive the script. Any status but SCRIPT_OK leaves a script fit only to be reset
// or freed, except after script_peek.
Script *script_new(const Setup *setup, const ScriptOptions *options);
void script_free(Script *script);
ScriptStatus script_load(Script *script);

// Remembers a loaded script as it is, so that script_reset can bring back every byte of it.
void script_keep(Script *script);
void script_reset(Script *script);

// Plays one game. The result has `outcome`, `reason` and `score`.
ScriptStatus script_play(Script *script, uint64_t seed, const ScriptHost *host,
                         const Value **result);

// Calls the entry of that name in scripts/lib/boot.lua with `argument` and the open question.
// A result lasts until the next call. script_peek then undoes whatever the call did to the script.
ScriptStatus script_call(Script *script, const char *entry, Value argument, const Value **result);
ScriptStatus script_peek(Script *script, const char *entry, Value argument, const Value **result);

#define NO_ARGUMENT ((Value){.type = VALUE_NIL})
#define INTEGER_ARGUMENT(n) ((Value){.type = VALUE_INTEGER, .integer = (int64_t)(n)})
#define TEXT_ARGUMENT(s) ((Value){.type = VALUE_STRING, .string = (s)})

bool script_failed(ScriptStatus status);
const char *script_message(const Script *script);   // of the last failure
bool script_message_is_vague(const Script *script); // a traced run would name the true line

const Rng *script_rng(const Script *script);
Rng *script_bot_rng(Script *script);

#endif
