// typein check: loads each mod or game, looks at its map, and has bots play it many times.
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/gather.h"
#include "cli/twin.h"
#include "core/memory.h"
#include "core/quote.h"
#include "core/text.h"
#include "front/bot.h"
#include "script/watchdog.h"

enum {
  GAMES = 300,
  BEST_GAMES = 3,
  TWIN_GAMES = 8,
  LOOKED_GAMES = 20, // in which all that a player can look at is tried, at the first questions
  LOOKED_QUESTIONS = 100,
  PATIENCE_SECONDS = 10, // after which a stage starts no more games
  NARROW = 40,
  WIDE = 80,
};

typedef struct {
  Cli *cli;
  const char *given;
  Setup setup;
  uint64_t first_seed;
  bool looking;
  bool look_failed; // so that playing alone would not show the failure
  bool map_seen;
  uint64_t wins;
  Strings warnings;
} Check;

static bool look_at_map(Check *check, Run *run) {
  const Value *map;
  if (!run_peek(run, "map", INTEGER_ARGUMENT(check->map_seen ? 0 : WIDE), &map)) return false;
  const Value *problems = value_get(map, "problems");
  bool sound = value_true(value_get(map, "sound"));
  if (!sound) {
    buffer_printf(&run->message, "the map can't be played fairly: %s.",
                  value_text(&problems->items[0]));
    run->failure = SCRIPT_ERROR;
    return run_stop(run, RUN_FAILED);
  }
  for (size_t i = 0; !check->map_seen && i < value_length(problems); i++) {
    strings_add(&check->warnings, value_text(&problems->items[i]));
  }
  return (check->map_seen = true);
}

static bool look(Check *check, Run *run, const Question *question) {
  const Value *seen;
  bool first_turn = !check->map_seen || run->asked == 0;
  check->look_failed =
      !(run_peek(run, question ? "question" : "view", NO_ARGUMENT, &seen) &&
        run_peek(run, "draw", INTEGER_ARGUMENT(run->asked % 2 ? NARROW : WIDE), &seen) &&
        (!question || run_peek(run, "completions", NO_ARGUMENT, &seen)) &&
        (!first_turn || run_peek(run, "instructions", NO_ARGUMENT, &seen)) &&
        (!first_turn || !run->has.map || (question && question->setup) || look_at_map(check, run)));
  return !check->look_failed;
}

static bool look_and_answer(Run *run, const Question *question, Answer *answer) {
  Check *check = run->owner; // NULL in a run that only traces a failure
  bool looking = check && check->looking && run->asked < LOOKED_QUESTIONS;
  return (!looking || look(check, run, question)) && bot_answer(run, question, answer);
}

static int report_failure(Check *check, Run *run, const char *bot) {
  Cli *cli = check->cli;
  if (run->stop != RUN_FAILED) return cli_fail_run(cli, run);
  if (!check->look_failed) run_pin_failure(run);
  Buffer command = {0};
  if (check->look_failed) {
    buffer_put(&command, "typein check");
    const Strings *lists[] = {&cli->options.settings, &cli->options.mods};
    for (size_t list = 0; list < COUNT_OF(lists); list++) {
      for (size_t i = 0; i < lists[list]->count; i++) {
        buffer_put(&command, list ? " --mod " : " ");
        quote_shell(&command, lists[list]->items[i]);
      }
    }
    buffer_char(&command, ' ');
    quote_shell(&command, check->given);
    buffer_printf(&command, " --seed %" PRIu64 " --games 1", run->seed);
  } else {
    command_put(&command, &check->setup, &check->setup.words, run->seed, bot);
  }
  cli_fail(cli, EXIT_TROUBLE, "%s\nTo see it happen:\n%s", run->message.data, command.data);
  buffer_free(&command);
  return EXIT_TROUBLE;
}

static bool play_one(Check *check, Run *run) {
  const Value *review;
  script_reset(run->script);
  if (run_play(run) != RUN_ENDED) return false;
  check->wins += strcmp(value_text(value_get(run->result, "outcome")), "win") == 0;
  if (!check->looking) return true;
  if (!look(check, run, NULL)) return false;
  bool reviewing = run->has.review && run->seed == check->first_seed;
  check->look_failed = reviewing && !run_peek(run, "review", NO_ARGUMENT, &review);
  return !check->look_failed;
}

// Sets `*games` to how many were played, and `*has_best`.
static int play_many(Check *check, const char *bot, uint64_t *games, bool *has_best) {
  Run run = {.setup = &check->setup,
             .options = {.library = check->cli->places.library, .bot = bot},
             .live = look_and_answer,
             .bot = look_and_answer,
             .owner = check};
  int status = 0;
  if (run_load(&run, NULL)) {
    script_keep(run.script);
  } else {
    cli_fail_run(check->cli, &run);
    status = EXIT_TROUBLE;
  }
  *has_best = run.has.best;
  double deadline = seconds_now() + PATIENCE_SECONDS;
  uint64_t played = 0;
  for (; !status && played < *games && seconds_now() < deadline; played++) {
    run.seed = check->first_seed + played;
    check->looking = played < LOOKED_GAMES;
    if (!play_one(check, &run)) status = report_failure(check, &run, bot);
  }
  *games = played;
  run_free(&run);
  return status;
}

static int play_twins(Check *check, uint64_t *games) {
  Cli *cli = check->cli;
  double deadline = seconds_now() + PATIENCE_SECONDS;
  uint64_t played = 0;
  for (; played < *games && seconds_now() < deadline; played++) {
    uint64_t seed = check->first_seed + played, first, second;
    if (!twin_play(&cli->places, &check->setup, seed, &first) ||
        !twin_play(&cli->places, &check->setup, seed, &second)) {
      return cli_fail(cli, EXIT_TROUBLE, "can't run %s: %s.", cli->places.program, strerror(errno));
    }
    if (watchdog_interrupted()) return cli_fail(cli, EXIT_TROUBLE, "stopped.");
    if (first == second) continue;
    Buffer command = {0};
    command_put(&command, &check->setup, &check->setup.words, seed, "random");
    cli_fail(
        cli, EXIT_TROUBLE,
        "%s is not repeatable: one seed gave two different games, so its saves "
        "would not open. The usual cause is # on a table with holes. Run this a few times, and "
        "compare:\n%s --json",
        check->given, command.data);
    buffer_free(&command);
    return EXIT_TROUBLE;
  }
  *games = played;
  return 0;
}

static int play_all(Check *check) {
  Cli *cli = check->cli;
  uint64_t games = cli->options.games ? cli->options.games : GAMES;
  uint64_t best = games < BEST_GAMES ? games : BEST_GAMES,
           twins = games < TWIN_GAMES ? games : TWIN_GAMES;
  bool has_best;
  int status = play_many(check, "random", &games, &has_best);
  if (!status && has_best) status = play_many(check, "best", &best, &has_best);
  if (!status) status = play_twins(check, &twins);
  for (size_t i = 0; i < check->warnings.count; i++)
    cli_warn(cli, "%s: %s.", check->given, check->warnings.items[i]);
  if (status) return status;
  screen_printf(&cli->console.out,
                "%s: " STYLE_GOOD "ok" STYLE_END ". Bots played %" PRIu64 " games and won %" PRIu64
                "; %" PRIu64 " were the same in a second process.",
                check->given, games + (has_best ? best : 0), check->wins, twins);
  return 0;
}

static int check_one(Cli *cli, const char *given) {
  Check check = {cli, given, .first_seed = cli->options.given[FLAG_SEED] ? cli->options.seed : 1};
  int status = gather_game_or_mod(cli, &check.setup, given);
  if (!status) status = play_all(&check);
  if (status) screen_printf(&cli->console.out, "%s: " STYLE_DANGER "failed" STYLE_END ".", given);
  strings_free(&check.warnings);
  setup_free(&check.setup);
  return status;
}

int cli_check(Cli *cli) {
  int worst = EXIT_PLAYED;
  for (size_t i = 0; i < cli->argument_count && !watchdog_interrupted(); i++) {
    int status = check_one(cli, cli->arguments[i]);
    if (status > worst) worst = status;
  }
  return worst;
}
