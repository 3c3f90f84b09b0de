#include "cli/sim/tables.h"

#include <math.h>
#include <stdlib.h>

#include "cli/sim/chart.h"
#include "core/memory.h"
#include "core/text.h"
#include "player/sim/ranking.h"

#define SOLVER_MARK " *"
#define SOLVER_NOTE "\n* calls the solver"

enum { GAP = 2 };

// Cells, row by row. A column is set to the right unless `left` has its bit.
typedef struct {
  size_t columns;
  unsigned left;
  Strings cells;
} Table;

#define CELL(table, ...) strings_adopt(&(table)->cells, string_printf(__VA_ARGS__))

void table_put_name(Buffer *out, const char *name) {
  size_t start = out->length;
  text_clean(out, name, strlen(name), false);
  for (size_t i = start; i < out->length; i++) {
    if (out->data[i] == '\n') out->data[i] = '?';
  }
}

static void add_name(Table *table, const char *name, bool solves) {
  Buffer cell = {0};
  table_put_name(&cell, name);
  buffer_put(&cell, solves ? SOLVER_MARK : "");
  strings_adopt(&table->cells, buffer_take(&cell));
}

static size_t width_of(const char *text) {
  return text_columns(text, strlen(text));
}

static size_t column_width(const Table *table, size_t column) {
  size_t widest = 0;
  for (size_t i = column; i < table->cells.count; i += table->columns) {
    if (width_of(table->cells.items[i]) > widest) widest = width_of(table->cells.items[i]);
  }
  return widest;
}

// The first column, and those from `from` to before `to`.
static void put_band(Buffer *out, const Table *table, const size_t *widths, size_t from,
                     size_t to) {
  for (size_t row = 0; row < table->cells.count; row += table->columns) {
    buffer_char(out, '\n');
    for (size_t column = 0; column < to; column = column ? column + 1 : from) {
      const char *cell = table->cells.items[row + column];
      int spare = (int)(widths[column] - width_of(cell));
      bool left = column < 16 && table->left >> column & 1U;
      buffer_printf(out, "%*s%s%*s", (column ? GAP : 0) + (left ? 0 : spare), "", cell,
                    left && column + 1 < to ? spare : 0, "");
    }
  }
}

// Columns that don't fit in `width` go below. It frees the table.
static void put_table(Buffer *out, Table *table, size_t width) {
  size_t *widths = memory_zeroed(table->columns, sizeof *widths);
  for (size_t i = 0; i < table->columns; i++) widths[i] = column_width(table, i);
  for (size_t from = 1, to = 1; from < table->columns; from = to) {
    size_t used = widths[0];
    while (to < table->columns && (to == from || used + GAP + widths[to] <= width))
      used += GAP + widths[to++];
    if (from > 1) buffer_char(out, '\n');
    put_band(out, table, widths, from, to);
  }
  free(widths);
  strings_free(&table->cells);
}

// The bars show the win rate, or the median score where every value wins as often.
void table_sweep(Buffer *out, const Study *study, size_t width) {
  int label_width = 0, score_width = (int)strlen("median");
  double top_median = 0, least_won = 1, most_won = 0;
  for (size_t i = 0; i < study->count; i++) {
    const Tally *tally = &study->trials[i].tally;
    label_width = (int)fmax(label_width, (double)strlen(study->trials[i].label));
    if (tally->score.count == 0) continue;
    score_width = (int)fmax(score_width, (double)strlen(figure(tally_quantile(tally, 0.5)).text));
    top_median = fmax(top_median, tally_quantile(tally, 0.5));
    least_won = fmin(least_won, tally_win_rate(tally));
    most_won = fmax(most_won, tally_win_rate(tally));
  }
  bool wins_differ = most_won > least_won;
  buffer_printf(out, "\n%*s     won  95%% interval  %*s", label_width, "", score_width, "median");
  if (width) buffer_put(out, wins_differ ? "  won" : "  median");
  for (size_t i = 0; i < study->count; i++) {
    const Tally *tally = &study->trials[i].tally;
    if (tally->games == 0) continue;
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
}

static size_t grid_columns(const Study *study) {
  return study->contest ? study->heat_size : study->sweeps[1].count;
}

static bool column_solves(const Study *study, size_t column) {
  bool solves = false;
  for (size_t i = column; study->contest && i < study->count; i += grid_columns(study))
    solves |= study->trials[i].solves;
  return solves;
}

static void add_figure(Table *table, const Study *study, const Tally *tally, bool score) {
  if (tally->first_error && (study->contest || tally->score.count == 0)) {
    CELL(table, "failed");
  } else if (tally->games == 0) {
    CELL(table, "-");
  } else if (score) {
    CELL(table, "%s", figure(tally_quantile(tally, 0.5)).text);
  } else {
    CELL(table, "%.1f%%", 100 * tally_win_rate(tally));
  }
}

static void put_grid(Buffer *out, const Study *study, bool scores, size_t width) {
  size_t columns = grid_columns(study);
  Table table = {columns + 1, .left = 1};
  CELL(&table, STYLE_STRONG "%s" STYLE_END, scores ? "Median" : "Won");
  for (size_t i = 0; i < columns; i++) {
    add_name(&table, study->contest ? study->trials[i].bot : study->sweeps[1].items[i],
             column_solves(study, i));
  }
  for (size_t row = 0; row < study->sweeps[0].count; row++) {
    add_name(&table, study->sweeps[0].items[row], false);
    for (size_t i = 0; i < columns; i++)
      add_figure(&table, study, &study->trials[row * columns + i].tally, scores);
  }
  buffer_char(out, '\n');
  put_table(out, &table, width);
}

void table_grid(Buffer *out, const Study *study, size_t width) {
  double reach = 0;
  bool solves = false, gaps = false;
  for (const Trial *trial = study->trials; trial < study->trials + study->count; trial++) {
    Interval interval = tally_win_interval(&trial->tally);
    double rate = tally_win_rate(&trial->tally);
    solves |= study->contest && trial->solves;
    gaps |= trial->tally.games == 0;
    if (trial->tally.score.count > 0 && !(study->contest && trial_error(trial)))
      reach = fmax(reach, fmax(rate - interval.low, interval.high - rate));
  }
  put_grid(out, study, false, width);
  put_grid(out, study, true, width);
  buffer_printf(out, "\n\nNo win rate's 95%% interval reaches more than %.1f points from it.",
                ceil(1000 * reach) / 10);
  if (gaps) buffer_put(out, "\n- was not played");
  if (solves) buffer_put(out, SOLVER_NOTE);
}

// Whether it clearly beats all that share the place which starts at `at`.
static bool beats_place(const Ranking *ranking, const Standing *standing, size_t at, size_t *next) {
  bool all = true;
  for (*next = at; *next < ranking->placed && ranking->items[*next].place == at + 1; ++*next)
    all &= ranking_beats(ranking, standing, &ranking->items[*next]);
  return all;
}

// As in "2, 4-7".
static char *beaten_places(const Ranking *ranking, const Standing *standing) {
  Buffer text = {0};
  size_t run = 0, run_ends_at = 0;
  for (size_t at = 0, next; at < ranking->placed; at = next) {
    run = beats_place(ranking, standing, at, &next) ? run + 1 : 0;
    if (run > 1) buffer_cut(&text, run_ends_at);
    if (run > 0) buffer_printf(&text, "%s%zu", run > 1 ? "-" : text.length ? ", " : "", at + 1);
    if (run == 1) run_ends_at = text.length;
  }
  if (text.length == 0) buffer_put(&text, "none");
  return buffer_take(&text);
}

void table_ranking(Buffer *out, const Study *study) {
  Ranking ranking = ranking_of(study, study->trials);
  const char *const headings[] = {
      "",     "bot", "won", "95% interval", ranking.logarithmic ? "log10" : "score", "95% interval",
      "beats"};
  Table table = {COUNT_OF(headings), .left = 1U << 1 | 1U << 6};
  bool solves = false;
  for (size_t i = 0; i < table.columns; i++) CELL(&table, "%s", headings[i]);
  for (const Standing *at = ranking.items; at < ranking.items + ranking.placed; at++) {
    Interval won = tally_win_interval(&at->trial->tally), score = mean_interval(at->score);
    CELL(&table, "%zu", at->place);
    add_name(&table, at->trial->bot, at->trial->solves);
    CELL(&table, "%.1f%%", 100 * tally_win_rate(&at->trial->tally));
    CELL(&table, "%.1f..%.1f", 100 * won.low, 100 * won.high);
    CELL(&table, "%s", figure(mean_value(at->score)).text);
    if (at->score->count < ENOUGH_GAMES) {
      CELL(&table, "too few");
    } else {
      CELL(&table, "%s..%s", figure(score.low).text, figure(score.high).text);
    }
    strings_adopt(&table.cells, beaten_places(&ranking, at));
    solves |= at->trial->solves;
  }
  if (ranking.placed > 0) {
    buffer_char(out, '\n');
    put_table(out, &table, SIZE_MAX);
    if (solves) buffer_put(out, SOLVER_NOTE);
  }
  if (ranking.placed > 1) {
    buffer_printf(out,
                  "\n\nThe order is by games won, and then by the mean of the score%s. A bot beats "
                  "the places that it leads, seed by seed, by more than chance would explain (at "
                  "95%%). Any other lead may be luck.",
                  ranking.logarithmic ? "'s log10" : "");
  }
  strings_free(&table.cells);
  free(ranking.items);
}
