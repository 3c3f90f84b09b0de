#include "cli/check/closely.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "game/answer.h"

enum { LOOKED_QUESTIONS = 100, NARROW = 40, WIDE = 80 };

static void warn(Check *check, const char *text, const char *end) {
  char *warning = string_printf("%s%s", text, end);
  if (!strings_has(&check->findings->warnings, warning))
    strings_add(&check->findings->warnings, warning);
  free(warning);
}

static const Value *look_at(Check *check, Game *game, const char *entry, Value argument) {
  const Value *seen = game_look(game, entry, argument);
  if (!seen) buffer_set(&check->trouble, game_error(game));
  return seen;
}

static bool look_at_map(Check *check, Game *game) {
  const Value *map = look_at(check, game, "map", INTEGER_VALUE(check->map_seen ? 0 : WIDE));
  if (!map) return false;
  const Value *problems = value_get(map, "problems");
  if (!value_true(value_get(map, "sound"))) {
    return buffer_fail(&check->trouble, "the map can't be played fairly: %s.",
                       value_text(&problems->items[0]));
  }
  for (size_t i = 0; !check->map_seen && i < value_length(problems); i++) {
    warn(check, value_text(&problems->items[i]), ".");
  }
  return (check->map_seen = true);
}

static bool note_untranslated(Check *check, Game *game) {
  if (!game_has(game, "translation")) return true;
  const Value *names = look_at(check, game, "untranslated", NO_VALUE);
  Strings *all = &check->findings->untranslated;
  for (size_t i = 0; names && i < value_length(names); i++) {
    if (!strings_has(all, names->items[i].string)) strings_add(all, names->items[i].string);
  }
  return names;
}

static bool look(Check *check, Game *game) {
  const Question *question = game_question(game);
  bool first_turn = !check->map_seen || game_answered(game) == 0;
  bool mapped = first_turn && game_has(game, "map") && !(question && question->setup);
  return look_at(check, game, question ? "question" : "view", NO_VALUE) &&
         look_at(check, game, "draw", INTEGER_VALUE(game_answered(game) % 2 ? NARROW : WIDE)) &&
         look_at(check, game, "narrate", NO_VALUE) && note_untranslated(check, game) &&
         (!question || look_at(check, game, "tip", NO_VALUE)) &&
         (!question || look_at(check, game, "completions", NO_VALUE)) &&
         (!first_turn || look_at(check, game, "instructions", NO_VALUE)) &&
         (!mapped || look_at_map(check, game));
}

// Runs the game to its next question. False if there is none, or if anything has failed.
static bool run_on(Check *check, Game *game) {
  for (Event event; game_next(game, &event);) {
    if (event.type == EVENT_WARNING) warn(check, event.text, "");
  }
  return game_question(game) && !game_failure(game);
}

// Types what the question must refuse, a word and a number, and then asks for help.
static void slip(Check *check, Game *game) {
  static const char *const SLIPS[] = {"~", "-999999999"};
  for (size_t i = 0; i < COUNT_OF(SLIPS) && run_on(check, game); i++) {
    Atoms given = {.items = &(Atom){.text = SLIPS[i]}, .count = 1};
    if (!answer_matches(game_question(game), given)) game_send(game, SLIPS[i], strlen(SLIPS[i]));
  }
  if (run_on(check, game)) game_command(game, COMMAND_EXPLAIN, "");
}

// Plays a bot's answers again as a person might give them: with slips, `?` and an undo. A save
// would have to be replayed just so.
static bool replay(Check *check, Game *played) {
  Journal journal;
  journal_copy(&journal, game_journal(played));
  Game *game = game_new(&journal, check->cli->player.host, (GameOptions){0});
  bool understood = false; // a slip, which leaves nothing to compare
  for (game_start(game, 0); run_on(check, game); game_advance(game)) {
    if (game_answered(game) == game_answered(played)) break;
    size_t answered = game_answered(game);
    if (answered < LOOKED_QUESTIONS) slip(check, game);
    understood = game_answered(game) != answered;
    if (understood) break;
  }
  Buffer first = {0}, second = {0};
  value_json(&first, game_result(played));
  if (game_state(game) == GAME_ENDED) value_json(&second, game_result(game));
  bool same = strcmp(first.data, buffer_text(&second)) == 0;
  if (same) game_command(game, COMMAND_UNDO, "");
  if (game_failure(game) && game_state(game) != GAME_DEPARTED) {
    buffer_set(&check->trouble, game_error(game));
  } else if (!understood && (!same || game_failure(game))) {
    buffer_printf(
        &check->trouble,
        "%s is not repeatable: it went differently at answer %zu when its answers were "
        "given again, so its saves would not open. The usual causes are # on a table with "
        "holes, and a `check`, `legal` or `view` that changes the game.",
        check->given, game_answered(game) + 1);
  }
  buffer_free(&first);
  buffer_free(&second);
  game_free(game);
  return check->trouble.length == 0;
}

bool closely_play(Check *check, Game *game) {
  for (game_start(game, 0); run_on(check, game); game_advance(game)) {
    if (game_answered(game) < LOOKED_QUESTIONS && !look(check, game)) return false;
  }
  bool first = game_journal(game)->seed == check->first_seed;
  return game_state(game) == GAME_ENDED && look(check, game) &&
         (!first ||
          (look_at(check, game, "review", NO_VALUE) && look_at(check, game, "ending", NO_VALUE))) &&
         replay(check, game);
}
