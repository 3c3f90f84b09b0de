// `typein sim --vs`, in two halves: many Workers play seeds, and one of them adds the results up.
#include <stdlib.h>

#include "core/memory.h"
#include "front/study_json.h"
#include "web/host/page.h"
#include "web/host/reply.h"

enum { MOST_TRIALS = 2, RESULT_WORDS = 4 };

static Game *games[MOST_TRIALS];
static size_t game_count;

void page_add_trial(Request request) {
  GameOptions options = {.vm = {request.wish.bot, .unheard = true, .effort = request.effort}};
  if (game_count == MOST_TRIALS) return;
  gather_and_load(request.player, &request.wish, options, &games[game_count]);
  game_count += games[game_count] != NULL;
}

// One seed, in each trial.
void page_play_trials(Request request) {
  for (size_t i = 0; i < game_count; i++) {
    Result result;
    result_play(games[i], strtoull(request.words[0], NULL, 10), &result);
    Buffer object = reply_begin("result");
    json_text(&object, "outcome", OUTCOME_NAMES[result.outcome]);
    json_value(&object, "score", &result.score);
    reply_flag(&object, "guessed", result.guessed);
    reply_end(&object, result.reason);
  }
}

// The words are the number of trials, and then for each seed from 1 and each trial the outcome,
// the score, the reason and whether the bot guessed.
void page_report(Request request) {
  Trial *trials = memory_zeroed(MOST_TRIALS, sizeof(Trial));
  bool comparing = strcmp(request.words[0], "2") == 0;
  Study study = {
      .trials = trials, .count = 1 + comparing, .heat_size = 1 + comparing, .comparing = comparing};
  Result results[MOST_TRIALS];
  for (size_t n = 0; n < (request.count - 1) / RESULT_WORDS; n++) {
    char *const *words = request.words + 1 + n * RESULT_WORDS;
    size_t trial = n % study.count;
    results[trial] = (Result){.seed = 1 + n / study.count,
                              .score = {VALUE_REAL, .real = strtod(words[1], NULL)},
                              .outcome = outcome_named(words[0]),
                              .guessed = strcmp(words[3], "true") == 0,
                              .reason = words[2]};
    if (trial + 1 == study.count) study_add(&study, trials, results);
  }
  study_finish(&study);
  Buffer object = reply_begin("report");
  json_key(&object, "value");
  study_json(&object, &study);
  buffer_char(&object, '}');
  reply_end(&object, NULL);
  study_free(&study);
}
