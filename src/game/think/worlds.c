#include "game/think/worlds.h"

#include <math.h>
#include <stdlib.h>

#include "core/memory.h"

enum {
  LOCAL_PATIENCE = 24, // tries that bring nothing, for each bit that the last turn draws
  COOLING_STEPS = 300,
  STIR_PATIENCE = 300, // steps, before a world that never changes is taken for the only one
  MOST_KEPT_DRAWS = 1000000,
};
#define HEAT 1.0

static size_t below(Rng *dice, size_t count) {
  return (size_t)rng_int(dice, 0, (int64_t)count - 1);
}

static int bits_of(uint64_t most) {
  return most ? 64 - __builtin_clzll(most) : 0;
}

// Another value: any, or a step of any size. It is as likely as the way back.
static void change(Draw *draw, Rng *dice) {
  uint64_t most = draw->most;
  if (most == 0) return;
  int bits = bits_of(most), finer = bits > 5 && below(dice, 3) ? (int)below(dice, 20) % bits : 0;
  uint64_t step = 1 + (uint64_t)rng_int(dice, 0, (int64_t)((most - 1) >> finer));
  if (below(dice, 2)) step = most - step + 1;
  draw->value = step <= most - draw->value ? draw->value + step : step - (most - draw->value) - 1;
}

// Changes the draw at `at`, and now and then opens some that follow it in its turn.
static void propose(World *proposal, const World *world, size_t at, Rng *dice) {
  static const size_t MORE[] = {0, 0, 0, 0, 0, 1, 1, 2, SIZE_MAX};
  world_copy(proposal, world);
  Draw *draws = proposal->draws;
  change(&draws[at], dice);
  size_t more = MORE[below(dice, COUNT_OF(MORE))];
  for (size_t i = at + 1; i < world->count && draws[i].turn == draws[at].turn && more-- > 0; i++)
    draws[i].open = true;
}

static size_t first_of_turn(const World *world, size_t turn) {
  size_t at = world->count;
  while (at > 0 && world->draws[at - 1].turn >= turn) at--;
  return at;
}

static bool goes_on(const Stage *stage, uint64_t until) {
  return stage->work < until && stage_goes_on(stage, 0);
}

static double take_last_turn(const Story *story, size_t turn, Stage *stage, const World *world) {
  stage_rewind(stage, world);
  stage_accepts(stage, story->turns[turn - 1].answer);
  stage_go_on(stage);
  return scene_distance(&stage->scene, &story->turns[turn].scene);
}

// Most news is of the turn's own draws, and those can be tried without playing the story again.
// The stage stands at the question before `turn`, and if this succeeds, at the one after.
static bool mend_last_turn(Thread *thread, const Story *story, size_t turn, Stage *stage,
                           uint64_t until) {
  World *world = &thread->world, proposal = {0};
  const Atoms answer = story->turns[turn - 1].answer;
  if (!stage_accepts(stage, answer)) return false;
  stage_mark(stage);
  double misfit = take_last_turn(story, turn, stage, NULL);
  world_copy(world, &stage->drawn);
  size_t first = first_of_turn(world, turn);
  for (int idle = 0; misfit > 0 && first < world->count && goes_on(stage, until); idle++) {
    int bits = 0;
    for (size_t i = first; i < world->count; i++)
      bits += (int)fmin(bits_of(world->draws[i].most), 8);
    if (idle >= LOCAL_PATIENCE * bits) break;
    propose(&proposal, world, first + below(&stage->dice, world->count - first), &stage->dice);
    double found = take_last_turn(story, turn, stage, &proposal);
    if (found > misfit - HEAT / 8 * log(rng_float(&stage->dice))) continue;
    if (found < misfit) idle = 0;
    misfit = found;
    world_copy(world, &stage->drawn);
  }
  free(proposal.draws);
  stage_unmark(stage);
  if (misfit > 0) return false;
  stage->given = world;
  stage_accepts(stage, answer);
  stage_go_on(stage);
  return true;
}

// A draw of the first turn that is wrong, or of any before it.
static size_t suspect(const World *world, size_t wrong, Rng *dice) {
  size_t from = first_of_turn(world, wrong), to = first_of_turn(world, wrong + 1);
  if (from < to && below(dice, 3) == 0) return from + below(dice, to - from);
  return below(dice, to > 0 && below(dice, 8) ? to : world->count);
}

// Counting every line that is wrong finds worlds where stopping at the first would find none.
static void anneal(Thread *thread, const Story *story, size_t turns, Stage *stage, uint64_t until) {
  World world = {0}, proposal = {0};
  size_t wrong, now_wrong;
  double misfit = story_misfit(story, turns, stage, &thread->world, INFINITY, &wrong);
  world_copy(&world, &stage->drawn);
  world_copy(&thread->world, &world);
  thread->misfit = misfit;
  for (int step = 0; misfit > 0 && world.count > 0 && goes_on(stage, until); step++) {
    int round = step / COOLING_STEPS;
    double left = 1 - (double)(step % COOLING_STEPS) / COOLING_STEPS;
    double heat = HEAT * left * left * (round % 2 ? 1 : 0.1);
    double bound = misfit - heat * log(1 - rng_float(&stage->dice));
    propose(&proposal, &world, suspect(&world, wrong, &stage->dice), &stage->dice);
    double found = story_misfit(story, turns, stage, &proposal, bound, &now_wrong);
    if (found > bound) continue;
    world_copy(&world, &stage->drawn);
    misfit = found;
    wrong = now_wrong;
    if (misfit >= thread->misfit) continue;
    thread->misfit = misfit;
    world_copy(&thread->world, &world);
  }
  free(world.draws);
  free(proposal.draws);
}

void thread_follow(Thread *thread, const Story *story, Stage *stage, uint64_t work) {
  if (thread->turns > story->count ||
      (thread->turns > 0 && story->turns[thread->turns - 1].trail != thread->trail))
    *thread = (Thread){.world = {thread->world.draws, 0, thread->world.capacity}};
  stage->keeps = true;
  bool fits = thread->turns > 0 && thread->misfit == 0;
  if (fits && thread->turns < story->count)
    story_misfit(story, thread->turns, stage, &thread->world, 0, NULL);
  for (size_t turn = thread->turns; turn < story->count; turn++) {
    uint64_t until = thread->failures < 64 ? work >> thread->failures : 0;
    stage_reset(stage, story->turns[turn].trail);
    if (!fits || !mend_last_turn(thread, story, turn, stage, until / 2))
      anneal(thread, story, turn + 1, stage, until);
    thread->work = stage->work;
    fits = thread->misfit == 0;
    thread->failures = fits ? 0 : thread->failures + 1;
    thread->turns = stage_is_stopped(stage) ? SIZE_MAX : turn + 1;
    thread->trail = story->turns[turn].trail;
    if (stage_is_stopped(stage)) return;
  }
}

static Likely *keep(Worlds *worlds, const World *world) {
  uint64_t hash = 0;
  for (size_t i = 0; i < world->count; i++) hash = mix(hash, world->draws[i].value);
  for (size_t i = worlds->count; i-- > 0;) {
    if (worlds->items[i].hash == hash) return &worlds->items[i];
  }
  worlds->items = memory_grow(worlds->items, worlds->count, &worlds->capacity, sizeof(Likely));
  Likely *likely = &worlds->items[worlds->count++];
  *likely = (Likely){.hash = hash};
  world_copy(&likely->world, world);
  return likely;
}

// One step of the Metropolis rule, or now and then a whole new world. Returns the misfit of the
// world that the stage has drawn, if that is the one to go on with.
static double step(const World *world, double misfit, World *proposal, const Story *story,
                   Stage *stage) {
  Rng *dice = &stage->dice;
  bool anew = below(dice, story->count < 3 ? 2 : 8) == 0;
  stage->keeps = below(dice, 4);
  if (!anew) propose(proposal, world, below(dice, world->count), dice);
  double found = story_misfit(story, story->count, stage, anew ? NULL : proposal, misfit, NULL);
  bool likely = rng_float(dice) * (double)stage->drawn.count < stage->odds * (double)world->count;
  return found < misfit || anew || likely ? found : INFINITY;
}

static void forget(Worlds *worlds) {
  while (worlds->count > 0) free(worlds->items[--worlds->count].world.draws);
}

void worlds_stir(Worlds *worlds, const Thread *thread, const Story *story, Stage *stage,
                 uint64_t until) {
  World proposal = {0};
  Likely *now = keep(worlds, &thread->world);
  double steps = now->weight = 1;
  worlds->misfit = thread->misfit;
  while (now->world.count > 0 && goes_on(stage, until) &&
         (worlds->count > 1 || steps < STIR_PATIENCE) &&
         worlds->count * now->world.count < MOST_KEPT_DRAWS) {
    double found = step(&now->world, worlds->misfit, &proposal, story, stage);
    if (found < worlds->misfit) {
      forget(worlds);
      worlds->misfit = found;
      steps = 0;
    }
    if (found == worlds->misfit) now = keep(worlds, &stage->drawn);
    stage->work += worlds->count / 16;
    now->weight++;
    steps++;
  }
  free(proposal.draws);
  for (size_t i = worlds->count; i-- > 0;) {
    Likely *other = &worlds->items[below(&stage->dice, i + 1)], held = *other;
    *other = worlds->items[i];
    worlds->items[i] = held;
    worlds->items[i].weight /= steps;
  }
}

void worlds_free(Worlds *worlds) {
  forget(worlds);
  free(worlds->items);
}

// By steps of the golden ratio.
const World *worlds_pick(const Worlds *worlds, uint64_t number) {
  double left = (double)((number + 1) * UINT64_C(0x9e3779b97f4a7c15) >> 11) * 0x1p-53;
  size_t at = 0;
  while (at + 1 < worlds->count && (left -= worlds->items[at].weight) >= 0) at++;
  return &worlds->items[at].world;
}
