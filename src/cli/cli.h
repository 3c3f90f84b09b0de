// What the subcommands share.
#ifndef TYPEIN_CLI_H
#define TYPEIN_CLI_H

#include "cli/options.h"
#include "player/gather.h"

enum { EXIT_PLAYED = 0, EXIT_TROUBLE = FAULT_TROUBLE, EXIT_USAGE = FAULT_USAGE };

// How the player left the latest game.
typedef enum { QUITTING, PLAYED_ENOUGH, TO_MENU } Leaving;

typedef struct {
  Options options;
  char *const *arguments; // the names that follow the subcommand
  size_t argument_count;
  Strings subcommands; // their names
  Player player;
  Console console;
  const Language *language; // of the game in play, or NULL
  Leaving leaving;
} Cli;

void cli_attach(Cli *cli, Host *host); // gives its player the console and the clock

// These report an error, as JSON too with --json, and return the exit status.
#define cli_fail(cli, ...) player_fail(&(cli)->player, __VA_ARGS__)
#define cli_fail_game(cli, game) player_fail_game(&(cli)->player, game)

Wish cli_wish(const Cli *cli, const char *game); // with all that the command line asks of it

bool cli_bot_thinks(const char *bot); // whether it is `think`; it may be NULL
#define CLI_IDLE_EFFORT "--effort is how much `think` thinks. Use --bot think, or leave it out."

void cli_put_json(Buffer *line); // closes the object, prints it and frees it

// Commands for people to copy, quoted for the shell. The first is "typein GAME --mod M KEY=VALUE
// --seed N --bot B", where `bot` may be NULL; the second is "typein resume FILE".
void cli_put_play(const Cli *cli, Buffer *out, const Setup *setup, const Strings *words,
                  uint64_t seed, const char *bot);
void cli_put_game(const Cli *cli, Buffer *out, const Setup *setup, const Strings *words); // no seed
void cli_put_effort(Buffer *out, const char *bot, int effort); // if it matters
void cli_put_flag(Buffer *out, const char *flag, const char *value);
void cli_put_resume(Buffer *out, const char *path);
void cli_put_changes(Buffer *out, const Strings *mods, const Strings *words);

#endif
