// typein list: the games and mods that can be found, and where.
#include <stdlib.h>
#include <string.h>

#include "cli/subcommands.h"
#include "core/memory.h"
#include "core/quote.h"
#include "core/text.h"
#include "front/json.h"
#include "player/catalog.h"
#include "posix/files.h"

static void put_json(const Listing *listing, const Strings *same) {
  Buffer line = {0};
  buffer_char(&line, '{');
  json_text(&line, "type", listing->trouble ? "broken" : listing->game ? "mod" : "game");
  json_text(&line, "name", listing->name);
  json_text(&line, "game", listing->game);
  json_text(&line, "summary", listing->summary);
  json_text(&line, "author", listing->author);
  json_text(&line, "version", listing->version);
  json_text(&line, "license", listing->license);
  json_text(&line, "path", listing->path);
  json_text(&line, "hides", same->count > 1 ? same->items[1] : NULL);
  json_text(&line, "message", listing->trouble);
  cli_put_json(&line);
}

static void put_credits(Buffer *out, const Listing *listing) {
  const char *parts[] = {listing->version, listing->author, listing->license}, *gap = " (";
  for (size_t i = 0; i < COUNT_OF(parts); i++) {
    if (!parts[i]) continue;
    buffer_printf(out, "%s%s%s", gap, i == 1 ? "by " : "", parts[i]);
    gap = ", ";
  }
  if (*gap == ',') buffer_char(out, ')');
}

static void put_row(Cli *cli, const Listing *listing, int width) {
  Strings same = {0};
  Buffer about = {0};
  if (listing->trouble) {
    buffer_put(&about, "does not load: see `typein check ");
    quote_argument(&about, is_plain_argument(listing->name) ? listing->name : listing->path);
    buffer_char(&about, '`');
  }
  if (listing->game)
    buffer_printf(&about, "mod of %s%s", text_same(listing->game, "*") ? "any game" : listing->game,
                  *listing->summary ? ": " : "");
  if (listing_is_game(listing)) buffer_printf(&about, "game%s", *listing->summary ? ": " : "");
  buffer_put(&about, listing->summary);
  put_credits(&about, listing);
  places_all(&cli->player.places, listing->name, &same);
  for (size_t i = 1; i < same.count; i++)
    buffer_printf(&about, STYLE_WARNING " [%s hides %s]" STYLE_END, listing->path, same.items[i]);
  screen_printf(&cli->console.out, "  " STYLE_STRONG "%-*s" STYLE_END "  %s", width, listing->name,
                about.data);
  strings_free(&same);
  buffer_free(&about);
}

static void put_folder(Cli *cli, const Catalog *catalog, const char *folder, int width) {
  bool headed = false;
  for (size_t i = 0; i < catalog->count; i++) {
    const Listing *listing = &catalog->items[i];
    char *own = file_folder(listing->path);
    if (strcmp(own, folder) == 0) {
      if (!headed) screen_printf(&cli->console.out, "In %s:", folder);
      headed = true;
      put_row(cli, listing, width);
    }
    free(own);
  }
  if (headed) putchar('\n');
}

static void put_folders(Cli *cli, const Catalog *catalog) {
  Strings folders = {0};
  int width = 0;
  for (size_t i = 0; i < catalog->count; i++) {
    char *folder = file_folder(catalog->items[i].path);
    int length = (int)strlen(catalog->items[i].name);
    if (!strings_has(&folders, folder)) strings_add(&folders, folder);
    if (length > width) width = length;
    free(folder);
  }
  for (size_t i = 0; i < folders.count; i++) put_folder(cli, catalog, folders.items[i], width);
  screen_printf(&cli->console.out, "Play one with: typein GAME [--mod MOD]");
  strings_free(&folders);
}

int cli_list(Cli *cli) {
  Catalog catalog = {0};
  catalog_read(&catalog, &cli->player);
  if (cli->options.console.json) {
    for (size_t i = 0; i < catalog.count; i++) {
      Strings same = {0};
      places_all(&cli->player.places, catalog.items[i].name, &same);
      put_json(&catalog.items[i], &same);
      strings_free(&same);
    }
  } else {
    put_folders(cli, &catalog);
  }
  catalog_free(&catalog);
  return EXIT_PLAYED;
}
