#include "cli/sim/stage.h"

#include <stdlib.h>

#include "core/memory.h"
#include "player/gather.h"

void stage_clear(Stage *stage) {
  for (size_t i = 0; stage->games && i < stage->study->heat_size; i++) game_free(stage->games[i]);
  free(stage->games);
  game_free(stage->referee);
  *stage = (Stage){stage->host, .study = stage->study};
}

static Game **seat_of(Stage *stage, const Trial *trial) {
  size_t size = stage->study->heat_size, seat = (size_t)(trial - stage->study->trials) % size;
  if (stage->heat != trial - seat) {
    stage_clear(stage);
    stage->heat = trial - seat;
    stage->games = memory_zeroed(size, sizeof(Game *));
  }
  return &stage->games[seat];
}

static Game *load(Stage *stage, const Trial *trial, const char *bot) {
  Journal journal = {0};
  setup_copy(&journal.setup, &trial->setup);
  if (!bot) package_free(&journal.setup.bot);
  VmOptions options = {gather_bot_name(bot), .unheard = true, .effort = trial->effort};
  return game_new(&journal, stage->host, (GameOptions){.vm = options});
}

void stage_admit(Stage *stage, Trial *trial) {
  if (trial->out) return;
  Game **seat = seat_of(stage, trial);
  *seat = load(stage, trial, trial->bot ? trial->bot : "random");
  if (!trial->bot) {
    bool has_best = game_has(*seat, "best");
    trial->bot = memory_string(has_best ? "best" : "random");
    if (has_best) game_free(*seat);
    if (has_best) *seat = load(stage, trial, trial->bot);
  }
  if (game_state(*seat) == GAME_LOADED || game_state(*seat) == GAME_STOPPED) return;
  trial_give_up(trial, game_error(*seat), game_failure(*seat) == VM_REJECTED);
  game_free(*seat);
  *seat = NULL;
}

// A runaway takes seconds, and the bot has lost its place already.
bool stage_ends_trial(const Study *study, const Result *result) {
  return study->contest && result->failure == VM_LIMIT;
}

void stage_play(Stage *stage, Trial *trial, uint64_t seed, Result *result) {
  Game **seat = seat_of(stage, trial);
  if (trial->out) {
    game_free(*seat);
    *seat = NULL;
    return;
  }
  if (!*seat) *seat = load(stage, trial, trial->bot);
  if (stage->study->contest && trial->setup.bot.count > 0) {
    if (!stage->referee) stage->referee = load(stage, trial, NULL);
    result_play_refereed(*seat, stage->referee, seed, result);
  } else {
    result_play(*seat, seed, result);
  }
  trial->out = stage_ends_trial(stage->study, result);
}
