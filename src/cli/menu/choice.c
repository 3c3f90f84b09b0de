#include "cli/menu/choice.h"

#include <stdlib.h>

#include "cli/subcommands.h"
#include "core/memory.h"

Choice choice_copy(const Choice *choice) {
  Choice copy = {.game = memory_string(choice->game), .daily = choice->daily};
  strings_extend(&copy.mods, &choice->mods);
  strings_extend(&copy.words, &choice->words);
  if (choice->save) copy.save = memory_string(choice->save);
  return copy;
}

void choice_free(Choice *choice) {
  free(choice->game);
  free(choice->save);
  strings_free(&choice->mods);
  strings_free(&choice->words);
  *choice = (Choice){0};
}

// Returns the options as they were, for `restore`.
static Options impose(Options *options, const Choice *choice) {
  Options given = *options;
  options->mods = options->settings = (Strings){0};
  strings_extend(&options->mods, &given.mods);
  strings_extend(&options->mods, &choice->mods);
  strings_extend(&options->settings, &given.settings);
  strings_extend(&options->settings, &choice->words);
  if (choice->daily && !given.given[FLAG_DAILY]) options->given[FLAG_DAILY] = "";
  return given;
}

static void restore(Options *options, Options given) {
  strings_free(&options->mods);
  strings_free(&options->settings);
  *options = given;
}

int choice_play(Cli *cli, const Choice *choice) {
  if (choice->save) return cli_resume_file(cli, choice->save, NULL);
  Options given = impose(&cli->options, choice);
  int status = cli_play_game(cli, choice->game);
  restore(&cli->options, given);
  return status;
}

int choice_load(Cli *cli, const Choice *choice, Game **game) {
  Options given = impose(&cli->options, choice);
  Wish wish = cli_wish(cli, choice->game);
  int status = gather_and_load(&cli->player, &wish, (GameOptions){0}, game);
  restore(&cli->options, given);
  return status;
}
