#include "cli/check/bot_file.h"

#include <inttypes.h>
#include <stdlib.h>

#include "cli/check/playtest.h"
#include "cli/listed.h"
#include "core/quote.h"
#include "core/text.h"
#include "player/sim/result.h"
#include "posix/signals.h"

enum { TRIAL_QUESTIONS = 2000 }; // after which a game is taken not to be the bot's

bool bot_file_is(Cli *cli, const char *given) {
  char *path = cli->options.given[FLAG_CLASSIC] ? NULL : places_resolve(&cli->player.places, given);
  Listing listing = {0};
  if (path) listing_read(&listing, &cli->player, given, path);
  bool is_bot = listing.is_bot;
  listing_free(&listing);
  free(path);
  return is_bot;
}

static int check_on(Cli *cli, const char *bot, const char *script) {
  Listing listing;
  Setup setup = {0};
  BotRecord record = {0};
  int status = listed_read(cli, &listing, script);
  if (!status) status = listed_gather(cli, &setup, &listing, AFTER_OTHERS);
  if (!status) status = gather_changes(&cli->player, &setup, &(Wish){.bot = bot});
  if (!status) status = playtest_bot(cli, &setup, bot, &record);
  if (status) {
    screen_printf(&cli->console.out, "%s: " STYLE_DANGER "failed" STYLE_END " at %s.", bot, script);
  } else {
    screen_printf(&cli->console.out,
                  "%s: " STYLE_GOOD "ok" STYLE_END ". No error in %" PRIu64
                  " game%s of %s, and it won %" PRIu64 ".%s",
                  bot, record.games, record.games == 1 ? "" : "s", script, record.wins,
                  record.solves ? " It calls the solver." : "");
  }
  setup_free(&setup);
  listing_free(&listing);
  return status;
}

static void ignore(void *self, Event event) {
  (void)self, (void)event;
}

// VM_OK only if the bot plays a game of it to the end.
static VmStatus try_game(Cli *cli, const char *bot, const char *name) {
  Player quiet = cli->player;
  quiet.tell = ignore;
  Wish wish = cli_wish(cli, name);
  wish.bot = bot;
  Game *game;
  VmStatus status = VM_ERROR;
  if (!gather_and_load(&quiet, &wish, (GameOptions){.vm.unheard = true}, &game)) {
    game_journal(game)->seed = playtest_first_seed(cli);
    game_start(game, 0);
    while (result_run_on(game) && game_answered(game) < TRIAL_QUESTIONS) game_advance(game);
    status = game_question(game) ? VM_WAITING : game_failure(game);
  }
  game_free(game);
  return status;
}

// A bot that meets a limit would most likely meet it in every game, so that one is the last.
static void find_games(Cli *cli, const char *bot, Strings *games, Buffer *others) {
  Catalog catalog = {0};
  catalog_read(&catalog, &cli->player);
  VmStatus last = VM_OK;
  for (size_t i = 0; i < catalog.count && last != VM_LIMIT && !signals_interrupted(); i++) {
    const char *name = catalog.items[i].name;
    if (!listing_is_game(&catalog.items[i])) continue;
    last = try_game(cli, bot, name);
    if (last == VM_OK || last == VM_LIMIT) {
      strings_add(games, name);
    } else {
      buffer_printf(others, "%s%s", others->length ? ", " : "", name);
    }
  }
  catalog_free(&catalog);
}

static int tell_others(Cli *cli, const char *bot, const char *others, bool failed) {
  Buffer word = {0};
  quote_argument(&word, bot);
  console_tell(&cli->console, failed ? EVENT_ERROR : EVENT_WARNING,
               "%s is a bot that does not get to the end of: %s. To see why, or to try another "
               "game, name it:\ntypein check %s GAME",
               bot, others, word.data);
  if (failed) screen_printf(&cli->console.out, "%s: " STYLE_DANGER "failed" STYLE_END ".", bot);
  buffer_free(&word);
  return failed ? EXIT_TROUBLE : 0;
}

int bot_file_check(Cli *cli, const char *bot, const Strings *scripts) {
  Strings games = {0};
  Buffer others = {0};
  strings_extend(&games, scripts);
  if (games.count == 0) find_games(cli, bot, &games, &others);
  int worst = signals_interrupted() ? cli_fail(cli, EXIT_TROUBLE, "stopped.") : 0;
  for (size_t i = 0; i < games.count && !signals_interrupted(); i++) {
    int status = check_on(cli, bot, games.items[i]);
    if (status > worst) worst = status;
  }
  if (!worst && others.length > 0) worst = tell_others(cli, bot, others.data, games.count == 0);
  strings_free(&games);
  buffer_free(&others);
  return worst;
}
