// typein scores: bests and win rates, for each game and set-up.
#include <stdlib.h>
#include <string.h>

#include "cli/csv.h"
#include "cli/scores/class.h"
#include "cli/subcommands.h"
#include "core/number.h"
#include "core/text.h"
#include "front/json.h"
#include "player/bests.h"
#include "player/sheet.h"
#include "posix/autosave.h"

// What the tables are made from.
typedef struct {
  Cli *cli;
  Record record;   // with its endings in the tables' order
  Autosaves saves; // where one game's scores are asked for, each says how to open it
} Tables;

static void put_json(const Bests *table) {
  char *const *best = table->items[0].field;
  Buffer line = {0};
  buffer_char(&line, '{');
  json_text(&line, "game", best[SCORE_GAME]);
  json_text(&line, "setup", best[SCORE_SETUP]);
  json_text(&line, "scripts", best[SCORE_SCRIPTS]);
  buffer_printf(&line, ",\"games\":%zu,\"wins\":%zu,\"marked\":%zu,\"best\":", table->count,
                table->wins, table->count - table->unmarked);
  number_put_real(&line, strtod(best[SCORE_SCORE], NULL));
  cli_put_json(&line);
}

static void put_best(Screen *screen, const Score *score) {
  Buffer points = {0}, rest = {0};
  score_put_points(&points, score);
  sheet_put_line(&rest, score->field[SCORE_NAME]);
  if (rest.length > 0) buffer_put(&rest, ": ");
  sheet_put_result(&rest, score, true);
  screen_printf(screen, "  %11s  %.10s  %s", points.data, score->field[SCORE_DATE], rest.data);
  buffer_free(&points);
  buffer_free(&rest);
}

// Where a set-up has several tables, a script was edited between them.
static void put_edit(Buffer *out, const Scores *scores, const Bests *table) {
  const Score *own = table->items, *first = own;
  bool several = false;
  for (const Score *score = scores->items; score < scores->items + scores->count; score++) {
    if (strcmp(score->field[SCORE_GAME], own->field[SCORE_GAME]) != 0 ||
        strcmp(score->field[SCORE_SETUP], own->field[SCORE_SETUP]) != 0)
      continue;
    several |= sheet_by_setup(score, own) != 0;
    if (sheet_by_setup(score, own) == 0 && score->line < first->line) first = score;
  }
  const char *date = first->field[SCORE_DATE];
  if (several && strlen(date) >= 16)
    buffer_printf(out, ", with the scripts of %.10s %.5s UTC", date, date + 11);
}

// Of each player in the table, once.
static void put_streaks(Buffer *out, const Tables *tables, const Bests *table) {
  Moment now = tables->cli->player.now();
  for (const Score *score = table->items; score < table->items + table->count; score++) {
    const char *name = score->field[SCORE_NAME];
    const Score *first = table->items;
    while (!record_is_by(first, name)) first++;
    Daily daily = {name, score->field[SCORE_GAME], now.day};
    size_t streak = first == score ? record_streak(&tables->record, daily) : 0;
    if (streak == 0) continue;
    buffer_put(out, "; ");
    sheet_put_line(out, name);
    buffer_printf(out, "%sa streak of %zu day%s", *name ? " has " : "", streak,
                  streak == 1 ? "" : "s");
  }
}

static void put_table(const Tables *tables, const Bests *table) {
  Screen *screen = &tables->cli->console.out;
  Buffer text = {0};
  sheet_put_setup(&text, table->items);
  if (!score_is(table->items, SCORE_SCRIPTS, "-")) put_edit(&text, &tables->record.endings, table);
  buffer_printf(&text, "\n  Won %zu of %zu (%.0f%%)", table->wins, table->count,
                100.0 * (double)table->wins / (double)table->count);
  if (table->unmarked > 0 && table->unmarked < table->count) {
    buffer_printf(&text, "; of the unmarked games, %zu of %zu", table->unmarked_wins,
                  table->unmarked);
  }
  if (*table->items->field[SCORE_DAILY]) put_streaks(&text, tables, table);
  screen_printf(screen, "%s.", text.data);
  for (size_t i = 0; i < table->count; i++) {
    if (!bests_shows(table, i)) continue;
    put_best(screen, &table->items[i]);
    const Autosave *save = autosaves_find(&tables->saves, score_id(&table->items[i]));
    if (!save) continue;
    char *path = autosave_target(save);
    buffer_set(&text, "               " STYLE_FAINT);
    cli_put_resume(&text, path);
    buffer_put(&text, STYLE_END);
    screen_put(screen, text.data, LAYOUT_VERBATIM);
    free(path);
  }
  putchar('\n');
  buffer_free(&text);
}

static void tell_none(Screen *screen, const Scores *scores, const char *game) {
  Strings games = {0};
  Buffer suggestion = {0};
  for (size_t i = 0; i < scores->count; i++)
    strings_add(&games, scores->items[i].field[SCORE_GAME]);
  if (game) text_suggest(&suggestion, game, &games);
  screen_printf(screen, "No scores%s%s yet: they come from games finished on a terminal.%s",
                game ? " for " : "", game ? game : "", buffer_text(&suggestion));
  buffer_free(&suggestion);
  strings_free(&games);
}

static void put_tables(Tables *tables, const char *game) {
  Console *console = &tables->cli->console;
  const Scores *scores = &tables->record.endings;
  size_t shown = 0, marked = 0;
  if (game && console->out.terminal && !console->json) autosaves_list(&tables->saves);
  for (size_t start = 0; start < scores->count;) {
    Bests table = bests_at(scores, start);
    start += table.count;
    if (game && !text_same(game, table.items[0].field[SCORE_GAME])) continue;
    shown++;
    marked += table.count - table.unmarked;
    if (console->json) {
      put_json(&table);
    } else {
      put_table(tables, &table);
    }
  }
  autosaves_free(&tables->saves);
  if (marked && !console->json) screen_printf(&console->out, SHEET_STAR);
  if (!shown && !console->json) tell_none(&console->out, scores, game);
}

static int write_csv(Cli *cli, const Scores *scores, const char *game) {
  Scores chosen = {0}; // which owns only its array
  Strings dates = {0};
  for (size_t i = 0; i < scores->count; i++) {
    if (game && !text_same(game, scores->items[i].field[SCORE_GAME])) continue;
    scores_add(&chosen, scores->items[i]);
    strings_add(&dates, scores->items[i].field[SCORE_DATE]);
  }
  Buffer text = {0};
  sheet_put_csv(&text, &chosen, "date", &dates);
  int status = csv_write(cli, text.data);
  buffer_free(&text);
  strings_free(&dates);
  free(chosen.items);
  return status;
}

int cli_scores(Cli *cli) {
  const char *csv = cli->options.given[FLAG_CSV];
  if (csv && strcmp(csv, "-") == 0 && cli->console.json)
    return cli_fail(cli, EXIT_USAGE, "--csv - and --json both want the output: choose one.");
  if (class_is_given(cli)) return class_rank(cli);
  const char *game = cli->argument_count > 0 ? cli->arguments[0] : NULL;
  Tables tables = {.cli = cli};
  Buffer trouble = {0};
  int status = record_read(&tables.record, &trouble)
                   ? EXIT_PLAYED
                   : cli_fail(cli, EXIT_TROUBLE, "%s", trouble.data);
  if (!status && trouble.length > 0) console_tell(&cli->console, EVENT_WARNING, "%s", trouble.data);
  sheet_sort(&tables.record.endings);
  if (!status && !(csv && strcmp(csv, "-") == 0)) put_tables(&tables, game);
  if (!status && csv) status = write_csv(cli, &tables.record.endings, game);
  record_free(&tables.record);
  buffer_free(&trouble);
  return status;
}
