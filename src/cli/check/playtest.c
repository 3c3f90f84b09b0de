#include "cli/check/playtest.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/check/twin.h"
#include "core/memory.h"
#include "core/quote.h"
#include "core/text.h"
#include "game/answer.h"
#include "player/gather.h"
#include "posix/signals.h"

enum {
  GAMES = 300,
  BEST_GAMES = 30,
  BEST_LOOKED_GAMES = 3,
  BEST_QUESTIONS = 1000, // after which `best`, which may be slow, plays only those
  TWIN_GAMES = 8,
  LOOKED_GAMES = 20, // in which a player's looks and slips are tried, at the first questions
  LOOKED_QUESTIONS = 100,
  PATIENCE_SECONDS = 10, // after which a stage starts no more games
  NARROW = 40,
  WIDE = 80,
};

typedef struct {
  Cli *cli;
  const char *given;
  const Setup *setup;
  Findings *findings;
  uint64_t first_seed;
  Buffer trouble; // that playing alone would not show
  bool map_seen;
} Check;

static void warn(Check *check, const char *text, const char *end) {
  char *warning = string_printf("%s%s", text, end);
  if (!strings_has(&check->findings->warnings, warning))
    strings_add(&check->findings->warnings, warning);
  free(warning);
}

static const Value *look_at(Check *check, Game *game, const char *entry, Value argument) {
  const Value *seen = game_look(game, entry, argument);
  if (!seen) buffer_set(&check->trouble, game_error(game));
  return seen;
}

static bool look_at_map(Check *check, Game *game) {
  const Value *map = look_at(check, game, "map", INTEGER_VALUE(check->map_seen ? 0 : WIDE));
  if (!map) return false;
  const Value *problems = value_get(map, "problems");
  if (!value_true(value_get(map, "sound"))) {
    return buffer_fail(&check->trouble, "the map can't be played fairly: %s.",
                       value_text(&problems->items[0]));
  }
  for (size_t i = 0; !check->map_seen && i < value_length(problems); i++) {
    warn(check, value_text(&problems->items[i]), ".");
  }
  return (check->map_seen = true);
}

static bool note_untranslated(Check *check, Game *game) {
  if (!game_has(game, "translation")) return true;
  const Value *names = look_at(check, game, "untranslated", NO_VALUE);
  Strings *all = &check->findings->untranslated;
  for (size_t i = 0; names && i < value_length(names); i++) {
    if (!strings_has(all, names->items[i].string)) strings_add(all, names->items[i].string);
  }
  return names;
}

static bool look(Check *check, Game *game) {
  const Question *question = game_question(game);
  bool first_turn = !check->map_seen || game_answered(game) == 0;
  bool mapped = first_turn && game_has(game, "map") && !(question && question->setup);
  return look_at(check, game, question ? "question" : "view", NO_VALUE) &&
         look_at(check, game, "draw", INTEGER_VALUE(game_answered(game) % 2 ? NARROW : WIDE)) &&
         look_at(check, game, "narrate", NO_VALUE) && note_untranslated(check, game) &&
         (!question || look_at(check, game, "tip", NO_VALUE)) &&
         (!question || look_at(check, game, "completions", NO_VALUE)) &&
         (!first_turn || look_at(check, game, "instructions", NO_VALUE)) &&
         (!mapped || look_at_map(check, game));
}

// Runs the game to its next question. False if there is none, or if anything has failed.
static bool run_on(Check *check, Game *game) {
  for (Event event; game_next(game, &event);) {
    if (event.type == EVENT_WARNING) warn(check, event.text, "");
  }
  return game_question(game) && !game_failure(game);
}

// Types what the question must refuse, a word and a number, and then asks for help.
static void slip(Check *check, Game *game) {
  static const char *const SLIPS[] = {"~", "-999999999"};
  for (size_t i = 0; i < COUNT_OF(SLIPS) && run_on(check, game); i++) {
    Atoms given = {.items = &(Atom){.text = SLIPS[i]}, .count = 1};
    if (!answer_matches(game_question(game), given)) game_send(game, SLIPS[i], strlen(SLIPS[i]));
  }
  if (run_on(check, game)) game_command(game, COMMAND_EXPLAIN, "");
}

// Plays a bot's answers again as a person might give them: with slips, `?` and an undo. A save
// would have to be replayed just so.
static bool replay(Check *check, Game *played) {
  Journal journal;
  journal_copy(&journal, game_journal(played));
  Game *game = game_new(&journal, check->cli->player.host, (GameOptions){0});
  bool understood = false; // a slip, which leaves nothing to compare
  for (game_start(game, 0); run_on(check, game); game_advance(game)) {
    if (game_answered(game) == game_answered(played)) break;
    size_t answered = game_answered(game);
    if (answered < LOOKED_QUESTIONS) slip(check, game);
    understood = game_answered(game) != answered;
    if (understood) break;
  }
  Buffer first = {0}, second = {0};
  value_json(&first, game_result(played));
  if (game_state(game) == GAME_ENDED) value_json(&second, game_result(game));
  bool same = strcmp(first.data, buffer_text(&second)) == 0;
  if (same) game_command(game, COMMAND_UNDO, "");
  if (game_failure(game) && game_state(game) != GAME_DEPARTED) {
    buffer_set(&check->trouble, game_error(game));
  } else if (!understood && (!same || game_failure(game))) {
    buffer_printf(
        &check->trouble,
        "%s is not repeatable: it went differently at answer %zu when its answers were "
        "given again, so its saves would not open. The usual causes are # on a table with "
        "holes, and a `check`, `legal` or `view` that changes the game.",
        check->given, game_answered(game) + 1);
  }
  buffer_free(&first);
  buffer_free(&second);
  game_free(game);
  return check->trouble.length == 0;
}

static bool play_closely(Check *check, Game *game) {
  for (game_start(game, 0); run_on(check, game); game_advance(game)) {
    if (game_answered(game) < LOOKED_QUESTIONS && !look(check, game)) return false;
  }
  bool first = game_journal(game)->seed == check->first_seed;
  return game_state(game) == GAME_ENDED && look(check, game) &&
         (!first ||
          (look_at(check, game, "review", NO_VALUE) && look_at(check, game, "ending", NO_VALUE))) &&
         replay(check, game);
}

static int report_failure(Check *check, Game *game, const char *bot) {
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
    cli_put_play(cli, &command, check->setup, &check->setup->words, seed, bot);
  }
  cli_fail(cli, EXIT_TROUBLE, "%s\nTo see it happen:\n%s",
           check->trouble.length > 0 ? check->trouble.data : game_error(game), command.data);
  buffer_free(&command);
  return EXIT_TROUBLE;
}

static int play_many(Check *check, const char *bot, uint64_t games, bool *has_best) {
  Journal journal = {0};
  Game *game;
  setup_copy(&journal.setup, check->setup);
  int status = gather_game(&check->cli->player, &journal, (GameOptions){.vm.bot = bot}, &game)
                   ? EXIT_TROUBLE
                   : 0;
  *has_best = game_has(game, "best");
  double deadline = seconds_now() + PATIENCE_SECONDS;
  bool best = strcmp(bot, "best") == 0;
  BotRecord *record = best ? &check->findings->best : &check->findings->random;
  uint64_t played = 0, questions = 0, looked = best ? BEST_LOOKED_GAMES : LOOKED_GAMES;
  for (; !status && played < games && seconds_now() < deadline; played++) {
    if (best && played >= looked && questions >= BEST_QUESTIONS) break;
    journal_cut(game_journal(game), 0);
    game_journal(game)->seed = check->first_seed + played;
    if (played < looked ? play_closely(check, game) : game_play_out(game) == GAME_ENDED) {
      record->wins += strcmp(value_text(value_get(game_result(game), "outcome")), "win") == 0;
      questions += game_answered(game);
    } else {
      status = report_failure(check, game, bot);
    }
  }
  record->games += played;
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

int playtest(Cli *cli, const char *given, const Setup *setup, Findings *findings) {
  Check check = {cli, given, setup, findings,
                 .first_seed = cli->options.given[FLAG_SEED] ? cli->options.seed : 1};
  uint64_t games = cli->options.games ? cli->options.games : GAMES;
  bool has_best;
  int status = play_many(&check, "random", games, &has_best);
  if (!status && has_best)
    status = play_many(&check, "best", games < BEST_GAMES ? games : BEST_GAMES, &has_best);
  if (!status) status = play_twins(&check, games < TWIN_GAMES ? games : TWIN_GAMES);
  buffer_free(&check.trouble);
  return status;
}
