// The command line, taken apart. Strings point into argv.
#ifndef TYPEIN_OPTIONS_H
#define TYPEIN_OPTIONS_H

#include "front/console.h"

typedef enum {
  FLAG_MOD,
  FLAG_SEED,
  FLAG_SAVE,
  FLAG_BOT,
  FLAG_EFFORT,
  FLAG_JSON,
  FLAG_PLAIN,
  FLAG_COLOR,
  FLAG_PICTURES,
  FLAG_SALVAGE,
  FLAG_STEP,
  FLAG_TAKE_OVER,
  FLAG_GAMES,
  FLAG_JOBS,
  FLAG_CSV,
  FLAG_VS,
  FLAG_SWEEP,
  FLAG_DOT,
  FLAG_TRANSLATE,
  FLAG_CLASSIC,
  FLAG_DAILY,
  FLAG_NAME,
  FLAG_HELP,
  FLAG_VERSION,
  FLAG_COUNT,
} Flag;

#define OPTIONS_RIVALS "%s and %s can't both count. Leave one out."

// It starts as {0}.
typedef struct {
  Strings names;    // what is neither a flag nor a setting: the command, a game, files
  Strings settings; // KEY=VALUE
  Strings mods, bots, sweeps;
  const char *given[FLAG_COUNT]; // each flag's last value, "" if it takes none; or NULL
  ConsoleOptions console;
  uint64_t seed, take_over, games, jobs, effort;
} Options;

// Adds to what `options` has. It reads on after a mistake, so that --json is known, and reports
// the first.
bool options_parse(Options *options, size_t count, char *const *words, Buffer *error);
void options_free(Options *options);

const char *flag_name(Flag flag); // with its dashes

#endif
