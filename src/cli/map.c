// typein map: the map that a game would be played on, drawn by the game or written for Graphviz.
#include <inttypes.h>
#include <stdlib.h>

#include "cli/catalog.h"
#include "cli/gather.h"
#include "core/memory.h"
#include "front/bot.h"

static size_t count_tunnels(const Value *exits, size_t end, int64_t to) {
  size_t count = 0;
  for (size_t i = 0; i < end; i++) count += exits->items[i].integer == to;
  return count;
}

// A tunnel with a twin that leads back is one plain edge, and any other is an arrow.
static void put_dot(const Value *caves) {
  puts("digraph caves {\n  layout=neato\n  node [shape=circle]");
  for (int64_t from = 1; from <= (int64_t)value_length(caves); from++) {
    const Value *exits = &caves->items[from - 1];
    printf("  %" PRId64 "\n", from);
    for (size_t i = 0; i < value_length(exits); i++) {
      int64_t to = exits->items[i].integer;
      const Value *back = &caves->items[to - 1];
      bool twinned =
          to != from && count_tunnels(exits, i, to) < count_tunnels(back, value_length(back), from);
      if (!twinned || from < to)
        printf("  %" PRId64 " -> %" PRId64 "%s\n", from, to, twinned ? " [dir=none]" : "");
    }
  }
  puts("}");
}

static bool show_map(Run *run) {
  Cli *cli = run->owner;
  bool dot = cli->options.given[FLAG_DOT];
  const Value *map;
  if (!run_peek(run, "map", INTEGER_ARGUMENT(dot ? 0 : screen_width(&cli->console.out)), &map))
    return false;
  const Value *problems = value_get(map, "problems");
  const char *picture = value_text(value_get(map, "picture"));
  if (dot || !picture) {
    put_dot(value_get(map, "exits"));
  } else {
    screen_put(&cli->console.out, picture, LAYOUT_VERBATIM);
    for (size_t i = 0; i < value_length(problems); i++) {
      screen_printf(&cli->console.out, "Note: %s.", value_text(&problems->items[i]));
    }
  }
  return run_stop(run, RUN_CAUGHT_UP);
}

// The map is there once the game is set up, whichever rules made it.
static bool at_first_turn(Run *run, const Question *question, Answer *answer) {
  return question->setup ? bot_answer(run, question, answer) : show_map(run);
}

static char *first_game_with_map(const Places *places) {
  Catalog catalog = {0};
  catalog_read(&catalog, places);
  size_t i = 0;
  while (i < catalog.count && !catalog.items[i].has_map) i++;
  char *name = memory_string(i < catalog.count ? catalog.items[i].name : "");
  catalog_free(&catalog);
  return name;
}

int cli_map(Cli *cli) {
  char *game = cli->argument_count > 0 ? memory_string(cli->arguments[0])
                                       : first_game_with_map(&cli->places);
  Setup setup = {0};
  Run run = {.setup = &setup,
             .options = {.library = cli->places.library},
             .seed = cli->options.given[FLAG_SEED] ? cli->options.seed : 1,
             .live = at_first_turn,
             .owner = cli};
  int status = gather_setup(cli, &setup, game);
  if (!status && !run_load(&run, NULL)) status = cli_fail_run(cli, &run);
  if (!status && !run.has.map) status = cli_fail(cli, EXIT_USAGE, "%s has no map.", game);
  if (!status && run_play(&run) == RUN_ENDED) show_map(&run);
  if (!status && run.stop != RUN_CAUGHT_UP) status = cli_fail_run(cli, &run);
  run_free(&run);
  setup_free(&setup);
  free(game);
  return status;
}
