#include "player/scenarios.h"

#include <string.h>

#include "game/explain.h"
#include "player/gather.h"
#include "posix/signals.h"

enum { MOST_TRANSCRIPT_BYTES = 8000 };

typedef struct {
  Buffer said;       // for `expect`
  Buffer transcript; // the same with the questions, the answers and `print`
} Story;

static void hear(Game *game, Story *story) {
  for (Event event; game_next(game, &event);) {
    const char *text =
        event.type == EVENT_HINT ? value_text(value_get(event.value, "why")) : event.text;
    if (event.type == EVENT_ASK) explain_prompt(&story->transcript, event.question);
    if (!text || event.type == EVENT_ERROR || event.type == EVENT_LOOK_FAILED) continue;
    if (event.type != EVENT_PRINT) buffer_printf(&story->said, "%s\n", text);
    buffer_printf(&story->transcript, "%s\n", text);
  }
}

static bool play(Game *game, const Value *answers, Story *story, Buffer *trouble) {
  game_start(game, 0);
  hear(game, story);
  for (size_t i = 0; i < value_length(answers) && !game_failure(game); i++) {
    const char *line = value_text(&answers->items[i]);
    if (!game_question(game))
      return buffer_fail(trouble, "the game was over before answer %zu, \"%s\".", i + 1, line);
    buffer_printf(&story->transcript, " %s\n", line);
    game_send(game, line, strlen(line));
    hear(game, story);
  }
  if (game_question(game)) buffer_char(&story->transcript, '\n');
  if (!game_failure(game)) game_look(game, "expect", TEXT_VALUE(buffer_text(&story->said)));
  hear(game, story);
  return !game_failure(game) || buffer_fail(trouble, "%s", game_error(game));
}

static const char *end_of(const Buffer *transcript) {
  if (transcript->length <= MOST_TRANSCRIPT_BYTES) return buffer_text(transcript);
  const char *end = transcript->data + transcript->length - MOST_TRANSCRIPT_BYTES;
  return end + strcspn(end, "\n");
}

static bool passes(Player *player, const Setup *setup, const Value *test, size_t number) {
  Journal journal = {0};
  Story story = {0};
  Buffer trouble = {0};
  setup_copy(&journal.setup, setup);
  bool seeded = rng_parse_seed(value_text(value_get(test, "seed")), &journal.seed) ||
                buffer_fail(&trouble, "its `seed` must be a word, or a whole number from 0.");
  Game *game = game_new(&journal, player->host, (GameOptions){.vm.test = number, .width = 80});
  bool passed = seeded && play(game, value_get(test, "answers"), &story, &trouble);
  if (!passed) {
    player_fail(player, FAULT_TROUBLE, "the test \"%s\" failed: %s%s%s",
                value_text(value_get(test, "name")), trouble.data,
                story.transcript.length ? "\nThe game went:\n" : "", end_of(&story.transcript));
  }
  game_free(game);
  buffer_free(&story.said);
  buffer_free(&story.transcript);
  buffer_free(&trouble);
  return passed;
}

int scenarios_run(Player *player, const Setup *setup, size_t *passed) {
  Journal journal = {0};
  Game *game;
  setup_copy(&journal.setup, setup);
  int status = gather_game(player, &journal, (GameOptions){0}, &game);
  const Value *tests = status ? NULL : game_look(game, "tests", NO_VALUE);
  if (!tests && !status) status = player_fail_game(player, game);
  for (size_t i = 0; tests && i < value_length(tests) && !signals_interrupted(); i++)
    *passed += passes(player, setup, &tests->items[i], i + 1);
  if (tests && *passed < value_length(tests)) status = FAULT_TROUBLE;
  game_free(game);
  return status ? FAULT_TROUBLE : 0;
}
