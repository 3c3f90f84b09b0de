// typein, by itself: the front door. A game that is chosen here comes back here.
#include <stdlib.h>
#include <string.h>

#include "cli/menu/offers.h"
#include "cli/menu/picker.h"
#include "cli/subcommands.h"
#include "core/memory.h"
#include "core/quote.h"
#include "core/text.h"
#include "front/dialog.h"
#include "game/daily.h"

static const char HELP[] =
    "A variant or a setting may follow a game, as in `taxman ladder` or `wumpus pits=3`, and "
    "`wumpus settings` shows them all.";

static const char TIP[] =
    "Try `taxman ladder` or `wumpus pits=3`. `wumpus settings` shows what can change.";

typedef struct {
  Cli *cli;
  Catalog catalog;
  Offers offers;
} Menu;

// Adds the words after a game to `choice`.
static bool add_words(const Catalog *catalog, const Strings *words, Choice *choice, bool *picking,
                      Buffer *refusal) {
  for (size_t i = 0; i < words->count; i++) {
    const char *word = words->items[i];
    Buffer advice = {0};
    if (choice->save) return buffer_fail(refusal, "A game that has been begun goes on as it was.");
    if (strchr(word, '=') && *word != '-') {
      const char *rival = words_rival(&(Strings){words->items, .count = i}, word);
      if (rival && strcmp(rival, word) != 0) buffer_printf(refusal, OPTIONS_RIVALS, rival, word);
      words_set(&choice->words, word);
    } else if (text_same(word, "daily") || text_same(word, "--daily")) {
      choice->daily = true;
    } else if (picker_is_variant(catalog, choice->game, word, &advice)) {
      strings_add(&choice->mods, word);
    } else if (text_begins("settings", word) || text_begins("variants", word) || *word == '?') {
      *picking = true;
    } else if (strcmp(word, "--mod") != 0) {
      buffer_printf(refusal,
                    "\"%s\" is a word too many.%s Only settings, written KEY=VALUE with no spaces, "
                    "and variants can follow a game. `%s settings` shows them.",
                    word, buffer_text(&advice), choice->game);
    }
    buffer_free(&advice);
    if (refusal->length > 0) return false;
  }
  return true;
}

static const Choice *find_offer(const Offers *offers, Atom answer) {
  size_t at = answer.text ? 0 : (size_t)answer.number - 1;
  while (answer.text && strcmp(offers->items[at].game, answer.text) != 0) at++;
  return &offers->items[at];
}

// "wumpus daily" is the same as that offer's number, which may open a game that has been played.
static void find_daily(const Offers *offers, Choice *choice) {
  if (!choice->daily || choice->save || choice->mods.count + choice->words.count > 0) return;
  for (const Choice *offer = offers->items; offer < offers->items + offers->count; offer++) {
    if (offer->daily && offer->save && strcmp(offer->game, choice->game) == 0)
      choice->save = memory_string(offer->save);
  }
}

// False if the player has left.
static bool ask(const Menu *menu, Choice *choice, bool *picking) {
  const Offers *offers = &menu->offers;
  Console *console = &menu->cli->console;
  Atom *names = memory_zeroed(offers->games + 1, sizeof *names);
  for (size_t i = 0; i < offers->games; i++) names[i].text = offers->items[i].game;
  Game *plain = game_new(&(Journal){0}, menu->cli->player.host, (GameOptions){.vm.identify = true});
  char *help = string_printf("%s /quit leaves.", HELP);
  Question question = {.id = "game",
                       .language = game_language(plain),
                       .prompt = "Which? (a number or a name)",
                       .help = help,
                       .choices = {.items = names, .count = offers->games},
                       .has_min = true,
                       .has_max = true,
                       .min = 1,
                       .max = (int64_t)offers->count};
  Line line = {0};
  bool taken = false;
  for (Answer answer;
       !taken && dialog_ask(console, NULL, &question, &line, &answer) == LINE_ANSWER;) {
    Buffer refusal = {0};
    Strings words = {0};
    choice_free(choice);
    *choice = choice_copy(find_offer(offers, answer.items[0]));
    *picking = false;
    taken = unquote_words(line_rest(&line), &words, &refusal) &&
            add_words(&menu->catalog, &words, choice, picking, &refusal);
    if (taken && !*picking) find_daily(offers, choice);
    if (!taken) console_tell(console, EVENT_REFUSED, "%s", refusal.data);
    strings_free(&words);
    buffer_free(&refusal);
  }
  line_free(&line);
  game_free(plain);
  free(help);
  free(names);
  return taken;
}

// Until a game has been played or the page must be shown again. False if the player has left.
static bool serve(const Menu *menu, int *status) {
  Cli *cli = menu->cli;
  Choice choice = {0};
  bool again = false;
  for (bool picking; ask(menu, &choice, &picking);) {
    Picked picked = picking ? picker_run(cli, &menu->catalog, &choice) : PICKED;
    again = picked == PICKER_BACK;
    if (picked != PICKED) break;
    putchar('\n');
    *status = choice_play(cli, &choice);
    bool changed = choice.words.count + choice.mods.count > 0;
    if (*status && changed && (cli->console.interactive || *status == EXIT_USAGE)) {
      *status = EXIT_PLAYED; // the change was wrong, and the player has been told how
      continue;
    }
    again = cli->leaving == TO_MENU || (cli->leaving == PLAYED_ENOUGH && cli->console.interactive);
    cli->options.given[FLAG_SAVE] = NULL; // that file is the first game's
    break;
  }
  choice_free(&choice);
  return again;
}

int cli_menu(Cli *cli) {
  Screen *screen = &cli->console.out;
  int status = EXIT_PLAYED;
  for (bool again = true; again;) {
    Menu menu = {.cli = cli};
    catalog_read(&menu.catalog, &cli->player);
    Page page = {0};
    page_add(&page, STYLE_STRONG "typein" STYLE_END ": classic type-in games");
    page_gap(&page);
    menu.offers = offers_list(cli, &menu.catalog, &page);
    page_gap(&page);
    page_show(&page, screen, ROWS_UNDER_OFFERS);
    screen_printf(screen, STYLE_FAINT "%s" STYLE_END, TIP);
    again = serve(&menu, &status);
    if (again) putchar('\n');
    offers_free(&menu.offers);
    catalog_free(&menu.catalog);
  }
  return status;
}

// On a command line a game takes the same words as in the menu.
static int play_with_words(Cli *cli, Choice *choice) {
  Catalog catalog = {0};
  Strings words = {0};
  Buffer refusal = {0};
  bool picking = false;
  int status = EXIT_PLAYED;
  catalog_read(&catalog, &cli->player);
  for (size_t i = 1; i < cli->argument_count; i++) strings_add(&words, cli->arguments[i]);
  if (!add_words(&catalog, &words, choice, &picking, &refusal)) {
    status = cli_fail(cli, EXIT_USAGE, "%s", refusal.data);
  } else if (!picking || picker_run(cli, &catalog, choice) == PICKED) {
    status = choice_play(cli, choice);
  }
  buffer_free(&refusal);
  strings_free(&words);
  catalog_free(&catalog);
  return status;
}

int cli_play(Cli *cli) {
  const char *game = cli->arguments[0];
  char *path = places_resolve(&cli->player.places, game);
  bool found = path; // or else it may be a misspelt command, and that is the thing to say
  free(path);
  if (cli->argument_count == 1 || !(found || cli->options.given[FLAG_CLASSIC]))
    return cli_play_game(cli, game);
  if (cli->options.given[FLAG_DAILY] && daily_parse(cli->arguments[1], &(int64_t){0}))
    return cli_fail(cli, EXIT_USAGE, "write that as --daily=%s", cli->arguments[1]);
  Choice choice = {.game = memory_string(game)};
  int status = play_with_words(cli, &choice);
  choice_free(&choice);
  return status;
}

int cli_menu_afresh(Cli *cli) {
  Options *options = &cli->options;
  strings_free(&options->mods);
  strings_free(&options->settings);
  memset(options->given, 0, sizeof options->given);
  cli->argument_count = 0;
  putchar('\n');
  return cli_menu(cli);
}
