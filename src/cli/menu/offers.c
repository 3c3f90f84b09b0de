#include "cli/menu/offers.h"

#include <stdlib.h>
#include <string.h>

#include "cli/open_save.h"
#include "core/memory.h"
#include "core/text.h"
#include "player/levels.h"
#include "player/sheet.h"

enum { MOST_UNFINISHED = 5, MOST_LEVELS_OFFERED = 3, FEWEST_TO_GO_ON_WITH = 2, MARGIN = 7 };

static const char *const FIRST_GAMES[] = {"wumpus", "taxman", "furtrader"};

// What the lines are made from.
typedef struct {
  Page *page;
  Player *player;
  const Catalog *catalog;
  const Listing **games; // in the menu's order, and then NULL
  Autosaves saves;
  Record record;
  Moment now;
  int widest;          // of the games' names
  const char *heading; // for the next line, or NULL
} Front;

static size_t place_of(const Listing *game) {
  size_t place = 0;
  while (place < COUNT_OF(FIRST_GAMES) && strcmp(FIRST_GAMES[place], game->name) != 0) place++;
  return place;
}

static void list_games(Front *front) {
  const Catalog *catalog = front->catalog;
  const Listing **next = front->games = memory_zeroed(catalog->count + 1, sizeof(Listing *));
  for (size_t place = 0; place <= COUNT_OF(FIRST_GAMES); place++) {
    for (const Listing *game = catalog->items; game < catalog->items + catalog->count; game++) {
      if (!listing_is_game(game) || place_of(game) != place) continue;
      *next++ = game;
      if ((int)strlen(game->name) > front->widest) front->widest = (int)strlen(game->name);
    }
  }
}

static void offer(Offers *offers, Front *front, Choice choice, const char *text) {
  offers->items = memory_grow(offers->items, offers->count, &offers->capacity, sizeof choice);
  offers->items[offers->count++] = choice;
  if (front->heading) page_gap(front->page);
  if (front->heading) page_add(front->page, "%s", front->heading);
  front->heading = NULL;
  page_add(front->page, "%3zu  %s", offers->count, text);
}

static void offer_game(Offers *offers, Front *front, const char *game, bool daily,
                       const char *about) {
  Buffer text = {0};
  int indent = front->widest + MARGIN;
  buffer_printf(&text, STYLE_STRONG "%-*s" STYLE_END "  ", front->widest, game);
  page_put_brief(&text, about, (size_t)(indent < PAGE_COLUMNS ? PAGE_COLUMNS - indent : 0));
  offer(offers, front, (Choice){memory_string(game), .daily = daily}, text.data);
  buffer_free(&text);
}

static void put_mods(Buffer *out, const Catalog *catalog, const char *game, bool translations) {
  for (const Listing *mod = catalog->items; mod < catalog->items + catalog->count; mod++) {
    if (mod->game && text_same(mod->game, game) && mod->translation == translations)
      buffer_printf(out, "%s%s", out->length ? ", " : "", mod->name);
  }
}

static void offer_games(Offers *offers, Front *front) {
  Buffer translations = {0};
  for (const Listing **each = front->games; *each; each++) {
    const Listing *game = *each;
    offer_game(offers, front, game->name, false, *game->summary ? game->summary : game->title);
    Buffer variants = {0};
    put_mods(&variants, front->catalog, game->name, false);
    put_mods(&translations, front->catalog, game->name, true);
    if (variants.data) {
      page_add(front->page, "%*s" STYLE_FAINT "Variants: %s" STYLE_END, front->widest + MARGIN, "",
               variants.data);
    }
    buffer_free(&variants);
  }
  if (translations.data)
    page_add(front->page, "     " STYLE_FAINT "Translations: %s" STYLE_END, translations.data);
  buffer_free(&translations);
  offers->games = offers->count;
}

// How many lines there is room for under the next heading.
static size_t room_left(const Front *front) {
  size_t taken = front->page->rows + 1 + ROWS_UNDER_OFFERS;
  return taken + FEWEST_TO_GO_ON_WITH < PAGE_ROWS ? PAGE_ROWS - taken : FEWEST_TO_GO_ON_WITH;
}

static size_t least(size_t a, size_t b) {
  return a < b ? a : b;
}

// What gives way on a long line is the end of the set-up, and never what follows it.
static void offer_briefly(Offers *offers, Front *front, Choice choice, const char *setup,
                          const char *tail) {
  Buffer text = {0};
  page_put_brief(&text, setup, PAGE_COLUMNS - strlen("999  ") - strlen(tail));
  buffer_put(&text, tail);
  offer(offers, front, choice, text.data);
  buffer_free(&text);
}

static void offer_saves(Offers *offers, Front *front, size_t room) {
  const char *name = front->player->name;
  size_t most = offers->count + least(room, MOST_UNFINISHED);
  for (size_t i = 0; i < front->saves.count && offers->count < most; i++) {
    const Autosave *save = &front->saves.items[i];
    if (save->finished || save->turns == 0 || (name && !player_names_match(save->name, name)))
      continue;
    char date[32] = "";
    struct tm parts;
    if (localtime_r(&save->changed.tv_sec, &parts))
      strftime(date, sizeof date, "%Y-%m-%d %H:%M", &parts);
    char *setup = string_printf("%s%s%s%s%s", save->name, *save->name ? ": " : "", save->game,
                                *save->setup ? " " : "", save->setup);
    char *tail =
        string_printf(", %zu turn%s in, %s", save->turns, save->turns == 1 ? "" : "s", date);
    Choice choice = {memory_string(save->game), .save = autosave_target(save)};
    offer_briefly(offers, front, choice, setup, tail);
    free(setup);
    free(tail);
  }
}

static void offer_level(Offers *offers, Front *front, const Level *level) {
  Buffer setup = {0};
  buffer_put(&setup, level->game);
  cli_put_changes(&setup, &level->mods, &level->words);
  offer_briefly(offers, front,
                choice_copy(&(Choice){level->game, level->mods, .words = level->words}), setup.data,
                ", the next level");
  buffer_free(&setup);
}

// Where there is not room for all, the levels may have half of it.
static void offer_to_go_on(Offers *offers, Front *front) {
  Levels levels = levels_reached(front->player, &front->record);
  size_t room = room_left(front), end = offers->count + room, installed = 0;
  for (size_t i = 0; i < levels.count; i++) installed += levels.items[i].installed;
  front->heading = "Or go on with an unfinished game:";
  offer_saves(offers, front, room - least(least(installed, MOST_LEVELS_OFFERED), room / 2));
  end = least(end, offers->count + MOST_LEVELS_OFFERED);
  for (size_t i = 0; i < levels.count && offers->count < end; i++) {
    if (levels.items[i].installed) offer_level(offers, front, &levels.items[i]);
  }
  levels_free(&levels);
}

// One that has been played opens at its ending, while its save is kept.
static void offer_daily(Offers *offers, Front *front, const char *game) {
  Standing standing =
      record_standing(&front->record, (Daily){front->player->name, game, front->now.day});
  const Score *ending = standing.ending;
  Buffer about = {0};
  buffer_put(&about, ending ? "played: " : standing.try ? "begun" : "not played yet");
  if (ending) {
    buffer_printf(&about, "%s, ", ending->field[SCORE_OUTCOME]);
    if (*ending->field[SCORE_VERDICT]) buffer_printf(&about, "%s, ", ending->field[SCORE_VERDICT]);
    score_put_points(&about, ending);
    if (score_help(ending)) buffer_put(&about, " * ");
    sheet_put_marks(&about, ending);
  }
  size_t streak = standing.streak;
  if (streak > 0) buffer_printf(&about, " (a streak of %zu day%s)", streak, streak == 1 ? "" : "s");
  offer_game(offers, front, game, true, about.data);
  const Autosave *save = ending ? autosaves_find(&front->saves, score_id(ending)) : NULL;
  if (save) offers->items[offers->count - 1].save = autosave_target(save);
  buffer_free(&about);
}

static void offer_dailies(Offers *offers, Front *front) {
  char *heading = string_printf("Today's games, the same for everyone on %s:", front->now.day);
  front->heading = heading;
  for (const Listing **game = front->games; *game; game++) {
    if ((*game)->has_daily) offer_daily(offers, front, (*game)->name);
  }
  front->heading = NULL;
  free(heading);
}

Offers offers_list(Cli *cli, const Catalog *catalog, Page *page) {
  const Options *options = &cli->options;
  Offers offers = {0};
  Front front = {page, &cli->player, catalog, .now = cli->player.now()};
  list_games(&front);
  offer_games(&offers, &front);
  bool set_up = options->settings.count || options->given[FLAG_SEED] || options->given[FLAG_DAILY];
  bool plain = !set_up && !options->mods.count && !options->given[FLAG_BOT];
  if (cli->console.interactive && plain) open_save_list(cli, &front.saves);
  record_read(&front.record, NULL);
  if (!set_up) offer_dailies(&offers, &front);
  if (cli->console.interactive && plain) offer_to_go_on(&offers, &front);
  free((void *)front.games);
  autosaves_free(&front.saves);
  record_free(&front.record);
  return offers;
}

void offers_free(Offers *offers) {
  for (size_t i = 0; i < offers->count; i++) choice_free(&offers->items[i]);
  free(offers->items);
}
