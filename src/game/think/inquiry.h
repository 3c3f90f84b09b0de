// One question's worth of thought: what its parts share.
#ifndef TYPEIN_GAME_THINK_INQUIRY_H
#define TYPEIN_GAME_THINK_INQUIRY_H

#include "game/think/worlds.h"

typedef struct {
  const Story *story;
  Stage *stage;
  const Worlds *worlds;
  uint64_t work; // that the stage may do in all
  const World *visited;
} Inquiry;

double inquiry_done(const Inquiry *inquiry);                // as a share of its work
bool inquiry_goes_on(const Inquiry *inquiry, double share); // until that much is done, or a stop

// Leaves the stage's mark at the story's end, in that world. False if it never gets there.
bool inquiry_visit(Inquiry *inquiry, const World *world);

#endif
