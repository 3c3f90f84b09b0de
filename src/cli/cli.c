#include "cli/cli.h"

#include <inttypes.h>
#include <time.h>

#include "core/quote.h"
#include "core/text.h"

static Moment now(void) {
  Moment moment = {"", ""};
  time_t seconds = time(NULL);
  struct tm parts;
  tzset();
  if (localtime_r(&seconds, &parts)) strftime(moment.day, sizeof moment.day, "%Y-%m-%d", &parts);
  if (gmtime_r(&seconds, &parts))
    strftime(moment.time, sizeof moment.time, "%Y-%m-%dT%H:%M:%SZ", &parts);
  return moment;
}

static void tell(void *console, Event event) {
  console_show(console, event);
}

void cli_attach(Cli *cli, Host *host) {
  cli->player = (Player){.host = host,
                         .name = cli->options.given[FLAG_NAME],
                         .now = now,
                         .tell = tell,
                         .self = &cli->console};
}

Wish cli_wish(const Cli *cli, const char *game) {
  const Options *options = &cli->options;
  bool first_word = options->names.count > 0 && game == options->names.items[0];
  return (Wish){game,
                options->mods,
                options->settings,
                .bot = options->given[FLAG_BOT],
                .seed = options->given[FLAG_SEED],
                .daily = options->given[FLAG_DAILY],
                .classic = options->given[FLAG_CLASSIC],
                .other_words = first_word ? cli->subcommands : (Strings){0}};
}

bool cli_bot_thinks(const char *bot) {
  return bot && text_same(bot, "think");
}

void cli_put_json(Buffer *line) {
  printf("%s}\n", line->data);
  buffer_free(line);
}

// A value that starts with dashes would be taken for the next flag.
void cli_put_flag(Buffer *out, const char *flag, const char *value) {
  buffer_printf(out, " %s%c", flag, text_begins(value, "--") ? '=' : ' ');
  quote_shell(out, value);
}

void cli_put_changes(Buffer *out, const Strings *mods, const Strings *words) {
  for (size_t i = 0; i < mods->count; i++) cli_put_flag(out, "--mod", mods->items[i]);
  for (size_t i = 0; i < words->count; i++) {
    buffer_char(out, ' ');
    quote_shell(out, words->items[i]);
  }
}

void cli_put_game(const Cli *cli, Buffer *out, const Setup *setup, const Strings *words) {
  const Package *game = &setup->game;
  buffer_put(out, "typein ");
  for (size_t i = 0; i < cli->subcommands.count; i++) {
    if (text_same(cli->subcommands.items[i], game->given)) buffer_put(out, "play ");
  }
  quote_argument(out, is_plain_argument(game->given) ? game->given : game->path);
  if (setup->classic) buffer_put(out, " --classic");
  for (size_t i = 0; i < setup->mod_count; i++) cli_put_flag(out, "--mod", setup->mods[i].given);
  cli_put_changes(out, &(Strings){0}, words);
}

void cli_put_play(const Cli *cli, Buffer *out, const Setup *setup, const Strings *words,
                  uint64_t seed, const char *bot) {
  cli_put_game(cli, out, setup, words);
  buffer_printf(out, " --seed %" PRIu64, seed);
  if (bot) cli_put_flag(out, "--bot", bot);
}

void cli_put_effort(Buffer *out, const char *bot, int effort) {
  if (effort && cli_bot_thinks(bot)) buffer_printf(out, " --effort %d", effort);
}

void cli_put_resume(Buffer *out, const char *path) {
  buffer_put(out, "typein resume ");
  quote_argument(out, path);
}
