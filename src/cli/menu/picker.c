#include "cli/menu/picker.h"

#include <stdlib.h>
#include <string.h>

#include "cli/menu/page.h"
#include "cli/new.h"
#include "core/memory.h"
#include "core/quote.h"
#include "core/text.h"
#include "front/dialog.h"

static const char HELP[] =
    "Type KEY=VALUE, or KEY= for the usual value; KEY alone, for its meaning and range; a variant "
    "or a translation, to turn it on or off; `variants`, for what each does; `keep NAME`, to keep "
    "all this as a variant of your own; `list`; or `back`. An empty line plays.";

static const char TIP[] =
    "Type KEY=VALUE, a variant's name, or `back`. KEY alone and `variants` tell more.";

enum { ROWS_UNDER_PAGE = 3 }; // the tip, the command and the question

typedef struct {
  Cli *cli;
  const Catalog *catalog;
  Choice *choice;
  Game *game;     // loaded with that choice
  Strings offers; // for Tab
} Picker;

bool picker_is_variant(const Catalog *catalog, const char *game, const char *word, Buffer *advice) {
  Strings names = {0};
  for (size_t i = 0; i < catalog->count; i++) {
    if (listing_suits(&catalog->items[i], game)) strings_add(&names, catalog->items[i].name);
  }
  bool found = strings_has(&names, word);
  if (!found) text_suggest(advice, word, &names);
  strings_free(&names);
  return found;
}

static bool is_offered(const Picker *picker, const Listing *mod, bool translation) {
  return listing_suits(mod, picker->choice->game) && mod->translation == translation;
}

static void put_box(Buffer *out, const Picker *picker, const Listing *mod, int width) {
  buffer_printf(out, "  [%c] " STYLE_STRONG "%-*s" STYLE_END,
                strings_has(&picker->choice->mods, mod->name) ? 'x' : ' ', width, mod->name);
}

// The variants or the translations, by name alone and several to a line.
static void add_names(Page *page, const Picker *picker, bool translations) {
  const Catalog *catalog = picker->catalog;
  Buffer line = {0};
  for (const Listing *mod = catalog->items; mod < catalog->items + catalog->count; mod++) {
    if (!is_offered(picker, mod, translations)) continue;
    if (!line.data) buffer_put(&line, translations ? "Translations:" : "Variants:");
    size_t before = line.length;
    put_box(&line, picker, mod, 0);
    if (page_rows_of(line.data) == 1) continue;
    page_add(page, "%.*s", (int)before, line.data);
    buffer_cut(&line, 0);
    put_box(&line, picker, mod, 0);
  }
  if (line.data) page_add(page, "%s", line.data);
  buffer_free(&line);
}

// The same with a line each, which is `whole` or else cut to fit.
static void add_summaries(Page *page, const Picker *picker, bool translations, bool whole) {
  const Catalog *catalog = picker->catalog;
  int widest = 0;
  for (const Listing *mod = catalog->items; mod < catalog->items + catalog->count; mod++) {
    int length = (int)strlen(mod->name);
    if (is_offered(picker, mod, translations) && length > widest) widest = length;
  }
  if (widest > 0) page_add(page, translations ? "Translations:" : "Variants:");
  for (const Listing *mod = catalog->items; mod < catalog->items + catalog->count; mod++) {
    if (!is_offered(picker, mod, translations)) continue;
    Buffer line = {0};
    put_box(&line, picker, mod, widest);
    buffer_put(&line, "  ");
    size_t used = text_columns(line.data, line.length);
    page_put_brief(&line, mod->summary,
                   whole || used > PAGE_COLUMNS ? SIZE_MAX : PAGE_COLUMNS - used);
    page_add(page, "%s", line.data);
    buffer_free(&line);
  }
}

typedef enum { NAMES_ONLY, BRIEFLY, IN_FULL } Detail;

static void add_mods(Page *page, const Picker *picker, Detail detail) {
  if (detail == NAMES_ONLY) {
    add_names(page, picker, false);
  } else {
    add_summaries(page, picker, false, detail == IN_FULL);
  }
  if (detail == IN_FULL) {
    add_summaries(page, picker, true, true);
  } else {
    add_names(page, picker, true);
  }
}

static size_t rows_of_mods(const Picker *picker, Detail detail) {
  Page trial = {0};
  add_mods(&trial, picker, detail);
  strings_free(&trial.lines);
  return trial.rows;
}

static void show_mods(const Picker *picker, Detail detail) {
  Page page = {0};
  add_mods(&page, picker, detail);
  page_show(&page, &picker->cli->console.out, 0);
}

// Returns whether there is such a setting. The word is KEY or KEY=VALUE.
static bool show_setting(Picker *picker, const char *word) {
  const Value *found = game_look(picker->game, "picker", TEXT_VALUE(word));
  if (!found || value_length(value_get(found, "names")) == 0) return false;
  screen_printf(&picker->cli->console.out, "%s", value_text(value_get(found, "text")));
  return true;
}

static void add_settings(Page *page, Picker *picker, size_t rows) {
  const Value *found = game_look(picker->game, "picker", INTEGER_VALUE(rows));
  const Value *names = found ? value_get(found, "names") : &NO_VALUE;
  if (value_length(names) == 0) return;
  page_add(page, "%s", value_text(value_get(found, "text")));
  for (size_t i = 0; i < names->count; i++)
    strings_add(&picker->offers, value_text(&names->items[i]));
}

// The settings have first call on the room, and the variants say as much as is then left room for.
static void show_page(Picker *picker) {
  static const char *const WORDS[] = {"play", "keep", "list", "variants", "back"};
  const Catalog *catalog = picker->catalog;
  strings_free(&picker->offers);
  for (size_t i = 0; i < COUNT_OF(WORDS); i++) strings_add(&picker->offers, WORDS[i]);
  for (const Listing *mod = catalog->items; mod < catalog->items + catalog->count; mod++) {
    if (listing_suits(mod, picker->choice->game)) strings_add(&picker->offers, mod->name);
  }
  Page page = {0};
  page_gap(&page);
  page_add(&page, STYLE_STRONG "%s" STYLE_END,
           value_text(value_get(game_about(picker->game), "title")));
  size_t room = PAGE_ROWS - ROWS_UNDER_PAGE, taken = page.rows + rows_of_mods(picker, NAMES_ONLY);
  add_settings(&page, picker, taken < room ? room - taken : 0);
  Detail detail = IN_FULL;
  while (detail > NAMES_ONLY && page.rows + rows_of_mods(picker, detail) > room) detail--;
  page_gap(&page);
  add_mods(&page, picker, detail);
  page_gap(&page);
  page_show(&page, &picker->cli->console.out, ROWS_UNDER_PAGE);
  screen_printf(&picker->cli->console.out, STYLE_FAINT "%s" STYLE_END, TIP);
}

static void show_command(const Picker *picker) {
  const Setup *setup = &game_journal(picker->game)->setup;
  Buffer command = {0};
  cli_put_game(picker->cli, &command, setup, &setup->words);
  screen_put(&picker->cli->console.out, command.data, LAYOUT_VERBATIM);
  buffer_free(&command);
}

static bool remove_string(Strings *strings, const char *text) {
  for (size_t i = 0; i < strings->count; i++) {
    if (strcmp(strings->items[i], text) != 0) continue;
    free(strings->items[i]);
    memmove(strings->items + i, strings->items + i + 1, (--strings->count - i) * sizeof(char *));
    return true;
  }
  return false;
}

// Takes over `tried` if the game loads with it. Otherwise the reason has been shown.
static bool adopt(Picker *picker, Choice tried) {
  Game *game;
  bool loads = choice_load(picker->cli, &tried, &game) == 0;
  game_free(loads ? picker->game : game);
  choice_free(loads ? picker->choice : &tried);
  if (loads) *picker->choice = tried;
  if (loads) picker->game = game;
  return loads;
}

static void change(Picker *picker, const char *word) {
  Choice tried = choice_copy(picker->choice);
  Buffer advice = {0};
  if (strchr(word, '=')) {
    words_set(&tried.words, word);
    if (!strchr(word, '=')[1]) remove_string(&tried.words, word);
    if (adopt(picker, tried)) show_setting(picker, word);
  } else if (picker_is_variant(picker->catalog, tried.game, word, &advice)) {
    if (!remove_string(&tried.mods, word)) strings_add(&tried.mods, word);
    if (adopt(picker, tried)) show_mods(picker, NAMES_ONLY);
  } else {
    choice_free(&tried);
    buffer_cut(&advice, 0);
    if (show_setting(picker, word)) {
      buffer_printf(&advice, "To change it, type %s=VALUE.", word);
    } else {
      buffer_printf(&advice, "\"%s\" is no variant or setting.", word);
      text_suggest(&advice, word, &picker->offers);
    }
    console_tell(&picker->cli->console, EVENT_REFUSED, "%s", advice.data);
  }
  buffer_free(&advice);
}

static void keep(Picker *picker, const Strings *words) {
  const Setup *setup = &game_journal(picker->game)->setup;
  const char *refusal = words->count != 2 ? "Give it a name of one word, as in: keep my-game"
                        : setup->mod_count + setup->words.count == 0
                            ? "There is nothing to keep yet. Change something first."
                            : NULL;
  if (refusal) {
    console_tell(&picker->cli->console, EVENT_REFUSED, "%s", refusal);
    return;
  }
  const Value *text = game_look(picker->game, "as_mod", TEXT_VALUE(words->items[1]));
  if (text) new_keep(picker->cli, picker->choice->game, setup, words->items[1], value_text(text));
  if (!text) cli_fail_game(picker->cli, picker->game);
}

// Fills `words` from the next line. False if the player has left.
static bool ask(Picker *picker, Strings *words) {
  Atom *offers = memory_zeroed(picker->offers.count, sizeof *offers);
  for (size_t i = 0; i < picker->offers.count; i++) offers[i].text = picker->offers.items[i];
  Question question = {.id = "change",
                       .prompt = "Change what? (? for help)",
                       .help = HELP,
                       .language = game_language(picker->game),
                       .kind = QUESTION_TEXT,
                       .choices = {.items = offers, .count = picker->offers.count},
                       .fallback = {.items = offers, .count = 1}};
  Line line = {0};
  Answer answer;
  Buffer error = {0};
  bool answered = dialog_ask(&picker->cli->console, NULL, &question, &line, &answer) == LINE_ANSWER;
  if (answered && !unquote_words(answer.items[0].text, words, &error)) {
    console_tell(&picker->cli->console, EVENT_REFUSED, "%s", error.data);
    strings_free(words);
  }
  buffer_free(&error);
  line_free(&line);
  free(offers);
  return answered;
}

// False, with `picked` set, when the page is done with.
static bool obey(Picker *picker, const Strings *words, Picked *picked) {
  const char *first = words->count > 0 ? words->items[0] : "";
  *picked = text_same(first, "play")   ? PICKED
            : text_same(first, "back") ? PICKER_BACK
                                       : PICKER_QUIT;
  if (*picked != PICKER_QUIT || text_same(first, "quit")) return false;
  if (text_same(first, "keep")) {
    keep(picker, words);
  } else if (text_same(first, "list")) {
    show_page(picker);
  } else if (text_same(first, "variants")) {
    show_mods(picker, IN_FULL);
  } else if (text_same(first, "?") || text_same(first, "help")) {
    screen_put(&picker->cli->console.out, HELP, LAYOUT_PROSE);
  } else if (words->count == 2 && !strchr(first, '=') && strchr("0123456789", *words->items[1])) {
    char *setting = string_printf("%s=%s", first, words->items[1]); // "pits 3"
    change(picker, setting);
    free(setting);
  } else {
    for (size_t i = 0; i < words->count; i++) {
      if (strcmp(words->items[i], "--mod") != 0) change(picker, words->items[i]);
    }
  }
  return true;
}

Picked picker_run(Cli *cli, const Catalog *catalog, Choice *choice) {
  Picker picker = {cli, catalog, .choice = choice};
  Picked picked = PICKER_BACK;
  bool open = adopt(&picker, choice_copy(choice));
  if (open) show_page(&picker);
  while (open) {
    Strings words = {0};
    show_command(&picker);
    picked = PICKER_QUIT;
    open = ask(&picker, &words) && obey(&picker, &words, &picked);
    strings_free(&words);
  }
  game_free(picker.game);
  strings_free(&picker.offers);
  return picked;
}
