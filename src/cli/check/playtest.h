// Has bots play a set-up many times, and looks at all that a player could.
#ifndef TYPEIN_CHECK_PLAYTEST_H
#define TYPEIN_CHECK_PLAYTEST_H

#include "cli/cli.h"

typedef struct {
  uint64_t games, wins;
  bool solves;
} BotRecord;

// It starts as {0}, and each playtest adds to it.
typedef struct {
  BotRecord random, best, think;
  const char *winner; // the first bot to win a game, or NULL
  Buffer watch;       // the command that shows that game
  uint64_t twins;     // games that were played in two processes
  Strings warnings;
  Strings untranslated; // such as "text.smell" and "words.move"
} Findings;

// Returns 0, or an exit status once it has said what is wrong. `given` is what is being checked.
int playtest(Cli *cli, const char *given, const Setup *setup, Findings *findings);

// The same for a bot that is being checked, which `setup` has if it is a file.
int playtest_bot(Cli *cli, const Setup *setup, const char *bot, BotRecord *record);

uint64_t playtest_first_seed(const Cli *cli);

#endif
