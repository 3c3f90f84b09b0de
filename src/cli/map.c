// typein map: the map that a game would be played on, drawn by the game or written for Graphviz.
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/subcommands.h"
#include "core/memory.h"
#include "core/text.h"
#include "player/catalog.h"
#include "player/gather.h"

static size_t count_tunnels(const Value *exits, size_t end, int64_t to) {
  size_t count = 0;
  for (size_t i = 0; i < end; i++) count += exits->items[i].integer == to;
  return count;
}

static void put_label(const char *name) {
  Buffer clean = {0};
  if (name) text_clean(&clean, name, strlen(name), false);
  fputs(" [label=\"", stdout);
  for (const char *at = buffer_text(&clean); *at; at++)
    printf(*at == '&' ? "&amp;" : *at == '"' || *at == '\\' ? "\\%c" : "%c", *at);
  fputs("\"]", stdout);
  buffer_free(&clean);
}

// Graphviz counts upwards, and takes these as inches.
static void put_place(const Value *place) {
  Buffer x = {0}, y = {0};
  value_json(&x, value_get(place, "x"));
  value_json(&y, value_get(place, "y"));
  printf(" [pos=\"%s,%s%s!\"]", x.data, *y.data == '-' ? "" : "-", y.data + (*y.data == '-'));
  buffer_free(&x);
  buffer_free(&y);
}

// A tunnel with a twin that leads back is one plain edge, and any other is an arrow.
static void put_dot(const Value *caves, const Value *names, const Value *places) {
  printf("digraph caves {\n  layout=neato\n  %s\n",
         value_length(names) ? "overlap=false" : "node [shape=circle]");
  for (int64_t from = 1; from <= (int64_t)value_length(caves); from++) {
    const Value *exits = &caves->items[from - 1];
    printf("  %" PRId64, from);
    if ((size_t)from <= value_length(names)) put_label(value_text(&names->items[from - 1]));
    if (value_length(places) == value_length(caves)) put_place(&places->items[from - 1]);
    putchar('\n');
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

// The map is there once the game is set up, whichever rules made it.
static int show_map(Cli *cli, Game *game) {
  game_start(game, 0);
  for (Event event; game_next(game, &event);) {
    if (event.type == EVENT_ASK && event.question->setup) game_advance(game);
  }
  if (game_failure(game)) return cli_fail_game(cli, game);
  bool dot = cli->options.given[FLAG_DOT];
  const Value *map =
      game_look(game, "map", INTEGER_VALUE(dot ? 0 : screen_width(&cli->console.out)));
  if (!map) return cli_fail_game(cli, game);
  const Value *problems = value_get(map, "problems");
  const char *picture = value_text(value_get(map, "picture"));
  if (dot || !picture) {
    put_dot(value_get(map, "exits"), value_get(map, "names"), value_get(map, "places"));
  } else {
    screen_put(&cli->console.out, picture, LAYOUT_VERBATIM);
    for (size_t i = 0; i < value_length(problems); i++) {
      screen_printf(&cli->console.out, "Note: %s.", value_text(&problems->items[i]));
    }
  }
  return 0;
}

static char *first_game_with_map(Cli *cli) {
  Catalog catalog = {0};
  catalog_read(&catalog, &cli->player);
  size_t i = 0;
  while (i < catalog.count && !catalog.items[i].has_map) i++;
  char *name = memory_string(i < catalog.count ? catalog.items[i].name : "");
  catalog_free(&catalog);
  return name;
}

int cli_map(Cli *cli) {
  char *name =
      cli->argument_count > 0 ? memory_string(cli->arguments[0]) : first_game_with_map(cli);
  Journal journal = {.seed = cli->options.given[FLAG_SEED] ? cli->options.seed : 1};
  Game *game = NULL;
  Wish wish = cli_wish(cli, name);
  int status = gather_setup(&cli->player, &journal.setup, &wish);
  if (!status)
    status = gather_game(&cli->player, &journal, (GameOptions){.vm.bot = "random"}, &game);
  if (!status) {
    status = game_has(game, "map") ? show_map(cli, game)
                                   : cli_fail(cli, EXIT_USAGE, "%s has no map.", name);
  }
  game_free(game);
  journal_free(&journal);
  free(name);
  return status;
}
