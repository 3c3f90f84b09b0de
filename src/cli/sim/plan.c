#include "cli/sim/plan.h"

#include <stdlib.h>

#include "cli/bots.h"
#include "cli/sim/sweep.h"
#include "core/memory.h"
#include "core/quote.h"
#include "core/text.h"

enum { GAMES = 1000, MOST_TRIALS = 1000 };

#define EFFORT_KEY "effort="

typedef struct {
  Cli *cli;
  Study *study;
  Setup base;
  Strings bots;
  Game *plain; // the base, loaded only if a word could mean two things
} Plan;

static Game *plain_game(Plan *plan) {
  if (plan->plain) return plan->plain;
  Journal journal = {0};
  setup_copy(&journal.setup, &plan->base);
  return plan->plain = game_new(&journal, plan->cli->player.host, (GameOptions){0});
}

static bool has_bot(Plan *plan, const char *name) {
  const Value *declared = game_look(plain_game(plan), "declarations", NO_VALUE);
  const Value *names = declared ? value_get(declared, "bots") : &NO_VALUE;
  for (size_t i = 0; i < value_length(names); i++) {
    if (text_same(value_text(&names->items[i]), name)) return true;
  }
  return !declared; // whoever loads it next will say what is wrong
}

// A game's own setting of that name comes first.
static bool is_effort(Plan *plan, const char *word) {
  return text_begins(word, EFFORT_KEY) &&
         value_get(value_get(game_about(plain_game(plan)), "settings"), "effort")->type ==
             VALUE_NIL;
}

static int find_bots(Plan *plan) {
  const Strings *given = &plan->cli->options.bots;
  int status = 0;
  for (size_t i = 0; !status && i < given->count; i++) {
    const char *name = given->items[i];
    bool folder = bots_is_folder(name) && (setup_is_path(name) || !has_bot(plan, name));
    plan->study->contest |= folder || i > 0;
    status = bots_add(plan->cli, &plan->bots, name, folder);
  }
  return status;
}

static void keep_trouble(void *trial, Event event) {
  if (event.type == EVENT_ERROR) trial_give_up(trial, event.text, false);
}

// In a contest, a bot's file that can't be read is that bot's own trouble.
static int add_trial(Plan *plan, const char *label, const Options *changes, const char *bot) {
  Study *study = plan->study;
  Trial *trial = &study->trials[study->count++];
  trial->label = memory_string(label);
  trial->bot = bot ? memory_string(bot) : NULL;
  trial->effort = (int)(changes->effort ? changes->effort : plan->cli->options.effort);
  setup_copy(&trial->setup, &plan->base);
  Player player = plan->cli->player;
  if (study->contest) player.tell = keep_trouble;
  if (study->contest) player.self = trial;
  Wish wish = {.mods = changes->mods, .words = changes->settings, .bot = bot};
  int status = gather_changes(&player, &trial->setup, &wish);
  return study->contest ? 0 : status;
}

static int add_rival(Plan *plan, const char *text) {
  Strings words = {0};
  Options changes = {0};
  Buffer error = {0};
  bool parsed = unquote_words(text, &words, &error) &&
                options_parse(&changes, words.count, words.items, &error);
  const char *stray = changes.names.count > 0  ? changes.names.items[0]
                      : changes.bots.count > 1 ? "a second --bot"
                                               : NULL;
  for (Flag flag = 0; flag < FLAG_COUNT; flag++) {
    if (changes.given[flag] && flag != FLAG_MOD && flag != FLAG_BOT && flag != FLAG_EFFORT)
      stray = flag_name(flag);
  }
  const char *bot = changes.given[FLAG_BOT] ? changes.given[FLAG_BOT] : plan->study->trials->bot;
  for (size_t i = 0; !stray && i < changes.settings.count; i++) {
    if (is_effort(plan, changes.settings.items[i])) stray = changes.settings.items[i];
  }
  if (parsed && stray) {
    buffer_printf(&error, "--vs takes KEY=VALUE, --mod M, --bot B and --effort N, not \"%s\".",
                  stray);
  } else if (parsed && changes.effort && !cli_bot_thinks(bot)) {
    buffer_put(&error, CLI_IDLE_EFFORT);
  }
  int status = error.length ? cli_fail(plan->cli, EXIT_USAGE, "%s", error.data)
                            : add_trial(plan, text, &changes, bot);
  buffer_free(&error);
  options_free(&changes);
  strings_free(&words);
  return status;
}

static bool any_thinks(const Strings *bots) {
  bool thinks = false;
  for (size_t i = 0; i < bots->count; i++) thinks |= cli_bot_thinks(bots->items[i]);
  return thinks;
}

static void take_swept(Plan *plan, char *word, Options *changes, Buffer *error) {
  if (!is_effort(plan, word)) {
    strings_add(&changes->settings, word);
  } else if (!any_thinks(&plan->bots)) {
    buffer_put(error, CLI_IDLE_EFFORT);
  } else if (plan->cli->options.effort) {
    buffer_printf(error, OPTIONS_RIVALS, "--effort", "--sweep effort");
  } else {
    options_parse(changes, 2, (char *[]){"--effort", word + strlen(EFFORT_KEY)}, error);
  }
}

static int add_heat(Plan *plan) {
  Study *study = plan->study;
  Options changes = {0};
  Buffer label = {0}, error = {0};
  for (int i = 0; i < MOST_SWEEPS && !error.length; i++) {
    char *word = study_swept(study, &study->trials[study->count], i);
    if (word) buffer_printf(&label, "%s%s", i ? " " : "", word);
    if (word) take_swept(plan, word, &changes, &error);
  }
  int status = error.length ? cli_fail(plan->cli, EXIT_USAGE, "%s", error.data) : 0;
  for (size_t i = 0; !status && (i == 0 || i < plan->bots.count); i++) {
    status = add_trial(plan, buffer_text(&label), &changes,
                       plan->bots.count > 0 ? plan->bots.items[i] : NULL);
  }
  if (!status && study->comparing) status = add_rival(plan, plan->cli->options.given[FLAG_VS]);
  options_free(&changes);
  buffer_free(&label);
  buffer_free(&error);
  return status;
}

// Returns how many trials there will be, or 0 with an error.
static size_t lay_out(Plan *plan, Buffer *error) {
  Study *study = plan->study;
  const Strings *sweeps = &plan->cli->options.sweeps;
  if (study->comparing && (sweeps->count > 0 || study->contest)) {
    return buffer_fail(error, "use --vs or %s, not both.",
                       study->contest ? "several bots" : "--sweep");
  }
  if (sweeps->count + study->contest > MOST_SWEEPS) {
    return buffer_fail(error, "a grid has two sides: two sweeps, or one sweep and several bots. "
                              "Leave out a --sweep.");
  }
  size_t count = study->heat_size = study->contest ? plan->bots.count : 1U + study->comparing;
  for (size_t i = 0; i < sweeps->count; i++) {
    if (!sweep_expand(sweeps->items[i], &study->sweeps[i], error)) return 0;
    count *= study->sweeps[i].count;
  }
  if (sweeps->count > 1 && words_rival(&study->sweeps[0], study->sweeps[1].items[0]))
    return buffer_fail(error, OPTIONS_RIVALS, sweeps->items[0], sweeps->items[1]);
  if (count <= MOST_TRIALS) return count;
  return buffer_fail(error,
                     "a grid of %zu cells is over the limit of %d. Give a sweep a step: "
                     "KEY=LOW..HIGH:STEP.",
                     count, MOST_TRIALS);
}

bool plan_thinks(const Study *study) {
  bool thinks = false;
  for (size_t i = 0; i < study->count; i++) thinks |= cli_bot_thinks(study->trials[i].bot);
  return thinks;
}

int plan_study(Cli *cli, Study *study) {
  const Options *options = &cli->options;
  *study = (Study){.first_seed = options->given[FLAG_SEED] ? options->seed : 1,
                   .games = options->games ? options->games : GAMES,
                   .comparing = options->given[FLAG_VS]};
  Plan plan = {cli, .study = study};
  Buffer error = {0};
  Wish wish = cli_wish(cli, cli->arguments[0]);
  wish.bot = NULL;
  int status = gather_setup(&cli->player, &plan.base, &wish);
  if (!status) status = find_bots(&plan);
  size_t count = status ? 0 : lay_out(&plan, &error);
  if (error.length) status = cli_fail(cli, EXIT_USAGE, "%s", error.data);
  if (!status) study->trials = memory_zeroed(count, sizeof(Trial));
  while (!status && study->count < count) status = add_heat(&plan);
  if (!status && options->effort && !plan_thinks(study))
    status = cli_fail(cli, EXIT_USAGE, CLI_IDLE_EFFORT);
  study->timed = !options->games && plan_thinks(study);
  game_free(plan.plain);
  setup_free(&plan.base);
  strings_free(&plan.bots);
  buffer_free(&error);
  return status;
}
