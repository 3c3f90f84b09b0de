#include "game/think/think.h"

#include <stdlib.h>

#include "core/memory.h"
#include "game/answer.h"
#include "game/think/menu.h"
#include "game/think/reasons.h"

enum { WORK_FOR_ONE_PERCENT = 700000 };
#define SHARE_TO_MEND 0.5 // for each turn that the thread has not been through
#define SHARE_TO_STIR 0.25

struct Thinker {
  Stage *stage;
  Story story;
  Thread thread;
  Candidates candidates;
  Buffer why, refusal;
  bool tried_pictures, met_unbounded;
};

void thinker_free(Thinker *thinker) {
  if (!thinker) return;
  if (thinker->stage) stage_free(thinker->stage);
  story_free(&thinker->story);
  free(thinker->thread.world.draws);
  pool_free(&thinker->candidates.pool);
  buffer_free(&thinker->why);
  buffer_free(&thinker->refusal);
  free(thinker);
}

bool thinker_met_unbounded(const Thinker *thinker) {
  return thinker && thinker->met_unbounded;
}

// It is given the story, and nothing else of the real game.
static void ponder(Thinker *thinker, Findings *findings, uint64_t work) {
  const Story *story = &thinker->story;
  Stage *stage = thinker->stage;
  Worlds worlds = {0};
  uint64_t to_mend = (uint64_t)(SHARE_TO_MEND * (double)work);
  thread_follow(&thinker->thread, story, stage, to_mend);
  work -= thinker->thread.work < to_mend ? thinker->thread.work : to_mend;
  stage_reset(stage, ~story->turns[story->count - 1].trail);
  worlds_stir(&worlds, &thinker->thread, story, stage, (uint64_t)(SHARE_TO_STIR * (double)work));
  findings->fits = worlds.misfit == 0;
  buffer_cut(&stage->failure, 0); // only what lies ahead is worth telling
  stage->guessed = false;
  Inquiry inquiry = {story, stage, &worlds, .work = work};
  candidates_find(&thinker->candidates, &inquiry);
  if (thinker->candidates.count > 1)
    findings->grounds = search_rank(&thinker->candidates, &inquiry);
  worlds_free(&worlds);
}

static bool witness(Thinker *thinker, Position position) {
  if (!thinker->stage) thinker->stage = stage_new(position.vm);
  Stage *stage = thinker->stage;
  if (!thinker->tried_pictures) stage->pictures = story_needs_pictures(stage);
  thinker->tried_pictures = !stage_is_stopped(stage);
  stage_reset(stage, 0);
  buffer_cut(&stage->failure, 0);
  stage->guessed = false;
  return story_witness(&thinker->story, stage, position.seed, position.answers);
}

Thought think(Thinker **kept, Position position, Answer *answer) {
  Thinker *thinker = *kept = *kept ? *kept : memory_zeroed(1, sizeof *thinker);
  const Question *question = position.question;
  Host *host = vm_host(position.vm);
  Candidates *candidates = &thinker->candidates;
  Buffer *why = &thinker->why;
  pool_reset(&candidates->pool);
  candidates->count = 0;
  buffer_cut(why, 0);
  if (!question_has_bounds(question)) {
    thinker->met_unbounded = true;
    PHRASE(why, question->language, "think_unbounded");
    return (Thought){.why = why->data};
  }
  Findings findings = {candidates, .fits = true};
  if (witness(thinker, position))
    ponder(thinker, &findings, WORK_FOR_ONE_PERCENT * (uint64_t)vm_effort(position.vm));
  if (host->progress) host->progress(host->self, 1);
  if (host->stop) {
    if (thinker->stage) stage_free(thinker->stage); // its scripts may not have loaded
    thinker->stage = NULL;
    thinker->tried_pictures = false;
    return (Thought){vm_fail(position.vm, VM_STOPPED, "stopped."), .why = NULL};
  }

  // A player too would try another answer, if the game refused the first.
  size_t chosen = 0;
  vm_start_clock(position.vm);
  while (chosen < candidates->count &&
         !answer_fits(question, candidates->items[chosen].answer, answer, &thinker->refusal))
    chosen++;
  findings.chosen = chosen;
  findings.guessed = thinker->stage->guessed;
  findings.failure = &thinker->stage->failure;
  reasons_put(why, &findings, question);
  return (Thought){chosen < candidates->count, .why = why->data,
                   .data = reasons_data(&findings, &candidates->pool)};
}
