#include "game/think/story.h"

#include <stdlib.h>

#include "core/memory.h"
#include "game/answer.h"
#include "game/think/menu.h"

#define UNREACHED 6.0 // a turn that a world never comes to

// The trial of the pictures: so many short games, each with so many changes to its draws.
enum { TRIAL_GAMES = 4, TRIAL_TURNS = 6, TRIAL_CHANGES = 10, TRIAL_WORK = 3000000 };

Atoms atoms_copy(const Atom *items, size_t count, Pool *pool) {
  Atom *copy = pool_take(pool, count * sizeof *copy);
  for (size_t i = 0; i < count; i++) {
    size_t bytes = items[i].text ? strlen(items[i].text) + 1 : 0;
    copy[i] = items[i];
    if (bytes) copy[i].text = memcpy(pool_take(pool, bytes), items[i].text, bytes);
  }
  return (Atoms){.items = copy, .count = count};
}

static void begin(Story *story, const Stage *stage) {
  pool_reset(&story->pool);
  story->turns = memory_grow(story->turns, 0, &story->capacity, sizeof(Turn));
  story->turns[0] = (Turn){scene_copy(&stage->scene, &story->pool), .trail = stage->scene.hash};
  story->count = 1;
}

static void go_on(Story *story, Stage *stage) {
  Turn *last = &story->turns[story->count - 1];
  last->answer = atoms_copy(stage->answer.items, stage->answer.count, &story->pool);
  uint64_t trail = last->trail;
  for (size_t i = 0; i < last->answer.count; i++) trail = mix_atom(trail, last->answer.items[i]);
  stage_go_on(stage);
  story->turns = memory_grow(story->turns, story->count, &story->capacity, sizeof(Turn));
  story->turns[story->count++] =
      (Turn){scene_copy(&stage->scene, &story->pool), .trail = mix(trail, stage->scene.hash)};
}

bool story_witness(Story *story, Stage *stage, uint64_t seed, const Buffer *answers) {
  Buffer words = {0};
  size_t at = 0;
  stage_begin_real(stage, seed);
  begin(story, stage);
  while (at < answers->length && stage->question &&
         answer_check_text(stage->question, answers->data + at, &words, &stage->answer,
                           &stage->refusal)) {
    go_on(story, stage);
    at += strlen(answers->data + at) + 1;
  }
  buffer_free(&words);
  return at == answers->length && stage->question;
}

void story_free(Story *story) {
  free(story->turns);
  pool_free(&story->pool);
}

double story_misfit(const Story *story, size_t turns, Stage *stage, const World *world,
                    double bound, size_t *first_wrong) {
  double misfit = 0;
  stage_begin(stage, world);
  for (size_t i = 0;; i++) {
    const Turn *turn = &story->turns[i];
    if (misfit == 0 && first_wrong) *first_wrong = i;
    misfit += scene_distance(&stage->scene, &turn->scene);
    if (misfit > bound || i + 1 == turns) return misfit;
    if (!stage_accepts(stage, turn->answer)) {
      stage->question = NULL;
      return misfit + UNREACHED * (double)(turns - 1 - i);
    }
    stage_go_on(stage);
  }
}

// The turns of `story` that are the same in `world`.
static size_t turns_alike(const Story *story, Stage *stage, const World *world, bool pictures) {
  size_t first_wrong = 0;
  stage->pictures = pictures;
  return story_misfit(story, story->count, stage, world, 0, &first_wrong) ? first_wrong
                                                                          : story->count;
}

static void play_at_random(Story *story, Stage *stage, bool pictures, uint64_t seed) {
  Rng dice;
  rng_seed(&dice, seed);
  rng_seed(&stage->dice, ~seed);
  stage->pictures = pictures;
  stage_begin(stage, NULL);
  begin(story, stage);
  for (Menu menu; story->count < TRIAL_TURNS && stage->question;) {
    menu_open(&menu, stage);
    if (!menu_guess(&menu, stage, &dice)) break;
    go_on(story, stage);
  }
}

// It looks for a change of one draw that shows in a picture sooner than in the text.
bool story_needs_pictures(Stage *stage) {
  Story told = {0}, shown = {0};
  World world = {0};
  bool needed = false;
  stage_reset(stage, 0);
  for (int game = 0; game < TRIAL_GAMES && vm_has(stage->vm, "draw") && !needed; game++) {
    play_at_random(&told, stage, false, (uint64_t)game);
    if (stage->drawn.count == 0) continue;
    play_at_random(&shown, stage, true, (uint64_t)game);
    if (shown.count < told.count || stage->status > VM_WAITING) break;
    world_copy(&world, &stage->drawn);
    for (int i = 0; i < TRIAL_CHANGES && !needed && stage->work < TRIAL_WORK; i++) {
      Draw *draw = &world.draws[rng_int(&stage->dice, 0, (int64_t)world.count - 1)], was = *draw;
      draw->value = (uint64_t)rng_int(&stage->dice, 0, (int64_t)draw->most);
      Rng dice = stage->dice;
      size_t by_text = turns_alike(&told, stage, &world, false);
      stage->dice = dice;
      needed = by_text > 0 && turns_alike(&shown, stage, &world, true) < by_text;
      *draw = was;
    }
  }
  story_free(&told);
  story_free(&shown);
  free(world.draws);
  return needed;
}
