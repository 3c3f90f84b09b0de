// Whole games through libtypein alone, as any new front would drive it.
#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "game/game.h"
#include "unit.h"

static Host host;

static void add_file(Package *package, const char *name) {
  char *path = string_printf("%s/%s", package->path, name), chunk[4096];
  FILE *file = fopen(path, "r");
  assert_non_null(file);
  Buffer text = {0};
  for (size_t got; (got = fread(chunk, 1, sizeof chunk, file));) buffer_add(&text, chunk, got);
  package_add(package, name, buffer_text(&text));
  fclose(file);
  buffer_free(&text);
  free(path);
}

static void add_folder(Package *package, const char *folder) {
  char *path = string_printf("%s/%s", package->path, folder);
  DIR *listing = opendir(path);
  assert_non_null(listing);
  for (struct dirent *entry; (entry = readdir(listing));) {
    bool script = text_ends(entry->d_name, ".lua");
    char *name = string_printf("%s%s%s", folder, entry->d_name, script ? "" : "/");
    if (script && strcmp(name, package->files[0].name) != 0) add_file(package, name);
    if (!strchr(entry->d_name, '.')) add_folder(package, name);
    free(name);
  }
  closedir(listing);
  free(path);
}

static void read_scripts(Package *package, const char *path, const char *main) {
  package_begin(package, path, path, true);
  add_file(package, main);
  add_folder(package, "");
}

typedef struct {
  Game *game;
  Buffer story;
  size_t seen[EVENT_WARNING + 1]; // since the last line, by type
  int64_t hinted, score;
} Player;

static void hear(Player *player) {
  memset(player->seen, 0, sizeof player->seen);
  for (Event event; game_next(player->game, &event);) {
    player->seen[event.type]++;
    if (event.type == EVENT_SAY) buffer_printf(&player->story, "%s\n", event.text);
    if (event.type == EVENT_HINT) player->hinted = event.answer->items[0].number;
    if (event.type == EVENT_END) player->score = value_get(event.value, "score")->integer;
    if (event.type == EVENT_ERROR) fail_msg("%s", event.text);
  }
}

static Player sit_down(const char *path, const char *setting, uint64_t seed) {
  Journal journal = {.seed = seed};
  read_scripts(&journal.setup.game, path, "init.lua");
  strings_add(&journal.setup.words, setting);
  Player player = {.game = game_new(&journal, &host, (GameOptions){.width = 80})};
  game_start(player.game, 0);
  hear(&player);
  return player;
}

static void type(Player *player, const char *line) {
  game_send(player->game, line, strlen(line));
  hear(player);
}

static void leave(Player *player) {
  game_free(player->game);
  buffer_free(&player->story);
}

static void plays_to_the_end(void **state) {
  (void)state;
  Player player = sit_down("scripts/taxman", "size=12", 1);
  assert_int_equal(player.seen[EVENT_START], 1);
  assert_int_equal(player.seen[EVENT_ASK], 1);
  type(&player, "1");
  assert_int_equal(player.seen[EVENT_REFUSED], 1);
  type(&player, "11 9 10");
  assert_int_equal(player.seen[EVENT_RECORD], 3);
  assert_int_equal(player.seen[EVENT_ASK], 1);
  type(&player, "8 12");
  assert_int_equal(game_state(player.game), GAME_ENDED);
  assert_int_equal(player.score, 11 + 9 + 10 + 8 + 12);
  assert_true(game_journal(player.game)->finished);
  leave(&player);
}

static void undoes_a_line_even_after_the_end(void **state) {
  (void)state;
  Player player = sit_down("scripts/taxman", "size=6", 1);
  type(&player, "6");
  assert_int_equal(player.score, 6);
  game_command(player.game, COMMAND_UNDO, "");
  hear(&player);
  type(&player, "5 4");
  type(&player, "/undo");
  assert_int_equal(game_journal(player.game)->count, 0);
  assert_int_equal(game_journal(player.game)->marks, MARK_UNDO);
  type(&player, "5 4 6");
  assert_int_equal(player.score, 15);
  leave(&player);
}

static void hints_the_best_move(void **state) {
  (void)state;
  Player player = sit_down("scripts/taxman", "size=12", 1);
  type(&player, "/hint");
  assert_int_equal(player.seen[EVENT_HINT], 1);
  assert_int_equal(player.hinted, 11);
  assert_int_equal(game_journal(player.game)->count, 0);
  assert_int_equal(game_journal(player.game)->marks, MARK_HINT);
  leave(&player);
}

static void two_games_do_not_meet(void **state) {
  (void)state;
  static const char *const DAYS[] = {"sleep", "eat", "status", "sleep", "eat"};
  Player alone = sit_down("scripts/furtrader", "post_chance=0.5", 7);
  for (size_t i = 0; i < COUNT_OF(DAYS); i++) type(&alone, DAYS[i]);
  assert_int_equal(game_answered(alone.game), COUNT_OF(DAYS));

  Player first = sit_down("scripts/furtrader", "post_chance=0.5", 7);
  Player second = sit_down("scripts/furtrader", "post_chance=0.5", 8);
  for (size_t i = 0; i < COUNT_OF(DAYS); i++) {
    type(&first, DAYS[i]);
    type(&second, "search");
  }
  assert_string_equal(first.story.data, alone.story.data);
  assert_string_not_equal(second.story.data, alone.story.data);
  leave(&alone);
  leave(&first);
  leave(&second);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(plays_to_the_end),
      cmocka_unit_test(undoes_a_line_even_after_the_end),
      cmocka_unit_test(hints_the_best_move),
      cmocka_unit_test(two_games_do_not_meet),
  };
  read_scripts(&host.library, "scripts/lib", HOST_MAIN);
  int failed = cmocka_run_group_tests(tests, NULL, NULL);
  host_free(&host);
  return failed;
}
