#include "game/think/inquiry.h"

#include <math.h>

double inquiry_done(const Inquiry *inquiry) {
  return (double)inquiry->stage->work / (double)inquiry->work;
}

bool inquiry_goes_on(const Inquiry *inquiry, double share) {
  double done = inquiry_done(inquiry);
  return stage_goes_on(inquiry->stage, done) && done < share;
}

bool inquiry_visit(Inquiry *inquiry, const World *world) {
  Stage *stage = inquiry->stage;
  if (world == inquiry->visited) return true;
  story_misfit(inquiry->story, inquiry->story->count, stage, world, INFINITY, NULL);
  inquiry->visited = stage->question ? world : NULL;
  if (stage->question) stage_mark(stage);
  return inquiry->visited;
}
