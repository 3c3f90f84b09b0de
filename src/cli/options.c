#include "cli/options.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/number.h"
#include "core/rng.h"
#include "core/text.h"
#include "game/daily.h"
#include "player/player.h"

enum { MOST_JOBS = 256, MOST_EFFORT = 10000 };

#define WHEN "auto, always or never"

static const struct {
  const char *name;
  const char *takes; // or NULL
} FLAGS[FLAG_COUNT] = {
    [FLAG_MOD] = {"--mod", "a mod's name or file"},
    [FLAG_SEED] = {"--seed", "a word, or a number from 0 to 18446744073709551615"},
    [FLAG_SAVE] = {"--save", "a file's name"},
    [FLAG_BOT] = {"--bot", "a bot's name or file"},
    [FLAG_EFFORT] = {"--effort", "a percentage of the usual: a whole number from 1 to 10000"},
    [FLAG_JSON] = {"--json", NULL},
    [FLAG_PLAIN] = {"--plain", NULL},
    [FLAG_COLOR] = {"--color", WHEN},
    [FLAG_PICTURES] = {"--pictures", WHEN},
    [FLAG_SALVAGE] = {"--salvage", NULL},
    [FLAG_STEP] = {"--step", NULL},
    [FLAG_TAKE_OVER] = {"--take-over", "a turn's number, 1 or more"},
    [FLAG_GAMES] = {"--games", "a whole number, 1 or more"},
    [FLAG_JOBS] = {"--jobs", "a whole number from 1 to 256"},
    [FLAG_CSV] = {"--csv", "a file's name, or - for the standard output"},
    [FLAG_VS] = {"--vs", "what differs, as in --vs 'pits=3 --mod yob'"},
    [FLAG_SWEEP] = {"--sweep", "a setting and its values, as in --sweep pits=0..6"},
    [FLAG_DOT] = {"--dot", NULL},
    [FLAG_TRANSLATE] = {"--translate", NULL},
    [FLAG_CLASSIC] = {"--classic", NULL},
    [FLAG_DAILY] = {"--daily", "a date, as in --daily=2026-12-25"},
    [FLAG_NAME] = {"--name", "a name on one line, of at most 200 bytes"},
    [FLAG_HELP] = {"--help", NULL},
    [FLAG_VERSION] = {"--version", NULL},
};

const char *flag_name(Flag flag) {
  return FLAGS[flag].name;
}

static bool read_when(const char *word, When *when) {
  *when = text_same(word, "always")  ? WHEN_ALWAYS
          : text_same(word, "never") ? WHEN_NEVER
                                     : WHEN_AUTO;
  return *when != WHEN_AUTO || text_same(word, "auto");
}

static bool read_count(const char *word, int64_t most, uint64_t *count) {
  int64_t number = 0;
  if (number_parse(word, &number) != NUMBER_OK || number < 1 || number > most) return false;
  *count = (uint64_t)number;
  return true;
}

// Where a flag that may be repeated keeps its values; or NULL.
static Strings *values_of(Options *options, Flag flag) {
  return flag == FLAG_MOD     ? &options->mods
         : flag == FLAG_BOT   ? &options->bots
         : flag == FLAG_SWEEP ? &options->sweeps
                              : NULL;
}

static bool take_value(Options *options, Flag flag, const char *value) {
  options->given[flag] = value;
  if (values_of(options, flag)) strings_add(values_of(options, flag), value);
  switch (flag) {
  case FLAG_SEED:
    return rng_parse_seed(value, &options->seed);
  case FLAG_COLOR:
    return read_when(value, &options->console.color);
  case FLAG_PICTURES:
    return read_when(value, &options->console.pictures);
  case FLAG_TAKE_OVER:
    return read_count(value, INT64_MAX, &options->take_over);
  case FLAG_GAMES:
    return read_count(value, INT64_MAX, &options->games);
  case FLAG_JOBS:
    return read_count(value, MOST_JOBS, &options->jobs);
  case FLAG_EFFORT:
    return read_count(value, MOST_EFFORT, &options->effort);
  case FLAG_DAILY:
    return daily_parse(value, &(int64_t){0});
  case FLAG_NAME:
    return *value && player_name_fits(value);
  default:
    return *value;
  }
}

static Flag find_flag(const char *name) {
  if (strcmp(name, "-h") == 0) return FLAG_HELP;
  Flag flag = 0;
  while (flag < FLAG_COUNT && !text_same(FLAGS[flag].name, name)) flag++;
  return flag;
}

static void unknown_flag(const char *name, Buffer *error) {
  Strings names = {0};
  for (Flag flag = 0; flag < FLAG_COUNT; flag++) strings_add(&names, FLAGS[flag].name);
  buffer_printf(error, "there is no option %s.", name);
  text_suggest(error, name, &names);
  buffer_put(error,
             " A setting is written KEY=VALUE, with no dashes; `typein --help` has the rest.");
  strings_free(&names);
}

// Returns how many of the following words it used: 0 or 1.
static size_t take_flag(Options *options, const char *word, const char *next, Buffer *error) {
  const char *equals = strchr(word, '=');
  char *name = memory_copy(word, strcspn(word, "="));
  Flag flag = find_flag(name);
  bool takes = flag < FLAG_COUNT && FLAGS[flag].takes && (equals || flag != FLAG_DAILY);
  // A forgotten value must not swallow the next flag, but that of --vs may start with one.
  bool uses_next = takes && !equals && next && (flag == FLAG_VS || !text_begins(next, "--"));
  const char *value = equals ? equals + 1 : uses_next ? next : NULL;
  if (flag == FLAG_COUNT) {
    unknown_flag(name, error);
  } else if (options->given[flag] && FLAGS[flag].takes && !values_of(options, flag)) {
    buffer_printf(error, "%s is given twice, and takes one value. Leave one out.", name);
  } else if (!takes) {
    options->given[flag] = "";
    if (equals) buffer_printf(error, "%s takes no value.", name);
  } else if (!value) {
    buffer_printf(error, "%s needs %s.", name, FLAGS[flag].takes);
  } else if (!take_value(options, flag, value)) {
    buffer_printf(error, "%s needs %s, not \"%s\".", name, FLAGS[flag].takes, value);
  }
  free(name);
  return uses_next;
}

static bool is_setting(const char *word) {
  return word[strcspn(word, "=/")] == '=';
}

static void take_setting(Options *options, const char *word, Buffer *error) {
  const char *rival = words_rival(&options->settings, word);
  if (rival && strcmp(rival, word) != 0) buffer_printf(error, OPTIONS_RIVALS, rival, word);
  strings_add(&options->settings, word);
}

bool options_parse(Options *options, size_t count, char *const *words, Buffer *error) {
  Buffer later = {0};
  bool flags_ended = false;
  for (size_t i = 0; i < count; i++) {
    const char *word = words[i];
    if (!flags_ended && strcmp(word, "--") == 0) {
      flags_ended = true;
    } else if (!flags_ended && word[0] == '-' && word[1]) {
      i += take_flag(options, word, i + 1 < count ? words[i + 1] : NULL,
                     error->length ? &later : error);
    } else if (!flags_ended && is_setting(word)) {
      take_setting(options, word, error->length ? &later : error);
    } else {
      strings_add(&options->names, word);
    }
  }
  options->console.json = options->given[FLAG_JSON];
  options->console.plain = options->given[FLAG_PLAIN];
  buffer_free(&later);
  return error->length == 0;
}

void options_free(Options *options) {
  strings_free(&options->names);
  strings_free(&options->settings);
  strings_free(&options->mods);
  strings_free(&options->bots);
  strings_free(&options->sweeps);
}
