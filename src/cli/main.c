// Picks the subcommand, and sees that the command line suits it.
#include <stdlib.h>
#include <unistd.h>

#include "cli/subcommands.h"
#include "core/memory.h"
#include "core/text.h"
#include "front/terminal.h"
#include "player/catalog.h"
#include "posix/files.h"
#include "posix/letters.h"
#include "posix/package_read.h"
#include "posix/signals.h"

#define BIT(name) (1U << FLAG_##name)
#define SETTINGS (1U << FLAG_COUNT)
#define EVERYWHERE (BIT(COLOR) | BIT(PLAIN))
#define SET_UP (SETTINGS | BIT(MOD) | BIT(CLASSIC))
#define IN_PLAY (BIT(SAVE) | BIT(JSON) | BIT(PICTURES))
#define NEW_GAME (SET_UP | IN_PLAY | BIT(SEED) | BIT(BOT) | BIT(EFFORT) | BIT(DAILY) | BIT(NAME))

typedef struct {
  const char *name;
  int (*run)(Cli *cli);
  size_t least, most; // arguments
  const char *form;
  unsigned takes;
} Subcommand;

static const Subcommand MENU = {"", cli_menu, 0, 0, "", NEW_GAME & ~BIT(JSON)};
static const Subcommand SUBCOMMANDS[] = {
    {"play", cli_play, 1, SIZE_MAX, "GAME [VARIANT]... [KEY=VALUE]...", NEW_GAME},
    {"list", cli_list, 0, 0, "", BIT(JSON)},
    {"help", cli_help, 0, 1, "[GAME]", SET_UP | BIT(JSON)},
    {"resume", cli_resume, 0, 1, "[FILE]", IN_PLAY | BIT(SALVAGE) | BIT(NAME) | BIT(EFFORT)},
    {"replay", cli_replay, 1, 1, "FILE", IN_PLAY | BIT(SALVAGE) | BIT(STEP) | BIT(TAKE_OVER)},
    {"scores", cli_scores, 0, SIZE_MAX, "[GAME or FILE...]", BIT(JSON) | BIT(CSV)},
    {"new", cli_new, 2, 2, "GAME NAME, or typein new game NAME", BIT(TRANSLATE)},
    {"check", cli_check, 1, SIZE_MAX, "FILE...",
     SET_UP | BIT(SEED) | BIT(GAMES) | BIT(BOT) | BIT(EFFORT)},
    {"sim", cli_sim, 1, 1, "GAME [KEY=VALUE]... [--bot NAME|FILE|FOLDER]...",
     SET_UP | BIT(SEED) | BIT(BOT) | BIT(JSON) | BIT(GAMES) | BIT(JOBS) | BIT(CSV) | BIT(VS) |
         BIT(SWEEP) | BIT(EFFORT)},
    {"map", cli_map, 0, 1, "[GAME] [KEY=VALUE]...", SET_UP | BIT(SEED) | BIT(DOT)},
};

// A first name that is no command is a game.
static const Subcommand *find_command(Cli *cli) {
  const Strings *names = &cli->options.names;
  if (names->count == 0) return &MENU;
  size_t i = 0;
  while (i < COUNT_OF(SUBCOMMANDS) && !text_same(SUBCOMMANDS[i].name, names->items[0])) i++;
  bool named = i < COUNT_OF(SUBCOMMANDS);
  cli->arguments = names->items + named;
  cli->argument_count = names->count - named;
  return &SUBCOMMANDS[named ? i : 0];
}

static const char *misfit(const Options *options, const Subcommand *command) {
  if (options->settings.count > 0 && !(command->takes & SETTINGS))
    return options->settings.items[0];
  for (Flag flag = 0; flag < FLAG_COUNT; flag++) {
    if (options->given[flag] && !((command->takes | EVERYWHERE) >> flag & 1U))
      return flag_name(flag);
  }
  return NULL;
}

static int dispatch(Cli *cli, const char *argv0, Buffer *error) {
  if (cli->options.given[FLAG_HELP]) return cli_usage(cli);
  if (cli->options.given[FLAG_VERSION]) {
    puts("typein " TYPEIN_VERSION);
    return EXIT_PLAYED;
  }
  if (!places_find(&cli->player.places, argv0, error))
    return cli_fail(cli, EXIT_TROUBLE, "%s", error->data);
  char *library = string_printf("%s/scripts/lib", cli->player.places.shipped);
  package_open_host(cli->player.host, library);
  free(library);
  for (size_t i = 0; i < COUNT_OF(SUBCOMMANDS); i++)
    strings_add(&cli->subcommands, SUBCOMMANDS[i].name);
  const Subcommand *command = find_command(cli);
  const char *stray = misfit(&cli->options, command);
  if (stray && command == &MENU)
    return cli_fail(cli, EXIT_USAGE, "%s needs a game: typein GAME %s", stray, stray);
  if (stray) {
    return cli_fail(cli, EXIT_USAGE,
                    "`typein %s` does not take %s. `typein --help` says what goes where.",
                    command->name, stray);
  }
  const char *bot = cli->options.given[FLAG_BOT];
  bool one_game = !(command->takes & BIT(GAMES));
  if (one_game && cli->options.bots.count > 1) {
    return cli_fail(cli, EXIT_USAGE,
                    "--bot is given twice, and a game has one player. `typein sim` ranks several.");
  }
  if (one_game && cli->options.effort && bot && !cli_bot_thinks(bot))
    return cli_fail(cli, EXIT_USAGE, CLI_IDLE_EFFORT);
  if (cli->argument_count < command->least) {
    return cli_fail(cli, EXIT_USAGE, "something is missing. Usage: typein %s %s", command->name,
                    command->form);
  }
  if (cli->argument_count > command->most) {
    return cli_fail(cli, EXIT_USAGE, "\"%s\" is a word too many. Usage: typein %s %s",
                    cli->arguments[command->most], command->name, command->form);
  }
  int status = command->run(cli);
  return cli->leaving == TO_MENU && command != &MENU ? cli_menu_afresh(cli) : status;
}

static void show_progress(void *self, double done) {
  Cli *cli = self;
  const char *label =
      cli->language ? value_text(value_get(cli->language->phrases, "thinking")) : NULL;
  Buffer clean = {0};
  if (label) text_clean(&clean, label, strlen(label), false);
  screen_progress(&cli->console.err, buffer_text(&clean), done);
  buffer_free(&clean);
}

static bool is_awaited(void *self, const char *game, const char *setting) {
  return catalog_declares(&((Cli *)self)->player, game, setting);
}

static void out_of_memory(void) {
  terminal_restore();
  fflush(stdout);
  fputs("typein: out of memory. If the game was being saved, `typein resume` goes on with it.\n",
        stderr);
  _exit(EXIT_TROUBLE);
}

int main(int argc, char **argv) {
  file_reserve_standard_streams();
  memory_on_failure(out_of_memory);
  Cli cli = {0};
  Host *host = signals_start();
  Buffer error = {0};
  bool parsed = options_parse(&cli.options, argc > 0 ? (size_t)argc - 1 : 0, argv + 1, &error);
  console_init(&cli.console, &cli.options.console);
  cli_attach(&cli, host);
  host->progress = cli.options.console.plain ? NULL : show_progress;
  host->fold = letters_fold;
  host->is_awaited = is_awaited;
  host->self = &cli;
  int status = parsed ? dispatch(&cli, argc > 0 ? argv[0] : "typein", &error)
                      : cli_fail(&cli, EXIT_USAGE, "%s", error.data);
  if (!console_close(&cli.console)) status = EXIT_TROUBLE;
  host_free(host);
  strings_free(&cli.subcommands);
  places_free(&cli.player.places);
  options_free(&cli.options);
  buffer_free(&error);
  return status;
}
