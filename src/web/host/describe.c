// What there is to play and to change: the page's `typein list`, `help`, `new` and `check`.
#include "player/scenarios.h"
#include "posix/package_read.h"
#include "web/host/page.h"
#include "web/host/reply.h"

static void tell_listing(const Listing *listing) {
  Buffer object = reply_begin("listing");
  json_text(&object, "name", listing->name);
  json_text(&object, "game", listing->game);
  json_text(&object, "title", listing->title);
  json_text(&object, "summary", listing->summary);
  reply_flag(&object, "builtIn", listing->built_in);
  reply_flag(&object, "translation", listing->translation);
  reply_flag(&object, "daily", listing->has_daily);
  reply_end(&object, NULL);
}

void page_catalog(Request request) {
  Catalog catalog = {0};
  catalog_read(&catalog, request.player);
  for (size_t i = 0; i < catalog.count; i++) tell_listing(&catalog.items[i]);
  catalog_free(&catalog);
}

void page_identify(Request request) {
  Listing listing;
  if (!gather_listing(request.player, &listing, &request.wish)) tell_listing(&listing);
  listing_free(&listing);
}

// With the day's own settings, if it is a game of the day. The caller frees the game either way.
static int load(Player *player, const Wish *wish, Game **game) {
  Journal journal;
  *game = NULL;
  int fault = gather_journal(player, &journal, wish);
  if (!fault) fault = gather_game(player, &journal, (GameOptions){0}, game);
  journal_free(&journal);
  return fault;
}

// Loads the set-up, and replies with what that entry of scripts/lib/entries.lua returns.
static void look_up(Player *player, const Wish *wish, const char *entry, Value argument) {
  Game *game;
  int fault = load(player, wish, &game);
  const Value *found = fault ? NULL : game_look(game, entry, argument);
  if (found) {
    Buffer object = reply_begin(entry);
    json_value(&object, "value", found);
    reply_end(&object, NULL);
  } else if (!fault) {
    player_fail_game(player, game);
  }
  game_free(game);
}

void page_declarations(Request request) {
  look_up(request.player, &request.wish, "declarations", NO_VALUE);
}

void page_form(Request request) {
  look_up(request.player, &request.wish, "form", NO_VALUE);
}

// Some settings are refused only once play begins, so this goes as far as the first question.
void page_vet(Request request) {
  Game *game;
  if (!load(request.player, &request.wish, &game)) {
    game_start(game, 0);
    if (game_state(game) == GAME_FAILED) player_fail_game(request.player, game);
  }
  game_free(game);
}

// Those of the last mod, or else of the game. Each that fails is an error.
void page_test(Request request) {
  Setup setup = {0};
  Listing listing = {0};
  size_t passed = 0;
  if (!gather_setup(request.player, &setup, &request.wish) && !setup.classic)
    listing_of(&listing, request.player,
               setup.mod_count ? &setup.mods[setup.mod_count - 1] : &setup.game);
  if (listing.has_tests) scenarios_run(request.player, &setup, &passed);
  Buffer object = reply_begin("tested");
  json_value(&object, "passed", &INTEGER_VALUE(passed));
  reply_end(&object, NULL);
  listing_free(&listing);
  setup_free(&setup);
}

void page_scaffold(Request request) {
  look_up(request.player, &(Wish){.game = request.words[0]}, "scaffold",
          TEXT_VALUE(request.words[1]));
}

// A script as somebody saved it, taken or refused as on a terminal.
void page_decode(Request request) {
  Package package = {0};
  Buffer error = {0};
  if (package_read(&package, request.words[0], request.words[0], &error)) {
    Buffer object = reply_begin("decoded");
    reply_end(&object, package.files[0].text);
  } else {
    player_fail(request.player, FAULT_TROUBLE, "%s", error.data);
  }
  package_free(&package);
  buffer_free(&error);
}
