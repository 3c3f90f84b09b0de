// A sitting at a game: its runs, its save, its score, and "again?". Each function returns the
// program's exit status.
#ifndef TYPEIN_ENGINE_SESSION_H
#define TYPEIN_ENGINE_SESSION_H

#include "engine/places.h"
#include "engine/run.h"

enum { EXIT_PLAYED = 0, EXIT_TROUBLE = 1, EXIT_USAGE = 2 };

typedef struct {
  const Places *places;
  const Front *front;
  const char *save; // a file that the user named, or NULL

  const char *bot_name; // as the user gave it
  Answerer *bot;

  bool salvage;     // of a damaged save, take what comes before the damage without asking
  bool step;        // in a replay, wait before each turn
  size_t take_over; // in a replay, the turn (from 1) that the player gets; 0 for none
} SessionOptions;

// Takes over what `journal` owns.
int session_play(const SessionOptions *options, Journal *journal);
int session_resume(const SessionOptions *options, const char *path);
int session_replay(const SessionOptions *options, const char *path);

int exit_status_for(ScriptStatus failure);

// "typein GAME --mod M KEY=VALUE --seed N --bot B", quoted for the shell. `bot` may be NULL.
void command_put(Buffer *out, const Setup *setup, const Strings *words, uint64_t seed,
                 const char *bot);

#endif
