// typein check: runs the tests of each mod or game, and then has bots play it.
#include <inttypes.h>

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
  screen_put(&cli->console.out, verdict.data, LAYOUT_PROSE);
  if (!status) tell_files(cli, &listing);
  buffer_free(&verdict);
  strings_free(&found.warnings);
  strings_free(&found.untranslated);
  listing_free(&listing);
  return status;
}

int cli_check(Cli *cli) {
  int worst = EXIT_PLAYED;
  cli->player.host->progress = NULL;
  for (size_t i = 0; i < cli->argument_count && !signals_interrupted(); i++) {
    int status = check_one(cli, cli->arguments[i]);
    if (status > worst) worst = status;
  }
  return worst;
}
