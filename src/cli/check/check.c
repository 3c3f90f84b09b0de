// typein check: runs the tests of each mod or game, and then has bots play it. A bot's file
// plays those that are checked with it.
#include <inttypes.h>

#include "cli/bots.h"
#include "cli/check/bot_file.h"
#include "cli/check/parcel.h"
#include "cli/check/playtest.h"
#include "cli/listed.h"
#include "cli/subcommands.h"
#include "core/text.h"
#include "player/scenarios.h"
#include "posix/signals.h"

static int run_tests(Cli *cli, const Listing *listing, size_t *passed) {
  Setup setup = {0};
  int status = listed_gather(cli, &setup, listing, ALONE);
  if (!status) status = scenarios_run(&cli->player, &setup, passed);
  setup_free(&setup);
  return status;
}

static int play(Cli *cli, const Listing *listing, Company company, Findings *findings) {
  Setup setup = {0};
  int status = listed_gather(cli, &setup, listing, company);
  if (!status) status = playtest(cli, listing->name, &setup, findings);
  setup_free(&setup);
  return status;
}

static void tell_files(Cli *cli, const Listing *listing) {
  Setup setup = {0};
  if (!listed_gather(cli, &setup, listing, ALONE)) parcel_tell(cli, &setup);
  setup_free(&setup);
}

static void tell_untranslated(Cli *cli, const char *given, Strings *names) {
  Buffer text = {0};
  strings_sort(names);
  for (size_t i = 0; i < names->count; i++) {
    const char *name = names->items[i];
    int field = (int)strcspn(name, ".") + 1;
    if (i > 0 && strncmp(name, names->items[i - 1], (size_t)field) == 0) {
      buffer_printf(&text, ", %s", name + field);
    } else {
      buffer_printf(&text, "\n  %.*s: %s", field - 1, name, name + field);
    }
  }
  console_tell(&cli->console, EVENT_WARNING,
               "%s: %zu still untranslated. `typein help %s` shows the originals.%s", given,
               names->count, given, text.data);
  buffer_free(&text);
}

static const char *plural(uint64_t count) {
  return count == 1 ? "" : "s";
}

static void put_findings(Buffer *out, const Findings *found, bool both_orders) {
  buffer_printf(out, " No error in %" PRIu64 " game%s by the bot random, which won %" PRIu64,
                found->random.games, plural(found->random.games), found->random.wins);
  if (found->best.games > 0) {
    buffer_printf(out, ", nor in %" PRIu64 " by best, which won %" PRIu64, found->best.games,
                  found->best.wins);
  }
  buffer_printf(out, "%s. Played twice over, %" PRIu64 " seed%s gave the same game each time.",
                both_orders ? ", with the mods in both orders" : "", found->twins,
                plural(found->twins));
}

static void put_win(Buffer *out, const Findings *found) {
  if (found->winner) {
    buffer_printf(out, "\nIt can be won. To watch the bot %s do it:\n  %s", found->winner,
                  found->watch.data);
    return;
  }
  buffer_put(out, "\n" STYLE_WARNING "No bot found a way to win" STYLE_END);
  if (found->think.games > 0) {
    buffer_printf(out, ", not even think in %" PRIu64 " game%s.", found->think.games,
                  plural(found->think.games));
  } else {
    buffer_put(out, ", and think had no time to finish a game.");
  }
  buffer_put(out, " It may only be hard: `typein sim` with --bot think tries for longer.");
}

static int check_one(Cli *cli, const char *given) {
  Listing listing;
  Findings found = {0};
  size_t tests = 0;
  int status = listed_read(cli, &listing, given);
  bool both = listing.game && cli->options.mods.count > 0;
  if (!status && listing.has_tests) status = run_tests(cli, &listing, &tests);
  if (!status) status = play(cli, &listing, AFTER_OTHERS, &found);
  if (!status && both && (status = play(cli, &listing, BEFORE_OTHERS, &found)))
    cli_fail(cli, status, "that happens only when %s comes before the other mods.", given);
  for (size_t i = 0; i < found.warnings.count; i++)
    console_tell(&cli->console, EVENT_WARNING, "%s: %s", given, found.warnings.items[i]);
  if (!status && found.untranslated.count > 0) tell_untranslated(cli, given, &found.untranslated);

  Buffer verdict = {0};
  buffer_printf(&verdict, "%s: %s" STYLE_END ".", given,
                status ? STYLE_DANGER "failed" : STYLE_GOOD "ok");
  if (!status && tests) buffer_printf(&verdict, " %zu test%s passed.", tests, plural(tests));
  if (!status) put_findings(&verdict, &found, both);
  if (!status && !cli->options.given[FLAG_CLASSIC]) put_win(&verdict, &found);
  screen_put(&cli->console.out, verdict.data, LAYOUT_PROSE);
  if (!status) tell_files(cli, &listing);
  buffer_free(&verdict);
  buffer_free(&found.watch);
  strings_free(&found.warnings);
  strings_free(&found.untranslated);
  listing_free(&listing);
  return status;
}

static int sort_arguments(Cli *cli, Strings *scripts, Strings *bots) {
  const Options *options = &cli->options;
  for (size_t i = 0; i < cli->argument_count; i++) {
    const char *given = cli->arguments[i];
    if (bot_file_is(cli, given)) {
      strings_adopt(bots, places_resolve(&cli->player.places, given));
    } else {
      strings_add(scripts, given);
    }
  }
  int status = 0;
  for (size_t i = 0; !status && i < options->bots.count; i++)
    status = bots_add(cli, bots, options->bots.items[i], bots_is_folder(options->bots.items[i]));
  if (status || !options->effort || (scripts->count > 0 && !options->given[FLAG_CLASSIC]))
    return status;
  return cli_fail(
      cli, EXIT_USAGE,
      "--effort is how hard `think` looks for a way to win a game or a mod. Leave it out.");
}

static int check_all(Cli *cli, const Strings *scripts, const Strings *bots) {
  int worst = EXIT_PLAYED;
  Strings sound = {0}; // a bot is not to blame for the others
  for (size_t i = 0; i < scripts->count && !signals_interrupted(); i++) {
    int status = check_one(cli, scripts->items[i]);
    if (!status) strings_add(&sound, scripts->items[i]);
    if (status > worst) worst = status;
  }
  bool playable = sound.count > 0 || scripts->count == 0;
  for (size_t i = 0; playable && i < bots->count && !signals_interrupted(); i++) {
    int status = bot_file_check(cli, bots->items[i], &sound);
    if (status > worst) worst = status;
  }
  strings_free(&sound);
  return worst;
}

int cli_check(Cli *cli) {
  Strings scripts = {0}, bots = {0};
  cli->player.host->progress = NULL;
  int status = sort_arguments(cli, &scripts, &bots);
  if (!status) status = check_all(cli, &scripts, &bots);
  strings_free(&scripts);
  strings_free(&bots);
  return status;
}
