// The one game loop: a single pass through a game's `play`. Answers come first from the journal,
// then from the player or a bot. Playing, resuming, undoing, replaying, checking and simulating
// are all a Run, set up differently.
#ifndef TYPEIN_ENGINE_RUN_H
#define TYPEIN_ENGINE_RUN_H

#include "engine/front.h"
#include "engine/line.h"
#include "script/script.h"

typedef enum {
  RUN_ENDED,     // with a result
  RUN_CAUGHT_UP, // the recorded answers ran out, and nobody was to go on
  RUN_DEPARTED,  // a recorded answer does not fit the game any more
  RUN_FAILED,    // see `failure` and `message`
  RUN_QUIT,
  RUN_CLOSED, // nobody is listening
  RUN_UNDO,
  RUN_RELOAD,
} RunStop;

typedef struct Run Run;

// Gives the next answer, or sets `stop` and returns false.
typedef bool Answerer(Run *run, const Question *question, Answer *answer);

struct Run {
  // Set by the caller; the rest starts as zero.
  const Setup *setup;
  ScriptOptions options;
  uint64_t seed;
  Journal *journal;   // or NULL, to record nothing
  const Front *front; // or NULL, to show nothing
  size_t recorded;    // answers to take from the journal
  bool lenient;       // take any that fit, and renew their check values
  Answerer *witness;  // if set, recorded answers are shown, and this is told of each beforehand
  Answerer *live;     // for answers after those
  Answerer *bot;      // what `live` uses, if it is a bot
  void *owner;        // for those three

  Script *script;
  struct {
    bool filter, draw, review, map, bot, best;
  } has;

  size_t asked; // answers given so far
  RunStop stop;
  ScriptStatus failure;
  Buffer message;
  const Value *result;   // until the script is next called
  Strings setup_answers; // ID=ANSWER

  Line line;
  bool starts_line; // whether the answer being given is the first of a typed line
  Buffer reason, text;
  uint64_t said; // a hash of the text since the last answer
  bool pictures_broken;
  Strings recap; // in a silent replay, the last turn's output: id, text, id, text...
  bool recap_stale, recapped;
};

// Makes and loads the script. `description` may be NULL; it lasts until the script is next called.
bool run_load(Run *run, const Value **description);
RunStop run_play(Run *run);
void run_free(Run *run); // leaves the caller's own fields, so that it can be loaded again

// These set `stop`, and return false.
bool run_stop(Run *run, RunStop stop);
bool run_fail(Run *run, ScriptStatus status);

// If the failure's line is uncertain, plays the game again under a trace to find it.
void run_pin_failure(Run *run);

bool run_emit(Run *run, Event event);
void run_recap(Run *run); // shows where a silent replay got to

// A look at the script that leaves no trace. If it fails the result is nil, and false is returned
// unless a person at a terminal was told, and can play on.
bool run_peek(Run *run, const char *entry, Value argument, const Value **result);

// Replaces `text` with what the mods' filters make of it.
bool run_filter(Run *run, Buffer *text);

#endif
