// typein sim: sets up the trials, plays them, and reports.
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/csv.h"
#include "cli/sim/report.h"
#include "cli/sim/sweep.h"
#include "cli/sim/workers.h"
#include "cli/subcommands.h"
#include "core/memory.h"
#include "core/quote.h"
#include "front/study_json.h"
#include "player/gather.h"
#include "posix/signals.h"

enum { GAMES = 1000, HOPELESS_GAMES = 5, MOST_CORES = 256 };

static const char WORKER_DIED[] = "a worker process died";

typedef struct {
  Cli *cli;
  Study study;
  Csv csv;
  uint64_t played; // in all trials
} Sim;

// Without --bot it is `best`, if the game and its mods turn out to have one.
static int load(Sim *sim, Trial *trial) {
  Journal journal = {0};
  setup_copy(&journal.setup, &trial->setup);
  GameOptions options = {.vm = {gather_bot_name(trial->bot ? trial->bot : "random"),
                                .unheard = true, .effort = (int)sim->cli->options.effort}};
  int status = gather_game(&sim->cli->player, &journal, options, &trial->game);
  if (status || trial->bot) return status;
  trial->bot = memory_string(game_has(trial->game, "best") ? "best" : "random");
  if (!game_has(trial->game, "best")) return 0;
  game_free(trial->game);
  return load(sim, trial);
}

static int add_trial(Sim *sim, const Setup *base, const char *label, const Options *changes) {
  Study *study = &sim->study;
  Trial *trial = &study->trials[study->count++];
  const char *bot =
      changes->given[FLAG_BOT] ? changes->given[FLAG_BOT] : sim->cli->options.given[FLAG_BOT];
  trial->label = memory_string(label);
  trial->bot = bot ? memory_string(bot) : NULL;
  setup_copy(&trial->setup, base);
  Wish wish = {.mods = changes->mods, .words = changes->settings, .bot = changes->given[FLAG_BOT]};
  return gather_changes(&sim->cli->player, &trial->setup, &wish);
}

static int add_rival(Sim *sim, const Setup *base, const char *text) {
  Strings words = {0};
  Options changes = {0};
  Buffer error = {0};
  bool parsed = unquote_words(text, &words, &error) &&
                options_parse(&changes, words.count, words.items, &error);
  const char *stray = changes.names.count > 0 ? changes.names.items[0] : NULL;
  for (Flag flag = 0; flag < FLAG_COUNT; flag++) {
    if (changes.given[flag] && flag != FLAG_MOD && flag != FLAG_BOT) stray = flag_name(flag);
  }
  if (parsed && stray)
    buffer_printf(&error, "--vs takes KEY=VALUE, --mod M and --bot B, not \"%s\".", stray);
  int status = error.length ? cli_fail(sim->cli, EXIT_USAGE, "%s", error.data)
                            : add_trial(sim, base, text, &changes);
  buffer_free(&error);
  options_free(&changes);
  strings_free(&words);
  return status;
}

static int plan(Sim *sim) {
  Cli *cli = sim->cli;
  Study *study = &sim->study;
  Strings values = {0};
  Buffer error = {0};
  Setup base = {0};
  Wish wish = cli_wish(cli, cli->arguments[0]);
  if (study->sweeping) sweep_expand(cli->options.given[FLAG_SWEEP], &values, &error);
  int status = error.length ? cli_fail(cli, EXIT_USAGE, "%s", error.data)
                            : gather_setup(&cli->player, &base, &wish);
  study->trials = memory_zeroed(values.count + 2, sizeof(Trial));
  for (size_t i = 0; !status && i < values.count; i++) {
    status =
        add_trial(sim, &base, values.items[i], &(Options){.settings = {&values.items[i], 1, 1}});
  }
  if (!status && !study->sweeping) status = add_trial(sim, &base, "", &(Options){0});
  if (!status && study->comparing) status = add_rival(sim, &base, cli->options.given[FLAG_VS]);
  setup_free(&base);
  buffer_free(&error);
  strings_free(&values);
  return status;
}

static int start(Sim *sim, Trial *trial) {
  const Study *study = &sim->study;
  int status = load(sim, trial);
  if (status) return status;
  trial->workers = workers_new(trial->game, study->first_seed, study->games, study->jobs);
  if (trial->workers) return 0;
  return cli_fail(sim->cli, EXIT_TROUBLE, "can't start the workers: %s. Try fewer --jobs.",
                  strerror(errno));
}

static void stop(Trial *trial) {
  workers_free(trial->workers);
  trial->workers = NULL;
  game_free(trial->game);
  trial->game = NULL;
}

static bool add_row(FILE *file, const Result *result, const char *label) {
  bool failed = result->outcome == OUTCOME_ERROR;
  Buffer row = {0};
  buffer_printf(&row, "%" PRIu64 ",%s,", result->seed, OUTCOME_NAMES[result->outcome]);
  quote_csv(&row, !failed ? result->reason : result->failure == VM_LIMIT ? "limit" : "script");
  buffer_char(&row, ',');
  if (!failed) value_json(&row, &result->score);
  buffer_printf(&row, ",%" PRIu64 "%s", result->questions, label ? "," : "");
  if (label) quote_csv(&row, label);
  bool written = fprintf(file, "%s\n", row.data) > 0;
  buffer_free(&row);
  return written;
}

// The file is opened at the first result, so that a set-up that can't be played leaves it alone.
static int record(Sim *sim, Trial *trial, const Result *result) {
  Cli *cli = sim->cli;
  const char *path = cli->options.given[FLAG_CSV];
  bool labelled = sim->study.comparing || sim->study.sweeping;
  if (trial->tally.games == 0 && result->failure == VM_REJECTED) {
    return cli_fail(cli, EXIT_USAGE, "%s%s%s", trial->label, *trial->label ? ": " : "",
                    result->reason);
  }
  Buffer error = {0};
  if (path && !sim->csv.file && csv_open(&sim->csv, path, &error))
    fprintf(sim->csv.file, "seed,outcome,reason,score,questions%s\n", labelled ? ",setup" : "");
  int status = error.length ? cli_fail(cli, EXIT_TROUBLE, "%s", error.data) : 0;
  buffer_free(&error);
  if (sim->csv.file && !add_row(sim->csv.file, result, labelled ? trial->label : NULL)) {
    sim->study.cut_short = "the CSV could not be written";
  }
  tally_add(&trial->tally, result);
  if (trial->tally.runaways == HOPELESS_GAMES && trial->tally.games == HOPELESS_GAMES &&
      sim->study.games > HOPELESS_GAMES) {
    sim->study.cut_short = "every game so far ran into a limit";
  }
  return status;
}

// Plays one trial, or two in step, so that their games pair up with nothing stored.
static int play(Sim *sim, Trial *trials, size_t count) {
  Study *study = &sim->study;
  int status = 0;
  for (size_t i = 0; !status && i < count; i++) status = start(sim, &trials[i]);
  for (uint64_t game = 0; !status && !study->cut_short && game < study->games; game++) {
    Result results[2];
    for (size_t i = 0; !study->cut_short && i < count; i++) {
      if (workers_next(trials[i].workers, &results[i])) continue;
      study->cut_short = signals_interrupted() ? "interrupted" : WORKER_DIED;
    }
    if (study->cut_short) break;
    for (size_t i = 0; !status && i < count; i++) status = record(sim, &trials[i], &results[i]);
    if (count == 2) difference_add(&study->difference, &results[0], &results[1]);
    sim->played += count;
    if (sim->cli->options.console.plain || sim->csv.file == stdout) continue;
    screen_progress(&sim->cli->console.err, "Playing",
                    (double)sim->played / (double)study->games / (double)study->count);
  }
  for (size_t i = 0; i < count; i++) stop(&trials[i]);
  return status;
}

static int report(Sim *sim) {
  Cli *cli = sim->cli;
  Study *study = &sim->study;
  Buffer text = {0};
  for (size_t i = 0; i < study->count; i++) tally_finish(&study->trials[i].tally);
  if (cli->options.console.json) {
    study_json(&text, study);
    cli_put_json(&text);
  } else if (sim->csv.file != stdout) {
    report_text(&text, cli, study, screen_width(&cli->console.out), !cli->options.console.plain);
    screen_put(&cli->console.out, buffer_text(&text), LAYOUT_PROSE);
  }
  buffer_free(&text);
  for (size_t i = 0; i < study->count; i++) {
    const Tally *tally = &study->trials[i].tally;
    if (!tally->first_error) continue;
    screen_printf(&cli->console.err, "typein: with seed %" PRIu64 ": %s", tally->failed_seeds[0],
                  tally->first_error);
    return EXIT_TROUBLE;
  }
  if (study->cut_short != WORKER_DIED) return EXIT_PLAYED;
  screen_printf(&cli->console.err, "typein: %s, so the results are not whole.", WORKER_DIED);
  return EXIT_TROUBLE;
}

static int conduct(Sim *sim) {
  Cli *cli = sim->cli;
  Study *study = &sim->study;
  const char *csv = cli->options.given[FLAG_CSV];
  if (study->comparing && study->sweeping)
    return cli_fail(cli, EXIT_USAGE, "use --vs or --sweep, not both.");
  if (csv && strcmp(csv, "-") == 0 && cli->options.console.json) {
    return cli_fail(cli, EXIT_USAGE,
                    "--json and --csv - both want the standard output: give --csv a file.");
  }
  int status = plan(sim);
  bool thinks = false;
  for (size_t i = 0; i < study->count; i++) thinks |= cli_bot_thinks(study->trials[i].bot);
  if (!status && cli->options.effort && !thinks)
    status = cli_fail(cli, EXIT_USAGE, CLI_IDLE_EFFORT);
  size_t together = study->comparing ? 2 : 1;
  for (size_t i = 0; !status && !study->cut_short && i < study->count; i += together) {
    status = play(sim, &study->trials[i], together);
  }
  screen_progress(&cli->console.err, "", 1);
  // A sweep that runs into an impossible value still shows those before it.
  bool partial = study->sweeping && study->count > 0 && study->trials[0].tally.games > 0;
  if (!status) {
    status = report(sim);
  } else if (partial && !cli->options.console.json) {
    report(sim);
  }
  if (sim->csv.file && !csv_close(&sim->csv))
    status = cli_fail(cli, EXIT_TROUBLE, "can't write %s: %s.", csv, strerror(errno));
  return status;
}

int cli_sim(Cli *cli) {
  const Options *options = &cli->options;
  cli->player.host->progress = NULL; // the simulation has a bar of its own
  long cores = sysconf(_SC_NPROCESSORS_ONLN);
  Sim sim = {cli, .study = {.first_seed = options->given[FLAG_SEED] ? options->seed : 1,
                            .games = options->games ? options->games : GAMES,
                            .jobs = options->jobs        ? options->jobs
                                    : cores < 1          ? 1
                                    : cores > MOST_CORES ? MOST_CORES
                                                         : (uint64_t)cores,
                            .comparing = options->given[FLAG_VS],
                            .sweeping = options->given[FLAG_SWEEP]}};
  int status = conduct(&sim);
  for (size_t i = 0; i < sim.study.count; i++) {
    Trial *trial = &sim.study.trials[i];
    tally_free(&trial->tally);
    setup_free(&trial->setup);
    free(trial->label);
    free(trial->bot);
  }
  free(sim.study.trials);
  return status;
}
