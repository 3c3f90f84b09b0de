#include "cli/menu/offers.h"

#include <stdlib.h>
#include <string.h>

#include "cli/open_save.h"
#include "core/memory.h"
#include "core/text.h"
#include "player/levels.h"

enum { MOST_UNFINISHED = 5, MOST_LEVELS_OFFERED = 3 };

// What the lines are made from.
typedef struct {
  Screen *screen;
  Player *player;
  const Catalog *catalog;
  Autosaves saves;
  Record record;
  Moment now;
  int widest;          // of the games' names
  const char *heading; // for the next line, or NULL
} Page;

static void offer(Offers *offers, Page *page, Choice choice, const char *text) {
  offers->items = memory_grow(offers->items, offers->count, &offers->capacity, sizeof choice);
  offers->items[offers->count++] = choice;
  if (page->heading) screen_printf(page->screen, "\n%s", page->heading);
  page->heading = NULL;
  screen_printf(page->screen, "%3zu  %s", offers->count, text);
}

static void offer_game(Offers *offers, Page *page, const char *game, bool daily,
                       const char *about) {
  char *text = string_printf(STYLE_STRONG "%-*s" STYLE_END "  %s", page->widest, game, about);
  offer(offers, page, (Choice){memory_string(game), .daily = daily}, text);
  free(text);
}

static void offer_games(Offers *offers, Page *page) {
  for (size_t i = 0; i < page->catalog->count; i++) {
    const Listing *game = &page->catalog->items[i];
    if (!listing_is_game(game)) continue;
    offer_game(offers, page, game->name, false, *game->summary ? game->summary : game->title);
    Buffer variants = {0};
    catalog_variants(page->catalog, game->name, &variants);
    if (variants.data) {
      screen_printf(page->screen, "%*s" STYLE_FAINT "Variants: %s" STYLE_END, page->widest + 7, "",
                    variants.data);
    }
    buffer_free(&variants);
  }
  offers->games = offers->count;
}

static void offer_saves(Offers *offers, Page *page) {
  const char *name = page->player->name;
  size_t most = offers->count + MOST_UNFINISHED;
  for (size_t i = 0; i < page->saves.count && offers->count < most; i++) {
    const Autosave *save = &page->saves.items[i];
    if (save->finished || save->turns == 0 || (name && !player_names_match(save->name, name)))
      continue;
    char date[32] = "";
    struct tm parts;
    if (localtime_r(&save->changed.tv_sec, &parts))
      strftime(date, sizeof date, "%Y-%m-%d %H:%M", &parts);
    char *text = string_printf("%s%s%s%s%s, %zu turn%s in, left on %s", save->name,
                               *save->name ? ": " : "", save->game, *save->setup ? " " : "",
                               save->setup, save->turns, save->turns == 1 ? "" : "s", date);
    offer(offers, page, (Choice){memory_string(save->game), .save = autosave_target(save)}, text);
    free(text);
  }
}

static void offer_levels(Offers *offers, Page *page) {
  Levels levels = levels_reached(page->player, &page->record);
  size_t most = offers->count + MOST_LEVELS_OFFERED;
  for (size_t i = 0; i < levels.count && offers->count < most; i++) {
    const Level *level = &levels.items[i];
    if (!level->installed) continue;
    Buffer text = {0};
    buffer_put(&text, level->game);
    cli_put_changes(&text, &level->mods, &level->words);
    buffer_put(&text, ", the next level");
    offer(offers, page, choice_copy(&(Choice){level->game, level->mods, .words = level->words}),
          text.data);
    buffer_free(&text);
  }
  levels_free(&levels);
}

// One that has been played opens at its ending, while its save is kept.
static void offer_daily(Offers *offers, Page *page, const char *game) {
  Standing standing =
      record_standing(&page->record, (Daily){page->player->name, game, page->now.day});
  const Score *ending = standing.ending;
  Buffer about = {0};
  buffer_put(&about, ending ? "played: " : standing.try ? "begun" : "not played yet");
  if (ending) {
    buffer_printf(&about, "%s, ", ending->field[SCORE_OUTCOME]);
    score_put_points(&about, ending);
  }
  size_t streak = standing.streak;
  if (streak > 0) buffer_printf(&about, " (a streak of %zu day%s)", streak, streak == 1 ? "" : "s");
  offer_game(offers, page, game, true, about.data);
  const Autosave *save = ending ? autosaves_find(&page->saves, score_id(ending)) : NULL;
  if (save) offers->items[offers->count - 1].save = autosave_target(save);
  buffer_free(&about);
}

static void offer_dailies(Offers *offers, Page *page) {
  char *heading = string_printf("Today's games, the same for everyone on %s:", page->now.day);
  page->heading = heading;
  for (size_t i = 0; i < page->catalog->count; i++) {
    const Listing *game = &page->catalog->items[i];
    if (listing_is_game(game) && game->has_daily) offer_daily(offers, page, game->name);
  }
  page->heading = NULL;
  free(heading);
}

Offers offers_show(Cli *cli, const Catalog *catalog) {
  const Options *options = &cli->options;
  Offers offers = {0};
  Page page = {&cli->console.out, &cli->player, catalog, .now = cli->player.now()};
  for (size_t i = 0; i < catalog->count; i++) {
    int length = (int)strlen(catalog->items[i].name);
    if (listing_is_game(&catalog->items[i]) && length > page.widest) page.widest = length;
  }
  offer_games(&offers, &page);
  bool set_up = options->settings.count || options->given[FLAG_SEED] || options->given[FLAG_DAILY];
  bool plain = !set_up && !options->mods.count && !options->given[FLAG_BOT];
  if (cli->console.interactive && plain) open_save_list(cli, &page.saves);
  record_read(&page.record, NULL);
  if (!set_up) offer_dailies(&offers, &page);
  if (cli->console.interactive && plain) {
    page.heading = "Or go on with an unfinished game:";
    offer_saves(&offers, &page);
    offer_levels(&offers, &page);
  }
  autosaves_free(&page.saves);
  record_free(&page.record);
  return offers;
}

void offers_free(Offers *offers) {
  for (size_t i = 0; i < offers->count; i++) choice_free(&offers->items[i]);
  free(offers->items);
}
