// From names to a Setup. Each returns 0, or a fault once it has said what is wrong; the caller
// frees what it fills either way.
#ifndef TYPEIN_PLAYER_GATHER_H
#define TYPEIN_PLAYER_GATHER_H

#include "player/catalog.h"

// What a player asks for, on a command line, in the menu or by a link. It owns nothing.
typedef struct {
  const char *game;
  Strings mods, words; // words are KEY=VALUE
  const char *bot;     // a name or a file, or NULL
  const char *seed;    // as it was typed, or NULL
  const char *daily;   // a date, "" for today's, or NULL
  bool classic;
  Strings other_words; // that a misspelt `game` may have been meant for
} Wish;

// The game, the config file, and then what gather_changes adds.
int gather_setup(Player *player, Setup *setup, const Wish *wish);
int gather_changes(Player *player, Setup *setup, const Wish *wish); // mods, settings and bot

// That set-up as a new game, with its seed, its date and its player.
int gather_journal(Player *player, Journal *journal, const Wish *wish);

// What the wish's `game`, which may be a mod, says of itself.
int gather_listing(Player *player, Listing *listing, const Wish *wish);

// Loads what has been gathered, as game_new does; or gathers a set-up and loads it, with no seed.
int gather_game(Player *player, Journal *journal, GameOptions options, Game **game);
int gather_and_load(Player *player, const Wish *wish, GameOptions options, Game **game);

const char *gather_bot_name(const char *given); // NULL if it is a file, or not given

#endif
