// Random days of careless play through src/player/, as a front would drive it, against a model.
#include <ftw.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "player/bests.h"
#include "player/playing.h"
#include "player/sheet.h"
#include "posix/files.h"
#include "posix/package_read.h"
#include "posix/save_file.h"
#include "record_model.h"
#include "unit.h"

enum { SEEDS = 6, STEPS = 220, FIRST_DAY = 20800 };

static const char *const NAME[NAMES] = {"", "Ann", "Bob"};
static const char GAME[] =
    "return { settings = { level = { type = 'integer', default = 0 } }, daily = {},\n"
    "  play = function(game)\n"
    "    local n, level = 0, math.max(game.settings.level, 1)\n"
    "    while n == 0 do n = game:ask { min = -1, max = 9 } end\n"
    "    return { outcome = n > 0 and 'win' or 'loss', score = n,\n"
    "      next = n > 0 and level < 4 and { level = level + 1 } or nil }\n"
    "  end }";

static Host host;
static int today;

static Moment moment_of(int day) {
  Moment moment;
  time_t seconds = (time_t)(FIRST_DAY + day) * 86400;
  strftime(moment.day, sizeof moment.day, "%F", gmtime(&seconds));
  strftime(moment.time, sizeof moment.time, "%FT%TZ", gmtime(&seconds));
  return moment;
}

static Moment now(void) {
  return moment_of(today);
}

static void tell(void *self, Event event) {
  (void)self;
  fail_msg("%s", event.text);
}

typedef struct {
  Rng rng;
  Player player;
  Playing playing;
  Strings saves; // some of which have been deleted
  Model model;
  Try hand;    // what the game in hand is, or will be once it is begun
  int name;    // of the player
  int foreign; // games of others that have been played to their end
} World;

static int roll(World *world, int sides) {
  return (int)rng_int(&world->rng, 0, sides - 1);
}

static void run(Playing *playing) {
  for (Event event; game_next(playing->game, &event);) {
    if (event.type == EVENT_RECORD) playing_note(playing);
    if (event.type != EVENT_END) continue;
    Ending ending = playing_conclude(playing);
    ending_free(&ending);
  }
}

static void keep(World *world, const Playing *playing, const char *suffix) {
  const Journal *journal = game_journal(playing->game);
  char *path = string_printf("%" PRIu64 "%s", journal->id, suffix);
  SaveFile file = {0};
  assert_true(save_write(&file, path, journal));
  save_close(&file);
  if (!strings_has(&world->saves, path)) strings_add(&world->saves, path);
  free(path);
}

static void see_theirs(World *world) {
  int day = 0;
  while (strcmp(moment_of(day).day, game_journal(world->playing.game)->daily) != 0) day++;
  world->model.seen[world->name][day] = true;
}

static void open_save(World *world, const char *path) {
  Buffer trouble = {0};
  assert_int_equal(playing_open(&world->playing, path, NULL, &trouble), SAVE_WHOLE);
  run(&world->playing);
  const Try *try = model_try(&world->model, game_journal(world->playing.game)->id);
  assert_int_equal(world->playing.own, try != NULL);
  if (!try && !game_question(world->playing.game)) see_theirs(world);
  world->hand = try ? *try:
    (Try){0};
}

static void take_new(World *world, int day, int level, unsigned marks) {
  Journal *journal = game_journal(world->playing.game);
  world->hand = (Try){journal->id, world->name, day, level, day == today, .marks = marks};
  bool practice = model_first(&world->model, world->name, day, 0);
  assert_int_equal(world->playing.practice, practice);
  if (practice) world->hand.marks |= MARK_RETRY;
}

static void start(World *world, int day) {
  Moment date = moment_of(day);
  Buffer remark = {0};
  Wish wish = {"days", .daily = day == NO_DAY ? NULL : day == today ? "" : date.day};
  assert_int_equal(playing_start(&world->playing, &wish, &remark), 0);
  int level = day == NO_DAY ? model_level(&world->model, world->name) : 0;
  const Value *settings = value_get(game_about(world->playing.game), "settings");
  assert_int_equal(value_get(settings, "level")->integer, level > 1 ? level : 0);
  assert_int_equal(remark.length > 0, level > 1);
  buffer_free(&remark);
  take_new(world, day, level, 0);
  game_start(world->playing.game, 0);
  run(&world->playing);

  const uint64_t *ids = world->playing.open_tries;
  size_t count = world->playing.open_count, expected = 0;
  for (const Try *try = world->model.tries; try < world->model.tries + world->model.count; try++) {
    if (day == NO_DAY || try->name != world->name || try->day != day || try->endings > 0) continue;
    if (expected < MOST_OPEN_TRIES) assert_true(ids[expected++] == try->id);
  }
  assert_int_equal(count, expected);
}

static void send(World *world, const char *line, unsigned marks) {
  Game *game = world->playing.game;
  if (!game_question(game) && !(marks & MARK_UNDO)) return;
  if (marks & MARK_UNDO && game_journal(game)->count == 0) return;
  if (marks & MARK_UNDO) game_command(game, COMMAND_UNDO, "");
  if (!(marks & MARK_UNDO)) game_send(game, line, strlen(line));
  run(&world->playing);
  keep(world, &world->playing, "");
  world->foreign += !world->hand.id && game_state(game) == GAME_ENDED;
  if (!world->hand.id) {
    see_theirs(world);
    return;
  }
  Try *try = model_try(&world->model, world->hand.id);
  if (!try) *(try = &world->model.tries[world->model.count++]) = world->hand;
  try->marks |= marks;
  if (game_state(game) == GAME_ENDED) model_end(&world->model, try, (int)strtol(line, NULL, 10));
}

static void restart(World *world) {
  Try old = world->hand;
  if (!old.id) return;
  bool seen = model_try(&world->model, old.id) || old.marks & MARK_RETRY;
  playing_again(&world->playing, AGAIN_SAME);
  take_new(world, old.day, old.level, seen ? MARK_RETRY : 0);
  world->hand.on_its_day &= old.on_its_day;
  run(&world->playing);
}

// Begun on another machine, perhaps under a name that is used here too.
static void receive(World *world) {
  Player friend = world->player;
  friend.name = NAME[roll(world, NAMES)];
  Playing theirs = {.player = &friend};
  assert_int_equal(playing_start(&theirs, &(Wish){"days", .daily = ""}, NULL), 0);
  game_start(theirs.game, 0);
  run(&theirs);
  game_send(theirs.game, roll(world, 3) ? "0" : "9", 1);
  run(&theirs);
  keep(world, &theirs, "");
  game_free(theirs.game);
  open_save(world, world->saves.items[world->saves.count - 1]);
}

static void use_a_save(World *world, bool discard) {
  if (world->saves.count == 0) return;
  size_t recent = world->saves.count < 6 ? world->saves.count : 6;
  const char *path = world->saves.items[world->saves.count - 1 - (size_t)roll(world, (int)recent)];
  if (discard) unlink(path);
  if (file_exists(path)) open_save(world, path);
}

static void act(World *world) {
  char score[] = {(char)('1' + roll(world, 9)), '\0'};
  switch (roll(world, 24)) {
  case 0:
  case 1:
    today += roll(world, 8) ? 1 : 2;
    start(world, today);
    break;
  case 2: { // a wrong clock, for one game
    int real = today;
    today += roll(world, 2) ? 15 : -2;
    start(world, today);
    send(world, score, 0);
    today = real;
    break;
  }
  case 3:
    world->player.name = NAME[world->name = roll(world, NAMES)];
    if (!world->hand.id) start(world, today); // whoever opened a friend's game has left it
    break;
  case 4:
    start(world, today + roll(world, 3) - 1);
    break;
  case 5:
    start(world, today);
    break;
  case 6:
  case 7:
    start(world, NO_DAY);
    break;
  case 8:
    send(world, "/state", MARK_HINT);
    break;
  case 9:
    send(world, "", MARK_UNDO);
    break;
  case 10:
    restart(world);
    break;
  case 11:
    receive(world);
    break;
  case 12:
    use_a_save(world, true);
    break;
  case 13:
  case 14:
    use_a_save(world, false);
    break;
  case 15: // a copy, which may be handed in under another name
    if (!journal_is_begun(game_journal(world->playing.game))) return;
    journal_set_name(game_journal(world->playing.game), NAME[roll(world, NAMES)]);
    keep(world, &world->playing, "-copy");
    break;
  case 16:
  case 17:
    send(world, "0", 0);
    break;
  case 18:
    send(world, "-1", 0);
    break;
  default:
    send(world, score, 0);
    break;
  }
}

static void compare_day(const World *world, const Record *record, int name, int day) {
  Moment date = moment_of(day);
  Daily daily = {NAME[name], "days", date.day};
  const Try *expected = model_first(&world->model, name, day, 0);
  const Score *first = record_next_try(record, daily, NULL);
  assert_true((first ? score_id(first) : 0) == (expected ? expected->id : 0));
  assert_int_equal(record_streak(record, daily), model_streak(&world->model, name, day));
}

static void compare(const World *world) {
  const Model *model = &world->model;
  Record record;
  record_read(&record, NULL);
  for (int name = 0; name < NAMES; name++) {
    for (int day = today - 1; day <= today + 1; day++) compare_day(world, &record, name, day);
  }
  size_t endings = 0, games = 0;
  for (const Try *try = model->tries; try < model->tries + model->count; try++) {
    const Score *ending = record_ending(&record, try->id);
    endings += try->endings < 2 ? (size_t)try->endings : 2;
    assert_int_equal(ending != NULL, try->endings > 0);
    if (!ending) continue;
    assert_int_equal(strtol(ending->field[SCORE_SCORE], NULL, 10), try->score);
    assert_int_equal(score_help(ending), try->first_marks);
    assert_string_equal(ending->field[SCORE_NAME], NAME[try->name]);
  }
  sheet_sort(&record.endings);
  while (games < record.endings.count) games += bests_at(&record.endings, games).count;
  assert_int_equal(games, endings);
  record_free(&record);
}

static int remove_entry(const char *path, const struct stat *info, int kind, struct FTW *walk) {
  (void)info, (void)kind, (void)walk;
  return remove(path);
}

static void the_record_follows_the_rules(void **state) {
  (void)state;
  char *root = file_real_path("."), *library = string_printf("%s/scripts/lib", root);
  int longest = 0, foreign = 0, highest = 0;
  package_open_host(&host, library);
  for (uint64_t seed = 1; seed <= SEEDS; seed++) {
    // In memory if that can be had, since each line and each save waits for the disk.
    char *home = string_printf("%s/typein-XXXXXX", access("/dev/shm", W_OK) ? "/tmp" : "/dev/shm");
    assert_true(mkdtemp(home) && chdir(home) == 0);
    setenv("XDG_STATE_HOME", home, true);
    setenv("XDG_CONFIG_HOME", home, true);
    FILE *script = fopen("days.lua", "w");
    assert_true(script && fputs(GAME, script) >= 0 && fclose(script) == 0);
    World *world = memory_zeroed(1, sizeof *world);
    rng_seed(&world->rng, seed);
    world->player = (Player){{.shipped = root}, &host, NAME[0], now, .tell = tell};
    world->playing = (Playing){&world->player, .counts = true};
    start(world, today = 5);
    for (int step = 0; step < STEPS; step++) {
      act(world);
      compare(world);
      int streak = model_streak(&world->model, world->name, today);
      longest = streak > longest ? streak : longest;
      highest = world->hand.level > highest ? world->hand.level : highest;
    }
    foreign += world->foreign;
    game_free(world->playing.game);
    strings_free(&world->saves);
    free(world);
    assert_true(chdir(root) == 0 && nftw(home, remove_entry, 8, FTW_DEPTH) == 0);
    free(home);
  }
  assert_true(longest >= 4 && foreign >= 5 && highest == TOP_LEVEL); // or the days were too dull
  host_free(&host);
  free(library);
  free(root);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(the_record_follows_the_rules)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
