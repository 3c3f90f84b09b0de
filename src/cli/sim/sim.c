// typein sim: plays the trials of a study, and reports.
#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/csv.h"
#include "cli/sim/cast.h"
#include "cli/sim/plan.h"
#include "cli/sim/report.h"
#include "cli/sim/rows.h"
#include "cli/sim/workers.h"
#include "cli/subcommands.h"
#include "core/memory.h"
#include "front/study_json.h"
#include "posix/signals.h"

enum { HOPELESS_GAMES = 5, MOST_CORES = 256, TIMED_SECONDS = 60 };

static const char WORKER_DIED[] = "a worker process died";

typedef struct {
  Cli *cli;
  Study study;
  Cast cast;
  Csv csv;
  bool rows_only; // they have the standard output
  double began;
  // A pass is so many trials, which all play one seed before any plays the next.
  Trial *pass;
  size_t pass_size;
} Sim;

static size_t count_jobs(const Options *options) {
  long cores = options->jobs ? (long)options->jobs : sysconf(_SC_NPROCESSORS_ONLN);
  return cores < 1 ? 1 : cores > MOST_CORES ? MOST_CORES : (size_t)cores;
}

static void play_one(void *self, uint64_t number, Result *result) {
  Sim *sim = self;
  cast_play(&sim->cast, &sim->pass[number % sim->pass_size],
            sim->study.first_seed + number / sim->pass_size, result);
}

static void show_progress(Sim *sim, double games) {
  const Study *study = &sim->study;
  if (sim->cli->options.console.plain || sim->rows_only) return;
  double done =
      ((double)(sim->pass - study->trials) + games / (double)study->games) / (double)study->count;
  if (study->timed) done = fmax(done, (seconds_now() - sim->began) / TIMED_SECONDS);
  screen_progress(&sim->cli->console.err, "Playing", fmin(done, 0.99));
}

static int tell_trouble(Sim *sim, const Trial *trial) {
  bool labelled = *trial->label && trial->rejected;
  return cli_fail(sim->cli, trial->rejected ? EXIT_USAGE : EXIT_TROUBLE, "%s%s%s",
                  labelled ? trial->label : "", labelled ? ": " : "", trial->trouble);
}

// With --vs there is nothing to compare once either side can't be played.
static int need_both_sides(Sim *sim) {
  for (size_t i = 0; sim->study.comparing && i < sim->study.count; i++) {
    if (sim->study.trials[i].trouble) return tell_trouble(sim, &sim->study.trials[i]);
  }
  return 0;
}

// The file is opened at the first row, so that a set-up that can't be played leaves it alone.
static int add_row(Sim *sim, const Trial *trial, const Result *result) {
  const char *path = sim->cli->options.given[FLAG_CSV];
  Buffer error = {0};
  if (path && !sim->csv.file && csv_open(&sim->csv, path, &error))
    rows_begin(sim->csv.file, &sim->study);
  if (sim->csv.file && !rows_add(sim->csv.file, &sim->study, trial, result))
    sim->study.cut_short = "the CSV could not be written";
  int status = error.length ? cli_fail(sim->cli, EXIT_TROUBLE, "%s", error.data) : 0;
  buffer_free(&error);
  return status;
}

// If no bot is left the fault is the set-up's, even for those that had troubles of their own.
static void take_rejections(const Study *study, Trial *heat, const Result *results) {
  const char *reason = NULL;
  bool anyone = false;
  for (size_t i = 0; i < study->heat_size; i++) {
    if (!heat[i].out && heat[i].tally.games == 0 && results[i].failure == VM_REJECTED)
      trial_give_up(&heat[i], reason = results[i].reason, true);
    anyone |= !heat[i].trouble;
  }
  for (size_t i = 0; reason && !anyone && study->contest && i < study->heat_size; i++)
    trial_give_up(&heat[i], reason, true);
}

static int record(Sim *sim, Trial *heat, const Result *results) {
  Study *study = &sim->study;
  take_rejections(study, heat, results);
  int status = need_both_sides(sim);
  if (!status) study_add(study, heat, results);
  for (size_t i = 0; !status && i < study->heat_size; i++) {
    if (heat[i].out) continue;
    status = add_row(sim, &heat[i], &results[i]);
    heat[i].out = cast_ends_trial(study, &results[i]);
    const Tally *tally = &heat[i].tally;
    if (tally->runaways == HOPELESS_GAMES && tally->games == HOPELESS_GAMES &&
        study->games > HOPELESS_GAMES) {
      study->cut_short = "every game so far ran into a limit";
    }
  }
  return status;
}

// Fills in one seed's results for the whole pass, unless the study is cut short.
static void gather_seed(Sim *sim, Workers *workers, uint64_t seeds, Result *results,
                        Buffer *reasons) {
  for (size_t i = 0; i < sim->pass_size && !sim->study.cut_short;) {
    WorkersState state = workers_next(workers, &results[i]);
    if (state == WORKERS_READY) {
      buffer_set(&reasons[i], results[i].reason);
      results[i].reason = reasons[i].data;
      i++;
    } else {
      show_progress(sim, (double)seeds * (double)sim->pass_size + (double)i);
      if (state == WORKERS_DIED) sim->study.cut_short = WORKER_DIED;
    }
    if (signals_interrupted()) sim->study.cut_short = "interrupted";
  }
}

static bool goes_on(const Sim *sim, uint64_t seeds) {
  const Study *study = &sim->study;
  bool anyone = false;
  for (size_t i = 0; i < sim->pass_size; i++) anyone |= !sim->pass[i].out;
  if (!anyone || study->cut_short || seeds == study->games) return false;
  if (!study->timed || seeds == 0) return true;
  double spent = seconds_now() - sim->began; // it stops at the seed that ends nearest to the time
  return spent + spent / (double)seeds / 2 < TIMED_SECONDS;
}

static int play_pass(Sim *sim) {
  Study *study = &sim->study;
  size_t size = sim->pass_size;
  uint64_t games = study->games < INT64_MAX / size ? study->games * size : INT64_MAX;
  Workers *workers =
      workers_new((Work){play_one, sim, games, plan_thinks(study)}, count_jobs(&sim->cli->options));
  if (!workers) {
    return cli_fail(sim->cli, EXIT_TROUBLE, "can't start the workers: %s. Try fewer --jobs.",
                    strerror(errno));
  }
  Result *results = memory_zeroed(size, sizeof(Result));
  Buffer *reasons = memory_zeroed(size, sizeof(Buffer));
  int status = 0;
  for (uint64_t seeds = 0; !status && goes_on(sim, seeds); seeds++) {
    gather_seed(sim, workers, seeds, results, reasons);
    if (study->cut_short) break;
    for (size_t i = 0; !status && i < size; i += study->heat_size)
      status = record(sim, &sim->pass[i], &results[i]);
  }
  workers_free(workers);
  for (size_t i = 0; i < size; i++) buffer_free(&reasons[i]);
  free(reasons);
  free(results);
  return status;
}

// Quick bots play a heat at a time, which loads each game once. With `think` a load is as nothing,
// and all heats go in step: every core has work, and whenever it stops the study is whole.
static int play(Sim *sim) {
  Study *study = &sim->study;
  int status = 0;
  sim->began = seconds_now();
  sim->pass_size = plan_thinks(study) ? study->count : study->heat_size;
  for (size_t first = 0; !status && !study->cut_short && first < study->count;
       first += sim->pass_size) {
    sim->pass = &study->trials[first];
    for (size_t i = 0; i < sim->pass_size && !signals_interrupted(); i++)
      cast_admit(&sim->cast, &sim->pass[i]);
    if (signals_interrupted()) study->cut_short = "interrupted";
    status = need_both_sides(sim);
    // Scripts that won't even load at first most likely have a mistake that no other value mends.
    if (!status && first == 0 && study_is_void(study, sim->pass))
      status = tell_trouble(sim, sim->pass);
    if (!status && goes_on(sim, 0)) status = play_pass(sim);
  }
  cast_clear(&sim->cast);
  screen_progress(&sim->cli->console.err, "", 1);
  return status;
}

// Of all that went wrong the first of each kind is told, after the report.
static int tell_failures(Sim *sim) {
  const Study *study = &sim->study;
  Screen *err = &sim->cli->console.err;
  const Trial *void_heat = NULL, *failed = NULL;
  for (size_t i = study->count; i-- > 0;) {
    const Trial *trial = &study->trials[i], *heat = trial - i % study->heat_size;
    if (trial_error(trial)) *(study_is_void(study, heat) ? &void_heat : &failed) = trial;
  }
  if (failed && study->contest) {
    screen_printf(err, "typein: not every bot could be ranked.");
  } else if (failed) {
    screen_printf(err, "typein: with seed %" PRIu64 ": %s", failed->tally.failed_seeds[0],
                  failed->tally.first_error);
  }
  if (study->cut_short == WORKER_DIED)
    screen_printf(err, "typein: %s, so the results are not whole.", WORKER_DIED);
  if (void_heat) screen_printf(err, "typein: %s: %s", void_heat->label, void_heat->trouble);
  if (void_heat && void_heat->rejected) return EXIT_USAGE;
  return void_heat || failed || study->cut_short == WORKER_DIED ? EXIT_TROUBLE : EXIT_PLAYED;
}

static int report(Sim *sim) {
  Cli *cli = sim->cli;
  Study *study = &sim->study;
  if (study_games(study) == 0 && study_is_void(study, study->trials))
    return tell_trouble(sim, study->trials);
  Buffer text = {0};
  study_finish(study);
  if (cli->options.console.json) {
    study_json(&text, study);
    cli_put_json(&text);
  } else if (sim->rows_only) {
    report_remarks(&text, cli, study);
    if (text.length > 0)
      screen_put(&cli->console.err, text.data + strspn(text.data, "\n"), LAYOUT_PROSE);
  } else {
    report_text(&text, cli, study, screen_width(&cli->console.out), !cli->options.console.plain);
    screen_put(&cli->console.out, buffer_text(&text), LAYOUT_PROSE);
  }
  buffer_free(&text);
  return tell_failures(sim);
}

int cli_sim(Cli *cli) {
  const char *csv = cli->options.given[FLAG_CSV];
  Sim sim = {cli, .rows_only = csv && strcmp(csv, "-") == 0};
  if (sim.rows_only && cli->options.console.json) {
    return cli_fail(cli, EXIT_USAGE,
                    "--json and --csv - both want the standard output: give --csv a file.");
  }
  cli->player.host->progress = NULL; // the simulation has a bar of its own
  sim.cast = (Cast){cli->player.host, .study = &sim.study};
  int status = plan_study(cli, &sim.study);
  if (!status) status = play(&sim);
  if (!status) status = report(&sim);
  if (sim.csv.file && !csv_close(&sim.csv))
    status = cli_fail(cli, EXIT_TROUBLE, "can't write %s: %s.", csv, strerror(errno));
  study_free(&sim.study);
  return status;
}
