#include "core/solver/levels.h"

#include <stdlib.h>

// The longest chain below an item would not do as its level: once play has removed part of a graded
// order, minimal items stand on different levels. So a union-find forest keeps relative levels.
typedef struct {
  uint32_t parent;
  int32_t above_parent;
} Link;

// Returns the root of the item's tree, and the item's level above it.
static Link find_root(Link *links, uint32_t item) {
  int32_t level = 0;
  while (links[item].parent != item) {
    Link next = links[links[item].parent];
    links[item] = (Link){next.parent, links[item].above_parent + next.above_parent};
    level += links[item].above_parent;
    item = next.parent;
  }
  return (Link){item, level};
}

// False if the two levels are already fixed in some other way.
static bool put_above(Link *links, uint32_t item, uint32_t cover) {
  Link upper = find_root(links, item);
  Link lower = find_root(links, cover);
  int32_t shift = lower.above_parent + 1 - upper.above_parent;
  if (upper.parent == lower.parent) return shift == 0;
  links[upper.parent] = (Link){lower.parent, shift};
  return true;
}

bool levels_assign(Rows covers, uint32_t count, uint8_t *level, bool *graded, Meter *meter) {
  Link *links = calloc((size_t)count + 1, sizeof *links);
  if (!links) return false;
  for (uint32_t item = 0; item < count; item++) links[item].parent = item;
  *graded = true;
  // Heaviest first, so that clashes fall on the items that matter least to the bound.
  for (uint32_t item = 0; item < count && !meter->stopped; item++) {
    for (const uint32_t *cover = row_begin(covers, item); cover < row_end(covers, item); cover++)
      if (!put_above(links, item, *cover)) *graded = false;
    meter_spend(meter, 1 + 4 * (uint64_t)row_length(covers, item));
  }
  for (uint32_t item = 0; item < count; item++)
    level[item] = (uint32_t)find_root(links, item).above_parent % LAYERS;
  free(links);
  return true;
}
