#include "game/think/frontier.h"

#include "core/memory.h"

enum { MOST_PLACES = 1000 }; // a game with more scenes than this is not one that it can map

typedef struct {
  uint64_t scene, visits;
  Path way; // the shortest that is known
} Place;

typedef struct {
  Place places[MOST_PLACES];
  size_t count;
} Frontier;

static Path copy_path(const Atoms *answers, size_t count, Pool *pool) {
  Atoms *copy = pool_take(pool, count * sizeof *copy);
  for (size_t i = 0; i < count; i++) copy[i] = atoms_copy(answers[i].items, answers[i].count, pool);
  return (Path){copy, count};
}

// The scenes that the last game met after the answers that it was given, but for its ending.
static void note_places(Frontier *frontier, const Playouts *playouts, size_t given, size_t answers,
                        Pool *pool) {
  Path copy = {0};
  for (size_t n = given + 1; n < answers && frontier->count < MOST_PLACES; n++) {
    Place *place = frontier->places, *end = place + frontier->count;
    while (place < end && place->scene != playouts->scenes[n - 1]) place++;
    playouts->inquiry->stage->work += (size_t)(place - frontier->places) / 16;
    if (place == end)
      frontier->places[frontier->count++] = (Place){.scene = playouts->scenes[n - 1]};
    place->visits++;
    if (place < end && place->way.count <= n) continue;
    if (copy.count == 0) copy = copy_path(playouts->answers, answers, pool);
    place->way = (Path){copy.answers, n};
  }
}

Path frontier_find_win(Playouts *playouts, double share, Pool *pool) {
  Frontier frontier = {.count = 1}; // the story's end, which no answer leads to
  for (uint64_t n = 0; frontier.count < MOST_PLACES && inquiry_goes_on(playouts->inquiry, share);
       n++) {
    Place *rarest = frontier.places;
    for (Place *place = rarest; place < frontier.places + frontier.count; place++) {
      if (place->visits < rarest->visits) rarest = place;
    }
    rarest->visits++;
    Playout game = playout_at_random(playouts, rarest->way, n, 0);
    if (game.outcome == 1) return copy_path(playouts->answers, (size_t)game.questions, pool);
    note_places(&frontier, playouts, rarest->way.count, (size_t)game.questions, pool);
  }
  return (Path){0};
}
