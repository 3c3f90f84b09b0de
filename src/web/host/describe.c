// What there is to play and to change: the page's `typein list`, `help` and `new`.
#include "cli/gather.h"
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
  reply_flag(&object, "daily", listing->has_daily);
  reply_end(&object, NULL);
}

void page_catalog(Request request) {
  Catalog catalog = {0};
  catalog_read(&catalog, request.cli);
  for (size_t i = 0; i < catalog.count; i++) tell_listing(&catalog.items[i]);
  catalog_free(&catalog);
}

void page_identify(Request request) {
  Listing listing;
  if (!gather_listing(request.cli, &listing, request.cli->options.names.items[0]))
    tell_listing(&listing);
  listing_free(&listing);
}

// Loads the set-up, and replies with what that entry of scripts/lib/entries.lua returns.
static void look_up(Cli *cli, const char *entry, Value argument) {
  Journal journal = {0};
  Game *game = NULL;
  int status = gather_setup(cli, &journal.setup, cli->options.names.items[0]);
  if (!status) status = gather_game(cli, &journal, (GameOptions){0}, &game);
  const Value *found = status ? NULL : game_look(game, entry, argument);
  if (found) {
    Buffer object = reply_begin(entry);
    json_value(&object, "value", found);
    reply_end(&object, NULL);
  } else if (!status) {
    cli_fail_game(cli, game);
  }
  game_free(game);
  journal_free(&journal);
}

void page_declarations(Request request) {
  look_up(request.cli, "declarations", NO_VALUE);
}

void page_form(Request request) {
  look_up(request.cli, "form", NO_VALUE);
}

// Some settings are refused only once play begins, so this goes as far as the first question.
void page_vet(Request request) {
  Cli *cli = request.cli;
  Journal journal;
  Game *game = NULL;
  if (!gather_journal(cli, &journal, cli->options.names.items[0]) &&
      !gather_game(cli, &journal, (GameOptions){0}, &game)) {
    game_start(game, 0);
    if (game_state(game) == GAME_FAILED) cli_fail_game(cli, game);
  }
  game_free(game);
  journal_free(&journal);
}

void page_scaffold(Request request) {
  look_up(request.cli, "scaffold", TEXT_VALUE(request.cli->options.names.items[1]));
}

// A script as somebody saved it, taken or refused as on a terminal.
void page_decode(Request request) {
  Package package = {0};
  Buffer error = {0};
  if (package_read(&package, request.words[0], request.words[0], &error)) {
    Buffer object = reply_begin("decoded");
    reply_end(&object, package.files[0].text);
  } else {
    cli_fail(request.cli, EXIT_TROUBLE, "%s", error.data);
  }
  package_free(&package);
  buffer_free(&error);
}
