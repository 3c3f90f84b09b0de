#include "cli/check/playtest.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>
#include <time.h>

#include "cli/check/closely.h"
#include "cli/check/twin.h"
#include "core/quote.h"
#include "core/text.h"
#include "player/gather.h"
#include "player/sim/result.h"
#include "posix/signals.h"

enum {
  GAMES = 300,
  BEST_GAMES = 30,
  BEST_LOOKED_GAMES = 3,
  BEST_QUESTIONS = 1000, // after which `best`, which may be slow, plays only those
  TWIN_GAMES = 8,
  LOOKED_GAMES = 20,     // in which a player's looks and slips are tried, at the first questions
  PATIENCE_SECONDS = 10, // after which a stage starts no more games
  SEARCH_GAMES = 30,
  SEARCH_SECONDS = 3, // of CPU time, after which a bot stops looking for a win, even within a game
  THINK_EFFORT = 10,  // more gets more time
};

static int effort_of(const Check *check) {
  return check->cli->options.effort ? (int)check->cli->options.effort : THINK_EFFORT;
}

static void put_watch(Buffer *out, const Check *check, Game *game, const char *bot) {
  cli_put_play(check->cli, out, check->setup, &check->setup->words, game_journal(game)->seed, bot);
  cli_put_effort(out, bot, effort_of(check));
}

static void count_game(Check *check, Game *game, const char *bot, BotRecord *record) {
  bool won = strcmp(value_text(value_get(game_result(game), "outcome")), "win") == 0;
  record->games++;
  record->wins += won;
  if (!won || check->findings->winner) return;
  check->findings->winner = bot;
  put_watch(&check->findings->watch, check, game, bot);
}

static int load(Check *check, const char *bot, bool unheard, Game **game) {
  Journal journal = {0};
  setup_copy(&journal.setup, check->setup);
  if (!bot) package_free(&journal.setup.bot);
  VmOptions options = {gather_bot_name(bot), .unheard = unheard, .effort = effort_of(check)};
  return gather_game(&check->cli->player, &journal, (GameOptions){.vm = options}, game)
             ? EXIT_TROUBLE
             : 0;
}

static int report_failure(Check *check, Game *game, const char *bot, const char *error) {
  Cli *cli = check->cli;
  if (signals_interrupted()) return cli_fail(cli, EXIT_TROUBLE, "stopped.");
  uint64_t seed = game_journal(game)->seed;
  Buffer command = {0};
  if (check->trouble.length > 0) {
    buffer_put(&command, "typein check");
    cli_put_changes(&command, &cli->options.mods, &cli->options.settings);
    buffer_put(&command, check->setup->classic ? " --classic " : " ");
    quote_argument(&command, check->given);
    buffer_printf(&command, " --seed %" PRIu64 " --games 1", seed);
  } else {
    put_watch(&command, check, game, bot);
  }
  cli_fail(cli, EXIT_TROUBLE, "%s\nTo see it happen:\n%s",
           check->trouble.length > 0 ? check->trouble.data : error, command.data);
  buffer_free(&command);
  return EXIT_TROUBLE;
}

static int play_many(Check *check, const char *bot, uint64_t games, bool *has_best) {
  Game *game;
  int status = load(check, bot, false, &game);
  *has_best = game_has(game, "best");
  double deadline = seconds_now() + PATIENCE_SECONDS;
  bool best = strcmp(bot, "best") == 0;
  BotRecord *record = best ? &check->findings->best : &check->findings->random;
  uint64_t played = 0, questions = 0, looked = best ? BEST_LOOKED_GAMES : LOOKED_GAMES;
  for (; !status && played < games && seconds_now() < deadline; played++) {
    if (best && played >= looked && questions >= BEST_QUESTIONS) break;
    journal_cut(game_journal(game), 0);
    game_journal(game)->seed = check->first_seed + played;
    if (played < looked ? closely_play(check, game) : game_play_out(game) == GAME_ENDED) {
      count_game(check, game, bot, record);
      questions += game_answered(game);
    } else {
      status = report_failure(check, game, bot, game_error(game));
    }
  }
  game_free(game);
  return status;
}

// Has the bot go on from its game `first`, until some bot has won.
static int search_for_win(Check *check, const char *bot, uint64_t first, uint64_t games,
                          BotRecord *record) {
  if (check->findings->winner || first >= games) return 0;
  Game *game;
  int status = load(check, bot, true, &game);
  double share = cli_bot_thinks(bot) ? fmax(1, (double)effort_of(check) / THINK_EFFORT) : 1;
  double deadline = (double)clock() + share * SEARCH_SECONDS * CLOCKS_PER_SEC;
  for (uint64_t i = first; !status && i < games && !check->findings->winner; i++) {
    journal_cut(game_journal(game), 0);
    game_journal(game)->seed = check->first_seed + i;
    for (game_start(game, 0); result_run_on(game) && (double)clock() < deadline;)
      game_advance(game);
    if (game_question(game)) break;
    if (game_state(game) == GAME_ENDED) {
      count_game(check, game, bot, record);
    } else {
      status = report_failure(check, game, bot, game_error(game));
    }
  }
  game_free(game);
  return status;
}

static int play_twins(Check *check, uint64_t games) {
  Cli *cli = check->cli;
  double deadline = seconds_now() + PATIENCE_SECONDS;
  uint64_t played = 0;
  for (; played < games && seconds_now() < deadline; played++) {
    uint64_t seed = check->first_seed + played, first, second;
    if (!twin_play(&cli->player.places, check->setup, seed, &first) ||
        !twin_play(&cli->player.places, check->setup, seed, &second)) {
      return cli_fail(cli, EXIT_TROUBLE, "can't run %s: %s.", cli->player.places.program,
                      strerror(errno));
    }
    if (signals_interrupted()) return cli_fail(cli, EXIT_TROUBLE, "stopped.");
    if (first == second) continue;
    Buffer command = {0};
    cli_put_play(cli, &command, check->setup, &check->setup->words, seed, "random");
    cli_fail(
        cli, EXIT_TROUBLE,
        "%s is not repeatable: one seed gave two different games, so its saves "
        "would not open. The usual cause is # on a table with holes. Run this a few times, and "
        "compare:\n%s --json",
        check->given, command.data);
    buffer_free(&command);
    return EXIT_TROUBLE;
  }
  check->findings->twins += played;
  return 0;
}

uint64_t playtest_first_seed(const Cli *cli) {
  return cli->options.given[FLAG_SEED] ? cli->options.seed : 1;
}

int playtest_bot(Cli *cli, const Setup *setup, const char *bot, BotRecord *record) {
  Check check = {cli, bot, setup, .first_seed = playtest_first_seed(cli)};
  Game *game, *referee = NULL;
  int status = load(&check, bot, false, &game);
  if (!status) status = load(&check, NULL, false, &referee);
  double deadline = seconds_now() + PATIENCE_SECONDS;
  uint64_t games = cli->options.games ? cli->options.games : GAMES;
  for (; !status && record->games < games && seconds_now() < deadline; record->games++) {
    Result result;
    result_play_refereed(game, referee, check.first_seed + record->games, &result);
    record->wins += result.outcome == OUTCOME_WIN;
    record->solves = result.solved;
    if (result.outcome == OUTCOME_ERROR) status = report_failure(&check, game, bot, result.reason);
  }
  game_free(game);
  game_free(referee);
  return status;
}

int playtest(Cli *cli, const char *given, const Setup *setup, Findings *findings) {
  Check check = {cli, given, setup, findings, .first_seed = playtest_first_seed(cli)};
  uint64_t games = cli->options.games ? cli->options.games : GAMES;
  uint64_t best_before = findings->best.games,
           searched = games < SEARCH_GAMES ? games : SEARCH_GAMES;
  bool has_best;
  int status = play_many(&check, "random", games, &has_best);
  if (!status && has_best)
    status = play_many(&check, "best", games < BEST_GAMES ? games : BEST_GAMES, &has_best);
  if (!status) status = play_twins(&check, games < TWIN_GAMES ? games : TWIN_GAMES);
  if (!status && has_best)
    status = search_for_win(&check, "best", findings->best.games - best_before, searched,
                            &findings->best);
  if (!status && !setup->classic)
    status = search_for_win(&check, "think", 0, searched, &findings->think);
  buffer_free(&check.trouble);
  return status;
}
