#include "player/gather.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/text.h"
#include "game/daily.h"
#include "player/catalog.h"
#include "player/needs.h"
#include "posix/data_read.h"
#include "posix/files.h"
#include "posix/libraries.h"
#include "posix/package_read.h"
#include "posix/program_read.h"
#include "posix/signals.h"
#include "posix/strays.h"

static char *find_path(Player *player, const char *given, const char *kind, const Strings *others) {
  char *path = places_resolve(&player->places, given);
  if (path) return path;
  Strings names = {0};
  Buffer suggestion = {0};
  catalog_names(&player->places, &names);
  strings_extend(&names, others);
  if (!strays_explain(&player->places, given, &suggestion)) {
    text_suggest(&suggestion, given, &names);
    buffer_printf(&suggestion, " %s shows what there is.",
                  player->host->no_shell ? "The home screen" : "`typein list`");
  }
  player_fail(player, FAULT_USAGE, "there is no %s \"%s\".%s", kind, given, suggestion.data);
  buffer_free(&suggestion);
  strings_free(&names);
  return NULL;
}

// The config file has no `given`, and no libraries.
static int read_package(Player *player, Package *package, const char *given, const char *path,
                        bool classic) {
  Buffer error = {0};
  bool read = classic ? libraries_read_program(&player->places, package, given, path, &error)
              : given ? libraries_read_script(&player->places, package, given, path, &error)
                      : package_read(package, path, path, &error);
  int status = read ? 0 : player_fail(player, FAULT_TROUBLE, "%s", error.data);
  buffer_free(&error);
  return status;
}

static char *find_game(Player *player, const Wish *wish, const char *kind) {
  char *path = wish->classic ? program_find(&player->places, wish->game) : NULL;
  return path ? path : find_path(player, wish->game, kind, &wish->other_words);
}

static int add_game(Player *player, Package *game, const Wish *wish) {
  char *path = find_game(player, wish, "game");
  int fault = path ? read_package(player, game, wish->game, path, wish->classic) : FAULT_USAGE;
  free(path);
  return fault;
}

static int add_mod(Player *player, Setup *setup, const char *mod) {
  if (setup->mod_count >= LIMIT_MODS)
    return player_fail(player, FAULT_USAGE, "that is over the limit of %d mods at once.",
                       LIMIT_MODS);
  char *path = find_path(player, mod, "mod", &(Strings){0});
  int fault = path ? read_package(player, setup_add_mod(setup), mod, path, false) : FAULT_USAGE;
  free(path);
  return fault;
}

static int gather_needs(Player *player, Setup *setup) {
  Buffer error = {0};
  int status =
      needs_arrange(player, setup, &error) ? 0 : player_fail(player, FAULT_USAGE, "%s", error.data);
  buffer_free(&error);
  return status;
}

const char *gather_bot_name(const char *given) {
  return given && !setup_is_path(given) ? given : NULL;
}

int gather_changes(Player *player, Setup *setup, const Wish *wish) {
  int fault = 0;
  for (size_t i = 0; !fault && i < wish->mods.count; i++)
    fault = add_mod(player, setup, wish->mods.items[i]);
  for (size_t i = 0; i < wish->words.count; i++) {
    const char *word = wish->words.items[i];
    (words_rival(&setup->words, word) ? words_set : strings_add)(&setup->words, word);
  }
  data_read_for_words(setup, player->places.data);
  if (wish->bot) package_free(&setup->bot);
  if (!fault && wish->bot && !gather_bot_name(wish->bot))
    fault = read_package(player, &setup->bot, wish->bot, wish->bot, false);
  return fault ? fault : gather_needs(player, setup);
}

int gather_setup(Player *player, Setup *setup, const Wish *wish) {
  setup->classic = wish->classic;
  int fault = add_game(player, &setup->game, wish);
  char *config = places_config();
  if (!fault && config && file_exists(config))
    fault = read_package(player, &setup->config, NULL, config, false);
  if (!fault) data_read_for_config(&setup->config);
  free(config);
  return fault ? fault : gather_changes(player, setup, wish);
}

static int choose_seed(Player *player, Journal *journal, const char *seed) {
  journal->marks |= MARK_SEED;
  if (seed[strspn(seed, "0123456789 ")]) journal->seed_word = memory_string(seed);
  if (rng_parse_seed(seed, &journal->seed)) return 0;
  return player_fail(player, FAULT_USAGE,
                     "a seed is a word, or a number from 0 to 18446744073709551615, not \"%s\".",
                     seed);
}

static int choose_day(Player *player, Journal *journal, const Wish *wish) {
  const char *dashes = player->host->no_shell ? "" : "--"; // a link's fields have none
  Moment now = player->now();
  journal->daily = memory_string(*wish->daily ? wish->daily : now.day);
  if (strcmp(journal->daily, now.day) != 0) journal->marks |= MARK_SEED; // no part of a streak
  if (!daily_parse(journal->daily, &(int64_t){0}))
    return player_fail(player, FAULT_USAGE, "%sdaily needs a date, such as 2026-12-25, not \"%s\".",
                       dashes, journal->daily);
  if (!wish->seed && wish->words.count == 0) return 0;
  return player_fail(player, FAULT_USAGE,
                     "the game of the day is the same for everyone. Leave out %s%s, or %sdaily.",
                     wish->words.count > 0 ? "" : dashes,
                     wish->words.count > 0 ? wish->words.items[0] : "seed", dashes);
}

int gather_journal(Player *player, Journal *journal, const Wish *wish) {
  *journal = (Journal){
      .seed = rng_next_seed(entropy()), .id = entropy(), .marks = wish->bot ? MARK_BOT : 0};
  journal_set_name(journal, player->name);
  int fault = gather_setup(player, &journal->setup, wish);
  if (!fault && wish->daily) return choose_day(player, journal, wish);
  return !fault && wish->seed ? choose_seed(player, journal, wish->seed) : fault;
}

int gather_listing(Player *player, Listing *listing, const Wish *wish) {
  *listing = (Listing){0};
  char *path = find_game(player, wish, "game or mod");
  if (!path) return FAULT_USAGE;
  if (wish->classic) {
    listing->name = memory_string(wish->game);
  } else {
    listing_read(listing, player, wish->game, path);
  }
  free(path);
  return listing->trouble ? player_fail(player, FAULT_TROUBLE, "%s", listing->trouble) : 0;
}

int gather_game(Player *player, Journal *journal, GameOptions options, Game **game) {
  *game = game_new(journal, player->host, options);
  return game_state(*game) == GAME_LOADED ? 0 : player_fail_game(player, *game);
}

int gather_and_load(Player *player, const Wish *wish, GameOptions options, Game **game) {
  Journal journal = {0};
  *game = NULL;
  int fault = gather_setup(player, &journal.setup, wish);
  if (!fault) fault = gather_game(player, &journal, options, game);
  journal_free(&journal);
  return fault;
}
