// typein play, resume and replay: the three ways into a session.
#include <stdlib.h>

#include "cli/gather.h"
#include "engine/autosave.h"
#include "front/bot.h"

static SessionOptions session_options(Cli *cli) {
  const Options *options = &cli->options;
  return (SessionOptions){.places = &cli->places,
                          .front = &cli->console.front,
                          .save = options->given[FLAG_SAVE],
                          .bot_name = gather_bot_name(options->given[FLAG_BOT]),
                          .bot = options->given[FLAG_BOT] ? bot_answer : NULL,
                          .salvage = options->given[FLAG_SALVAGE],
                          .step = options->given[FLAG_STEP],
                          .take_over = options->take_over};
}

int cli_play_game(Cli *cli, const char *game) {
  const Options *options = &cli->options;
  bool seeded = options->given[FLAG_SEED];
  Journal journal = {0};
  journal_restart(&journal, seeded ? options->seed : rng_next_seed(journal_entropy()),
                  (seeded ? MARK_SEED : 0) | (options->given[FLAG_BOT] ? MARK_BOT : 0));
  int status = gather_setup(cli, &journal.setup, game);
  if (!status && cli->argument_count > 1) {
    status = cli_fail(cli, EXIT_USAGE,
                      "\"%s\" is a word too many. A setting is written KEY=VALUE, "
                      "with no spaces, and a mod --mod NAME.",
                      cli->arguments[1]);
  }
  SessionOptions session = session_options(cli);
  if (!status) status = session_play(&session, &journal);
  journal_free(&journal);
  return status;
}

int cli_play(Cli *cli) {
  return cli_play_game(cli, cli->arguments[0]);
}

int cli_resume_file(Cli *cli, const char *path) {
  SessionOptions session = session_options(cli);
  return session_resume(&session, path);
}

int cli_resume(Cli *cli) {
  if (cli->argument_count > 0) return cli_resume_file(cli, cli->arguments[0]);
  Autosaves saves = {0};
  autosaves_list(&saves);
  const Autosave *best = NULL; // the newest, but one that was left before any answer comes last
  for (size_t i = 0; i < saves.count; i++) {
    const Autosave *save = &saves.items[i];
    if (!save->finished && (!best || (best->turns == 0 && save->turns > 0))) best = save;
  }
  char *path = best ? autosave_target(best) : NULL;
  autosaves_free(&saves);
  int status = path ? cli_resume_file(cli, path)
                    : cli_fail(cli, EXIT_TROUBLE,
                               "there is no unfinished game. Start one with `typein`, "
                               "or name a save: typein resume FILE");
  free(path);
  return status;
}

int cli_replay(Cli *cli) {
  if (cli->options.given[FLAG_STEP] && cli->options.given[FLAG_JSON]) {
    return cli_fail(cli, EXIT_USAGE, "--step is for people and --json for programs: choose one.");
  }
  SessionOptions session = session_options(cli);
  return session_replay(&session, cli->arguments[0]);
}
