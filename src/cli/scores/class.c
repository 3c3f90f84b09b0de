#include "cli/scores/class.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/csv.h"
#include "core/memory.h"
#include "core/text.h"
#include "front/json.h"
#include "game/ending.h"
#include "player/record.h"
#include "player/reload.h"
#include "player/sheet.h"
#include "posix/files.h"
#include "posix/save_file.h"
#include "posix/signals.h"

#define APART "differ" // SCORE_SCRIPTS, once a save is set apart

// Each score's `line` is its place in `paths`.
typedef struct {
  Cli *cli;
  Scores scores;
  Strings paths;
} Class;

static Strings saves_in(const char *folder) {
  Strings names = {0}, paths = {0};
  file_list(folder, &names);
  for (size_t i = 0; i < names.count; i++) {
    char *path = string_printf("%s%s%s", folder, text_ends(folder, "/") ? "" : "/", names.items[i]);
    if (text_ends(path, ".save")) strings_add(&paths, path);
    free(path);
  }
  strings_free(&names);
  return paths;
}

// A game that has scores keeps its name against a file or a folder.
bool class_is_given(const Cli *cli) {
  if (cli->argument_count != 1) return cli->argument_count > 1;
  const char *word = cli->arguments[0];
  Strings saves = saves_in(word);
  Record record;
  record_read(&record, NULL);
  bool given = setup_is_path(word) || text_ends(word, ".save") || saves.count > 0 ||
               save_target(word, &(Journal){0}) == TARGET_OTHER_SAVE;
  for (size_t i = 0; i < record.endings.count; i++)
    given &= !text_same(word, record.endings.items[i].field[SCORE_GAME]);
  record_free(&record);
  strings_free(&saves);
  return given;
}

// SCORE_SCRIPTS covers the game's own too, and starts with = if they are those installed here.
static Score score_of(Cli *cli, Game *game, const char *path) {
  const Setup *setup = &game_journal(game)->setup;
  Ending ending = ending_new(game);
  Score score = ending.score;
  ending.score = (Score){0};
  ending_free(&ending);
  free(score.field[SCORE_SCRIPTS]);
  score.field[SCORE_SCRIPTS] =
      string_printf("%c%016" PRIx64, reload_would_change(&cli->player.places, setup) ? '?' : '=',
                    setup_hash(setup, true));
  if (!*score.field[SCORE_OUTCOME]) score_set(&score, SCORE_OUTCOME, "unfinished");
  if (!*score.field[SCORE_NAME]) {
    const char *file = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    char *name = memory_copy(file, strlen(file) - (text_ends(file, ".save") ? strlen(".save") : 0));
    score_set(&score, SCORE_NAME, name);
    free(name);
  }
  return score;
}

static void add_save(Class *class, const char *path) {
  Journal journal = {0};
  Buffer trouble = {0};
  Game *game = NULL;
  if (save_read(path, &journal, &trouble) == SAVE_WHOLE) {
    game = game_new(&journal, class->cli->player.host, (GameOptions){0});
    game_start(game, game_journal(game)->count);
    buffer_cut(&trouble, 0);
    if (game_state(game) != GAME_ASKING && game_state(game) != GAME_ENDED)
      buffer_printf(&trouble, "%s does not play as recorded: %s", path, game_error(game));
  }
  if (trouble.length > 0) {
    console_tell(&class->cli->console, EVENT_WARNING, "%s It is passed over.", trouble.data);
  } else {
    Score score = score_of(class->cli, game, path);
    score.line = class->paths.count;
    scores_add(&class->scores, score);
    strings_add(&class->paths, path);
  }
  game_free(game);
  journal_free(&journal);
  buffer_free(&trouble);
}

static void add_argument(Class *class, const char *given) {
  Strings saves = saves_in(given);
  if (!file_is_folder(given)) add_save(class, given);
  for (size_t i = 0; i < saves.count && !signals_interrupted(); i++)
    add_save(class, saves.items[i]);
  strings_free(&saves);
}

static bool same_field(const Score *a, const Score *b, ScoreField field) {
  return strcmp(a->field[field], b->field[field]) == 0;
}

// The usual scripts of a set-up are those that most saves have, or in a tie the installed ones.
static void set_apart(Scores *scores) {
  Score *all = scores->items;
  size_t *votes = memory_zeroed(scores->count + 1, sizeof *votes);
  for (size_t i = 0; i < scores->count; i++) {
    votes[i] = *all[i].field[SCORE_SCRIPTS] == '=';
    for (size_t j = 0; j < scores->count; j++) votes[i] += sheet_by_setup(&all[i], &all[j]) ? 0 : 2;
  }
  bool *apart = memory_zeroed(scores->count + 1, sizeof *apart);
  for (size_t i = 0; i < scores->count; i++) {
    for (size_t j = 0; j < scores->count; j++) {
      apart[i] |= same_field(&all[i], &all[j], SCORE_GAME) &&
                  same_field(&all[i], &all[j], SCORE_SETUP) &&
                  !same_field(&all[i], &all[j], SCORE_SCRIPTS) && votes[j] >= votes[i];
    }
  }
  for (size_t i = 0; i < scores->count; i++)
    score_set(&all[i], SCORE_SCRIPTS, apart[i] ? APART : "-");
  free(apart);
  free(votes);
}

// From 1, and shared in a tie; 0 for a save that has none.
static size_t rank_of(const Score *first, const Score *score) {
  if (!*score->field[SCORE_SCORE] || strcmp(score->field[SCORE_SCRIPTS], APART) == 0) return 0;
  size_t rank = 1;
  while (sheet_by_score(&first[rank - 1], score) != 0) rank++;
  return rank;
}

static void put_json(const Score *score, size_t rank, const char *path) {
  char *const *field = score->field;
  Buffer line = {0}, marks = {0};
  sheet_put_marks(&marks, score);
  buffer_char(&line, '{');
  json_text(&line, "name", field[SCORE_NAME]);
  json_text(&line, "game", field[SCORE_GAME]);
  json_text(&line, "setup", field[SCORE_SETUP]);
  json_text(&line, "seed", score_seed(score));
  json_text(&line, "outcome", field[SCORE_OUTCOME]);
  if (*field[SCORE_SCORE]) buffer_printf(&line, ",\"score\":%s", field[SCORE_SCORE]);
  if (*field[SCORE_BEST]) buffer_printf(&line, ",\"best\":%s", field[SCORE_BEST]);
  if (rank > 0) buffer_printf(&line, ",\"rank\":%zu", rank);
  json_text(&line, "marks", buffer_text(&marks));
  json_text(&line, "scripts", strcmp(field[SCORE_SCRIPTS], APART) == 0 ? APART : NULL);
  json_text(&line, "file", path);
  cli_put_json(&line);
  buffer_free(&marks);
}

static void show_group(Screen *screen, const Score *first, size_t count) {
  Buffer text = {0};
  size_t widest = 0;
  bool one_seed = true;
  for (const Score *score = first; score < first + count; score++) {
    const char *name = score->field[SCORE_NAME];
    if (text_columns(name, strlen(name)) > widest) widest = text_columns(name, strlen(name));
    one_seed &= same_field(first, score, SCORE_SEED);
  }
  sheet_put_setup(&text, first);
  if (one_seed && score_seed(first)) {
    buffer_put(&text, *first->field[SCORE_DAILY] ? ", " : ", seed ");
    sheet_put_line(&text, score_seed(first));
  }
  if (strcmp(first->field[SCORE_SCRIPTS], APART) == 0)
    buffer_put(&text, STYLE_WARNING ", set apart: the scripts differ from the rest" STYLE_END);
  for (const Score *score = first; score < first + count; score++) {
    const char *name = score->field[SCORE_NAME];
    Buffer points = {0};
    score_put_points(&points, score);
    buffer_printf(&text, "\n  %3.0zu  ", rank_of(first, score));
    sheet_put_line(&text, name);
    buffer_printf(&text, "%*s  %11s  ", (int)(widest - text_columns(name, strlen(name))), "",
                  buffer_text(&points));
    sheet_put_result(&text, score, !one_seed);
    buffer_free(&points);
  }
  screen_printf(screen, "%s\n", text.data);
  buffer_free(&text);
}

static void show(const Class *class) {
  Console *console = &class->cli->console;
  const Score *first = class->scores.items, *end = first + class->scores.count;
  unsigned marks = 0;
  for (const Score *score = first; score < end; score++) {
    marks |= score_help(score);
    if (console->json) put_json(score, rank_of(first, score), class->paths.items[score->line]);
    if (score + 1 < end && sheet_by_setup(score, score + 1) == 0) continue;
    if (!console->json) show_group(&console->out, first, (size_t)(score + 1 - first));
    first = score + 1;
  }
  if (!console->json && marks) screen_printf(&console->out, SHEET_STAR);
}

int class_rank(Cli *cli) {
  Class class = {.cli = cli};
  Scores *scores = &class.scores;
  for (size_t i = 0; i < cli->argument_count && !signals_interrupted(); i++)
    add_argument(&class, cli->arguments[i]);
  int status = signals_interrupted() ? cli_fail(cli, EXIT_TROUBLE, "stopped.")
               : scores->count == 0  ? cli_fail(cli, EXIT_TROUBLE,
                                                "there is no save to rank. Each player makes one "
                                                 "with: typein GAME --name NAME --save FILE")
                                     : EXIT_PLAYED;
  const char *csv = cli->options.given[FLAG_CSV];
  Strings files = {0};
  if (!status) {
    set_apart(scores);
    sheet_sort(scores);
    for (size_t i = 0; i < scores->count; i++)
      strings_add(&files, class.paths.items[scores->items[i].line]);
    if (!csv || strcmp(csv, "-") != 0) show(&class);
    Buffer text = {0};
    sheet_put_csv(&text, scores, "file", &files);
    if (csv) status = csv_write(cli, text.data);
    buffer_free(&text);
  }
  strings_free(&files);
  strings_free(&class.paths);
  scores_free(scores);
  return status;
}
