#include "cli/sim/report.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/sim/chart.h"
#include "cli/sim/tables.h"
#include "core/text.h"

#define ROW(label) "\n" STYLE_STRONG label STYLE_END

enum { MOST_REASONS_SHOWN = 12 };

static double percent(uint64_t part, uint64_t whole) {
  return whole ? 100.0 * (double)part / (double)whole : 0;
}

static const char *plural(uint64_t count) {
  return count == 1 ? "" : "s";
}

static void put_heading(Buffer *out, const Cli *cli, const Study *study, const Trial *trial) {
  const Setup *setup = &trial->setup;
  buffer_printf(out, STYLE_STRONG "%s", setup->game.given);
  for (size_t i = 0; i < setup->mod_count; i++)
    buffer_printf(out, " --mod %s", setup->mods[i].given);
  for (size_t i = 0; i < setup->words.count; i++) {
    const char *word = setup->words.items[i];
    if (!strings_has(&study->sweeps[0], word) && !strings_has(&study->sweeps[1], word))
      buffer_printf(out, " %s", word);
  }
  uint64_t games = study_games(study),
           effort = study->comparing ? (uint64_t)trial->effort : cli->options.effort;
  buffer_printf(out, STYLE_END ": %s game%s%s by ", figure((double)games).text, plural(games),
                study->sweeps[0].count > 0 || study->contest ? " each" : "");
  if (study->contest) buffer_printf(out, "%zu bot%s", study->heat_size, plural(study->heat_size));
  if (!study->contest) table_put_name(out, trial->bot ? trial->bot : "nobody");
  if (effort && (study->contest || cli_bot_thinks(trial->bot)))
    buffer_printf(out, " at effort %" PRIu64, effort);
  buffer_printf(out, ", from seed %" PRIu64, study->first_seed);
}

static void put_outcomes(Buffer *out, const Tally *tally) {
  uint64_t ended = tally->score.count;
  Interval interval = tally_win_interval(tally);
  buffer_printf(out, ROW("Won") "     %.1f%% (95%% interval: %.1f%% to %.1f%%)",
                100 * tally_win_rate(tally), 100 * interval.low, 100 * interval.high);
  if (tally->outcomes[OUTCOME_DRAW])
    buffer_printf(out, ", and drew %.1f%%", percent(tally->outcomes[OUTCOME_DRAW], ended));
  buffer_put(out, ROW("Ended") "   ");
  for (size_t i = 0; i < tally->reason_count && i < MOST_REASONS_SHOWN; i++) {
    buffer_printf(out, "%s%s %.1f%%", i ? ", " : "", tally->reasons[i].name,
                  percent(tally->reasons[i].count, ended));
  }
  if (tally->reason_count > MOST_REASONS_SHOWN) buffer_put(out, ", and in other ways");
  buffer_printf(out, ROW("Length") "  %s question%s on average, %s at most",
                figure((double)tally->questions / (double)tally->games).text,
                tally->questions == tally->games ? "" : "s", figure((double)tally->longest).text);
}

static void put_scores(Buffer *out, const Tally *tally) {
  buffer_printf(out, ROW("Score") "   mean %s, median %s", figure(mean_value(&tally->score)).text,
                figure(tally_quantile(tally, 0.5)).text);
  if (tally_spans_decades(tally))
    buffer_printf(out, ", mean log10 %.2f", mean_value(&tally->log_score));
  buffer_printf(out, "\n        half from %s to %s, nine in ten from %s to %s",
                figure(tally_quantile(tally, 0.25)).text, figure(tally_quantile(tally, 0.75)).text,
                figure(tally_quantile(tally, 0.05)).text, figure(tally_quantile(tally, 0.95)).text);
  if (tally->sampled < tally->score.count) {
    buffer_printf(
        out,
        "\n        Quantiles and the histogram are approximate: they are of the first %s games.",
        figure((double)tally->sampled).text);
  }
}

static void put_command(Buffer *out, const Cli *cli, const Trial *trial, uint64_t seed) {
  buffer_put(out, "\n  ");
  cli_put_play(cli, out, &trial->setup, &trial->setup.words, seed, trial->bot);
  cli_put_effort(out, trial->bot, trial->effort);
}

static void put_failures(Buffer *out, const Cli *cli, const Trial *trial) {
  uint64_t errors = trial->tally.outcomes[OUTCOME_ERROR];
  if (errors == 0) return;
  buffer_printf(out,
                "\n" STYLE_DANGER "%s game%s failed" STYLE_END
                ", and the figures leave %s out. To watch:",
                figure((double)errors).text, plural(errors), errors == 1 ? "it" : "them");
  for (size_t i = 0; i < errors && i < TALLY_FAILED_SEEDS; i++)
    put_command(out, cli, trial, trial->tally.failed_seeds[i]);
}

static void put_trial(Buffer *out, const Cli *cli, const Study *study, const Trial *trial,
                      size_t width) {
  const Tally *tally = &trial->tally;
  put_heading(out, cli, study, trial);
  if (tally->score.count > 0) {
    put_outcomes(out, tally);
    put_scores(out, tally);
  }
  if (tally->score.count > 0 && !study->comparing) {
    chart_histogram(out, tally, width);
    buffer_printf(out, "\n\nTo watch the best (%s) and the worst (%s):", figure(tally->best).text,
                  figure(tally->worst).text);
    put_command(out, cli, trial, tally->best_seed);
    put_command(out, cli, trial, tally->worst_seed);
  }
  put_failures(out, cli, trial);
}

static void put_change(Buffer *out, const Mean *change, double scale, const char *unit) {
  Interval interval = mean_interval(change);
  double figures[] = {scale * mean_value(change), scale * interval.low, scale * interval.high};
  const char *const after[] = {unit, " to ", "): "};
  if (change->count < ENOUGH_GAMES) {
    buffer_printf(out, "%s%s%s: too few games to tell", figures[0] > 0 ? "+" : "",
                  figure(figures[0]).text, unit);
    return;
  }
  for (size_t i = 0; i < 3; i++) {
    buffer_printf(out, "%s%s%s%s", i == 1 ? " (95% interval: " : "", figures[i] > 0 ? "+" : "",
                  figure(figures[i]).text, after[i]);
  }
  buffer_put(out, mean_sign(change) > 0   ? "higher"
                  : mean_sign(change) < 0 ? "lower"
                                          : "no clear difference");
}

static void put_comparison(Buffer *out, const Cli *cli, const Study *study) {
  buffer_put(out, "\n\n");
  put_trial(out, cli, study, &study->trials[1], 0);
  const Difference *difference = study->trials[1].against;
  if (!difference || difference->wins.count == 0) return;
  buffer_printf(out, "\n\nWhat %s changes, on the same seeds:" ROW("Won") "     ",
                study->trials[1].label);
  put_change(out, &difference->wins, 100, " points");
  bool logarithmic =
      tally_spans_decades(&study->trials[0].tally) || tally_spans_decades(&study->trials[1].tally);
  buffer_put(out, ROW("Score") "   ");
  put_change(out, logarithmic ? &difference->log_score : &difference->score, 1,
             logarithmic ? " in log10" : "");
}

static void put_unplaced(Buffer *out, const Cli *cli, const Trial *trial) {
  const Tally *tally = &trial->tally;
  buffer_put(out, "\n" STYLE_DANGER);
  table_put_name(out, trial->bot);
  buffer_printf(out, STYLE_END "%s%s ", *trial->label ? " with " : "", trial->label);
  if (trial->trouble) {
    buffer_put(out, "could not begin");
  } else if (trial->out) {
    buffer_printf(out, "was stopped in game %s", figure((double)tally->games).text);
  } else {
    buffer_printf(out, "failed in %s of %s game%s, and won %s",
                  figure((double)tally->outcomes[OUTCOME_ERROR]).text,
                  figure((double)tally->games).text, plural(tally->games),
                  figure((double)tally->outcomes[OUTCOME_WIN]).text);
  }
  const char *error = trial_error(trial);
  char *first_line = string_printf("%.*s", (int)strcspn(error, "\n"), error);
  buffer_put(out, ":\n  ");
  table_put_name(out, first_line);
  free(first_line);
  if (!trial->trouble) put_command(out, cli, trial, tally->failed_seeds[0]);
}

// In a sweep, a bot is named at the first value where it fails.
static void put_all_unplaced(Buffer *out, const Cli *cli, const Study *study) {
  bool any = false;
  for (size_t seat = 0; seat < study->heat_size; seat++) {
    for (size_t first = 0; first < study->count; first += study->heat_size) {
      const Trial *heat = &study->trials[first];
      if (!trial_error(&heat[seat]) || study_is_void(study, heat)) continue;
      if (!any) buffer_put(out, "\n" ROW("Not ranked"));
      any = true;
      put_unplaced(out, cli, &heat[seat]);
      break;
    }
  }
}

void report_remarks(Buffer *out, const Cli *cli, const Study *study) {
  uint64_t games = study_games(study);
  if (study->contest) put_all_unplaced(out, cli, study);
  bool guesses = false;
  for (size_t i = 0; i < study->count; i++) guesses |= study->trials[i].guesses;
  if (guesses) {
    buffer_put(out, "\n\n`think` could only guess at a question with no bounds, so its figures say "
                    "little. Give that question `min` and `max`, `choices` or `legal`.");
  }
  if (study->timed && games > 0 && games < study->games) {
    buffer_printf(out, "\n\n%sTo repeat this run, add --games %" PRIu64 ".",
                  study->cut_short ? "" : "`think` had about a minute. ", games);
  }
}

void report_text(Buffer *out, const Cli *cli, const Study *study, size_t width, bool charts) {
  bool sweeping = study->sweeps[0].count > 0;
  if (!sweeping && !study->contest) {
    put_trial(out, cli, study, study->trials, charts ? width : 0);
    if (study->comparing) put_comparison(out, cli, study);
  } else {
    put_heading(out, cli, study, study->trials);
    if (!sweeping) {
      table_ranking(out, study);
    } else if (study->contest || study->sweeps[1].count > 0) {
      table_grid(out, study, width);
    } else {
      table_sweep(out, study, charts ? width : 0);
    }
    for (size_t i = 0; !study->contest && i < study->count; i++)
      put_failures(out, cli, &study->trials[i]);
  }
  if (study->cut_short)
    buffer_printf(out, "\n" STYLE_WARNING "Stopped early: %s." STYLE_END, study->cut_short);
  report_remarks(out, cli, study);
}
