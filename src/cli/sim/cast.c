#include "cli/sim/cast.h"

#include <stdlib.h>

#include "core/memory.h"
#include "player/gather.h"

void cast_clear(Cast *cast) {
  for (size_t i = 0; cast->games && i < cast->study->heat_size; i++) game_free(cast->games[i]);
  free(cast->games);
  game_free(cast->referee);
  *cast = (Cast){cast->host, .study = cast->study};
}

static Game **seat_of(Cast *cast, const Trial *trial) {
  size_t size = cast->study->heat_size, seat = (size_t)(trial - cast->study->trials) % size;
  if (cast->heat != trial - seat) {
    cast_clear(cast);
    cast->heat = trial - seat;
    cast->games = memory_zeroed(size, sizeof(Game *));
  }
  return &cast->games[seat];
}

static Game *load(Cast *cast, const Trial *trial, const char *bot) {
  Journal journal = {0};
  setup_copy(&journal.setup, &trial->setup);
  if (!bot) package_free(&journal.setup.bot);
  VmOptions options = {gather_bot_name(bot), .unheard = true, .effort = trial->effort};
  return game_new(&journal, cast->host, (GameOptions){.vm = options});
}

void cast_admit(Cast *cast, Trial *trial) {
  if (trial->out) return;
  Game **seat = seat_of(cast, trial);
  *seat = load(cast, trial, trial->bot ? trial->bot : "random");
  if (!trial->bot) {
    bool has_best = game_has(*seat, "best");
    trial->bot = memory_string(has_best ? "best" : "random");
    if (has_best) game_free(*seat);
    if (has_best) *seat = load(cast, trial, trial->bot);
  }
  if (game_state(*seat) == GAME_LOADED || game_state(*seat) == GAME_STOPPED) return;
  trial_give_up(trial, game_error(*seat), game_failure(*seat) == VM_REJECTED);
  game_free(*seat);
  *seat = NULL;
}

// A runaway takes seconds, and the bot has lost its place already.
bool cast_ends_trial(const Study *study, const Result *result) {
  return study->contest && result->failure == VM_LIMIT;
}

void cast_play(Cast *cast, Trial *trial, uint64_t seed, Result *result) {
  Game **seat = seat_of(cast, trial);
  if (trial->out) {
    game_free(*seat);
    *seat = NULL;
    return;
  }
  if (!*seat) *seat = load(cast, trial, trial->bot);
  if (cast->study->contest && trial->setup.bot.count > 0) {
    if (!cast->referee) cast->referee = load(cast, trial, NULL);
    result_play_refereed(*seat, cast->referee, seed, result);
  } else {
    result_play(*seat, seed, result);
  }
  trial->out = cast_ends_trial(cast->study, result);
}
