#include "cli/scores/class.h"

#include <stdlib.h>
#include <string.h>

#include "cli/csv.h"
#include "core/text.h"
#include "front/json.h"
#include "player/class/class.h"
#include "player/record.h"
#include "player/sheet.h"
#include "posix/files.h"
#include "posix/signals.h"

// A game keeps its name against a file or a folder, if it has scores or that folder is its own.
bool class_is_given(const Cli *cli) {
  if (cli->argument_count != 1) return cli->argument_count > 1;
  const char *word = cli->arguments[0];
  char *script = string_printf("%s/init.lua", word);
  Record record;
  record_read(&record, NULL);
  bool given = setup_is_path(word) || text_ends(word, ".save") ||
               (file_exists(word) && !file_exists(script));
  for (size_t i = 0; i < record.endings.count; i++)
    given &= !text_same(word, record.endings.items[i].field[SCORE_GAME]);
  record_free(&record);
  free(script);
  return given;
}

static void put_json(const Pupil *pupil) {
  char *const *field = pupil->score.field;
  Buffer line = {0}, marks = {0};
  sheet_put_marks(&marks, &pupil->score);
  buffer_char(&line, '{');
  json_text(&line, "name", field[SCORE_NAME]);
  json_text(&line, "game", field[SCORE_GAME]);
  json_text(&line, "setup", field[SCORE_SETUP]);
  json_text(&line, "seed", score_seed(&pupil->score));
  json_text(&line, "outcome", field[SCORE_OUTCOME]);
  if (*field[SCORE_VERDICT]) json_text(&line, "verdict", field[SCORE_VERDICT]);
  if (*field[SCORE_SCORE]) buffer_printf(&line, ",\"score\":%s", field[SCORE_SCORE]);
  if (*field[SCORE_BEST]) buffer_printf(&line, ",\"best\":%s", field[SCORE_BEST]);
  if (pupil->rank > 0) buffer_printf(&line, ",\"rank\":%zu", pupil->rank);
  json_text(&line, "marks", buffer_text(&marks));
  json_text(&line, "scripts", pupil->apart == APART_BY_SCRIPTS ? CLASS_DIFFER : NULL);
  json_text(&line, "file", pupil->file);
  json_text(&line, "note", pupil->note.data);
  cli_put_json(&line);
  buffer_free(&marks);
}

static size_t name_columns(const Pupil *pupil) {
  return text_columns(pupil->score.field[SCORE_NAME], strlen(pupil->score.field[SCORE_NAME]));
}

static void show_table(Screen *screen, const ClassTable *table) {
  const Pupil *first = table->pupils, *end = first + table->count;
  Buffer text = {0};
  size_t widest = 0;
  for (const Pupil *pupil = first; pupil < end; pupil++) {
    if (name_columns(pupil) > widest) widest = name_columns(pupil);
  }
  sheet_put_setup(&text, &first->score);
  if (table->seed) {
    buffer_put(&text, *first->score.field[SCORE_DAILY] ? ", " : ", seed ");
    sheet_put_line(&text, table->seed);
  }
  if (table->remark) buffer_printf(&text, STYLE_WARNING ", %s" STYLE_END, table->remark);
  for (const Pupil *pupil = first; pupil < end; pupil++) {
    Buffer points = {0};
    score_put_points(&points, &pupil->score);
    buffer_printf(&text, "\n  %3.0zu  ", pupil->rank);
    sheet_put_line(&text, pupil->score.field[SCORE_NAME]);
    buffer_printf(&text, "%*s  %11s  ", (int)(widest - name_columns(pupil)), "",
                  buffer_text(&points));
    sheet_put_result(&text, &pupil->score, !table->seed);
    if (pupil->note.data)
      buffer_printf(&text, "\n         " STYLE_FAINT "(%s)" STYLE_END, pupil->note.data);
    buffer_free(&points);
  }
  screen_printf(screen, "%s\n", text.data);
  buffer_free(&text);
}

static void show(Console *console, const Class *class) {
  unsigned marks = 0;
  for (size_t i = 0; i < class->count; i++) {
    marks |= score_help(&class->pupils[i].score);
    if (console->json) put_json(&class->pupils[i]);
  }
  for (size_t start = 0; start < class->count && !console->json;) {
    ClassTable table = class_table_at(class, start);
    show_table(&console->out, &table);
    start += table.count;
  }
  if (!console->json && marks) screen_printf(&console->out, SHEET_STAR);
}

static int read_class(Cli *cli, Class *class) {
  Strings files = {0};
  bool fits = true;
  for (size_t i = 0; fits && i < cli->argument_count; i++)
    fits = class_find(class, cli->arguments[i], &files);
  for (size_t i = 0; fits && i < files.count && !signals_interrupted(); i++)
    class_add(class, files.items[i], files.items[i]);
  strings_free(&files);
  if (!fits) return cli_fail(cli, EXIT_TROUBLE, CLASS_TOO_MANY);
  class_settle(class);
  return signals_interrupted() ? cli_fail(cli, EXIT_TROUBLE, "stopped.") : EXIT_PLAYED;
}

int class_rank(Cli *cli) {
  Class class = {.player = &cli->player};
  const char *csv = cli->options.given[FLAG_CSV];
  int status = read_class(cli, &class);
  if (!status && !(csv && strcmp(csv, "-") == 0)) show(&cli->console, &class);
  // These come last, so that a long table does not push them off the screen.
  for (size_t i = 0; !status && i < class.passed_over.count; i++)
    console_tell(&cli->console, EVENT_WARNING, "%s It is passed over.", class.passed_over.items[i]);
  if (!status && class.count == 0) {
    status = cli_fail(cli, EXIT_TROUBLE,
                      "there is no save to rank. Each player makes one with: typein GAME --name "
                      "NAME --save FILE");
  }
  Buffer text = {0};
  class_put_csv(&text, &class);
  if (!status && csv) status = csv_write(cli, text.data);
  buffer_free(&text);
  class_free(&class);
  return status;
}
