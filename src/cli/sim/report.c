#include "cli/sim/report.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "cli/sim/chart.h"
#include "core/text.h"

#define ROW(label) "\n" STYLE_STRONG label STYLE_END

enum { MOST_REASONS_SHOWN = 12 };

static double percent(uint64_t part, uint64_t whole) {
  return whole ? 100.0 * (double)part / (double)whole : 0;
}

static void put_heading(Buffer *out, const Study *study, const Trial *trial) {
  const Setup *setup = &trial->setup;
  buffer_printf(out, STYLE_STRONG "%s", setup->game.given);
  for (size_t i = 0; i < setup->mod_count; i++)
    buffer_printf(out, " --mod %s", setup->mods[i].given);
  for (size_t i = 0; i + study->sweeping < setup->words.count; i++)
    buffer_printf(out, " %s", setup->words.items[i]);
  buffer_printf(out, STYLE_END ": %s game%s%s by %s, from seed %" PRIu64,
                figure((double)trial->tally.games).text, trial->tally.games == 1 ? "" : "s",
                study->sweeping ? " each" : "", trial->bot ? trial->bot : "nobody",
                study->first_seed);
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
  buffer_printf(out, ROW("Length") "  %s questions on average, %s at most",
                figure((double)tally->questions / (double)tally->games).text,
                figure((double)tally->longest).text);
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
}

static void put_failures(Buffer *out, const Cli *cli, const Trial *trial) {
  uint64_t errors = trial->tally.outcomes[OUTCOME_ERROR];
  if (errors == 0) return;
  buffer_printf(out,
                "\n" STYLE_DANGER "%s game%s failed" STYLE_END
                ", and the figures leave %s out. To watch:",
                figure((double)errors).text, errors == 1 ? "" : "s", errors == 1 ? "it" : "them");
  for (size_t i = 0; i < errors && i < TALLY_FAILED_SEEDS; i++)
    put_command(out, cli, trial, trial->tally.failed_seeds[i]);
}

static void put_trial(Buffer *out, const Cli *cli, const Study *study, const Trial *trial,
                      size_t width) {
  const Tally *tally = &trial->tally;
  put_heading(out, study, trial);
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
  enum { ENOUGH_GAMES = 30 }; // for the normal approximation behind the interval
  Interval interval = mean_interval(change);
  double figures[] = {scale * mean_value(change), scale * interval.low, scale * interval.high};
  const char *const after[] = {unit, " to ", "): "};
  for (size_t i = 0; i < 3; i++) {
    buffer_printf(out, "%s%s%s%s", i == 1 ? " (95% interval: " : "", figures[i] > 0 ? "+" : "",
                  figure(figures[i]).text, after[i]);
  }
  buffer_put(out, change->count < ENOUGH_GAMES ? "too few games to tell"
                  : interval.low > 0           ? "higher"
                  : interval.high < 0          ? "lower"
                                               : "no clear difference");
}

static void put_comparison(Buffer *out, const Cli *cli, const Study *study) {
  buffer_put(out, "\n\n");
  put_trial(out, cli, study, &study->trials[1], 0);
  if (study->difference.wins.count == 0) return;
  buffer_printf(out, "\n\nWhat %s changes, on the same seeds:" ROW("Won") "     ",
                study->trials[1].label);
  put_change(out, &study->difference.wins, 100, " points");
  bool logarithmic =
      tally_spans_decades(&study->trials[0].tally) || tally_spans_decades(&study->trials[1].tally);
  buffer_put(out, ROW("Score") "   ");
  put_change(out, logarithmic ? &study->difference.log_score : &study->difference.score, 1,
             logarithmic ? " in log10" : "");
}

// The bars show the win rate, or the median score where every value wins as often.
static void put_sweep(Buffer *out, const Cli *cli, const Study *study, size_t width) {
  int label_width = 0, score_width = (int)strlen("median");
  double top_median = 0;
  bool wins_differ = false;
  for (size_t i = 0; i < study->count; i++) {
    const Tally *tally = &study->trials[i].tally;
    label_width = (int)fmax(label_width, (double)strlen(study->trials[i].label));
    score_width = (int)fmax(score_width, (double)strlen(figure(tally_quantile(tally, 0.5)).text));
    top_median = fmax(top_median, tally_quantile(tally, 0.5));
    wins_differ |=
        tally->score.count > 0 && tally_win_rate(tally) != tally_win_rate(&study->trials[0].tally);
  }
  put_heading(out, study, &study->trials[0]);
  buffer_printf(out, "\n%*s     won  95%% interval  %*s", label_width, "", score_width, "median");
  if (width) buffer_put(out, wins_differ ? "  won" : "  median");
  for (size_t i = 0; i < study->count && study->trials[i].tally.games > 0; i++) {
    const Tally *tally = &study->trials[i].tally;
    Interval interval = tally_win_interval(tally);
    double median = tally_quantile(tally, 0.5);
    buffer_printf(out, "\n%-*s  %5.1f%%  %5.1f..%-5.1f  %*s", label_width, study->trials[i].label,
                  100 * tally_win_rate(tally), 100 * interval.low, 100 * interval.high, score_width,
                  figure(median).text);
    chart_bar(out,
              wins_differ      ? tally_win_rate(tally)
              : top_median > 0 ? median / top_median
                               : 0,
              width);
  }
  for (size_t i = 0; i < study->count; i++) put_failures(out, cli, &study->trials[i]);
}

void report_text(Buffer *out, const Cli *cli, const Study *study, size_t width, bool charts) {
  if (study->sweeping) {
    put_sweep(out, cli, study, charts ? width : 0);
  } else {
    put_trial(out, cli, study, &study->trials[0], charts ? width : 0);
  }
  if (study->comparing) put_comparison(out, cli, study);
  if (study->cut_short)
    buffer_printf(out, "\n" STYLE_WARNING "Stopped early: %s." STYLE_END, study->cut_short);
}
