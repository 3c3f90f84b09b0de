#include "game/think/stage.h"

#include <stdlib.h>

#include "core/memory.h"
#include "game/answer.h"

// What the host's own part of the work counts for.
enum {
  WORK_TURN = 40,
  WORK_CHECK = 15,
  WORK_TOKEN = 1,
  WORK_DRAW = 4,
  WORK_COPY = 1000,
  WORK_COPY_MIB = 8000,
  WORK_ERROR = 100000,
};
#define WORK_LIMIT UINT64_C(1000000000000) // an endless loop takes all that there is

// Counting slows Lua, so one turn in so many is counted, and the rest are taken to be like those.
enum { COUNTED_ONE_IN = 23 };
enum { PICTURE_WIDTH = 80, MOST_DRAWS = 100000 };

void world_copy(World *copy, const World *world) {
  if (copy->capacity < world->count)
    copy->draws = memory_resize(copy->draws, copy->capacity = world->count, sizeof(Draw));
  copy->count = world->count;
  if (world->count) memcpy(copy->draws, world->draws, world->count * sizeof(Draw));
}

static const Draw *next_given(Stage *stage) {
  const World *world = stage->given;
  if (!world) return NULL;
  while (stage->next < world->count && world->draws[stage->next].turn < stage->turn) stage->next++;
  bool there = stage->next < world->count && world->draws[stage->next].turn == stage->turn;
  return there ? &world->draws[stage->next++] : NULL;
}

static uint64_t draw(RngSource *source, uint64_t most) {
  Stage *stage = (Stage *)source;
  const Draw *given = next_given(stage);
  bool kept = given && !given->open && (given->most == most || stage->keeps);
  if (kept && given->most != most) {
    kept = given->value <= most;
    stage->odds *= kept ? ((double)given->most + 1) / ((double)most + 1) : 0;
  }
  uint64_t value = kept ? given->value : (uint64_t)rng_int(&stage->dice, 0, (int64_t)most);
  World *drawn = &stage->drawn;
  stage->work += WORK_DRAW;
  if (drawn->count == MOST_DRAWS) return value;
  drawn->draws = memory_grow(drawn->draws, drawn->count, &drawn->capacity, sizeof(Draw));
  drawn->draws[drawn->count++] = (Draw){most, value, .turn = stage->turn};
  return value;
}

static bool on_ask(void *self, const Question *question, Answer *answer) {
  (void)answer;
  ((Stage *)self)->question = question;
  return false;
}

static void on_say(void *self, const Saying *saying) {
  Stage *stage = self;
  if (saying->text) scene_add_text(&stage->scene, saying->text, saying->length);
  stage->work += saying->length / 4;
}

static void on_flush(void *self) {
  (void)self;
}

// What a modder prints to find a fault is no part of the game.
static void on_print(void *self, const char *text, bool warning) {
  (void)self, (void)text, (void)warning;
}

Stage *stage_new(const Vm *real) {
  Stage *stage = memory_zeroed(1, sizeof *stage);
  stage->source.draw = draw;
  stage->vm = vm_new_twin(real, (Listener){stage, on_ask, on_say, on_flush, on_print});
  return stage;
}

void stage_free(Stage *stage) {
  vm_free(stage->vm);
  scene_free(&stage->scene);
  free(stage->drawn.draws);
  buffer_free(&stage->failure);
  buffer_free(&stage->refusal);
  free(stage);
}

void stage_reset(Stage *stage, uint64_t dice) {
  rng_seed(&stage->dice, dice);
  stage->work = 0;
  stage->opening = stage->later = (Meter){0};
  stage->metering = NULL;
  vm_count_steps(stage->vm, false);
}

static void start_turn(Stage *stage, Meter *meter) {
  bool counted = meter->turns++ % COUNTED_ONE_IN == 0;
  uint64_t steps = vm_count_steps(stage->vm, counted);
  if (stage->metering) {
    stage->metering->steps += steps;
    stage->metering->counted++;
  }
  stage->metering = counted ? meter : NULL;
  stage->work += WORK_TURN + steps + (counted ? 0 : meter->steps / meter->counted);
  scene_clear(&stage->scene);
}

static void end_turn(Stage *stage, VmStatus status) {
  Vm *vm = stage->vm;
  if (status == VM_WAITING && !vm_can_resume(vm))
    vm_fail(vm, VM_ERROR, "a question from inside `sort` or `gsub` can't be imagined.");
  if (status == VM_WAITING && stage->pictures) {
    const Value *picture = vm_call(vm, "draw", INTEGER_VALUE(PICTURE_WIDTH));
    if (picture && value_text(picture))
      scene_add_text(&stage->scene, picture->string, picture->count);
  }
  stage->status = vm_failure(vm) ? vm_failure(vm) : status;
  if (stage->status == VM_WAITING) {
    scene_add_question(&stage->scene, stage->question);
    stage->work += stage->question->choices.count;
  } else {
    stage->question = NULL;
  }
  stage->work += WORK_TOKEN * stage->scene.token_count;
  if (stage->status <= VM_STOPPED) return;
  stage->work += stage->status == VM_LIMIT ? WORK_LIMIT : WORK_ERROR;
  if (stage->failure.length == 0) buffer_put(&stage->failure, vm_message(vm));
}

// In whole MiB, so that for most games it is the same on every kind of machine.
static void count_copy(Stage *stage) {
  stage->work += WORK_COPY + WORK_COPY_MIB * (vm_heap_bytes(stage->vm) / (4 * MIB) * 4);
}

static void give(Stage *stage, const World *world) {
  stage->given = world;
  stage->next = 0;
  stage->odds = 1;
}

static void prepare(Stage *stage, const World *world) {
  if (stage->marked) stage_unmark(stage);
  give(stage, world);
  stage->turn = 0;
  stage->drawn.count = 0;
  count_copy(stage);
  start_turn(stage, &stage->opening);
}

void stage_begin(Stage *stage, const World *world) {
  prepare(stage, world);
  end_turn(stage, vm_imagine(stage->vm, &stage->source));
}

void stage_begin_real(Stage *stage, uint64_t seed) {
  prepare(stage, NULL);
  end_turn(stage, vm_play(stage->vm, seed, false));
}

void stage_go_on(Stage *stage) {
  stage->turn++;
  start_turn(stage, &stage->later);
  end_turn(stage, vm_resume(stage->vm, &stage->answer));
}

bool stage_accepts(Stage *stage, Atoms answer) {
  const Question *question = stage->question;
  if (!question) return false;
  stage->work += WORK_CHECK;
  if (answer_fits(question, answer, &stage->answer, &stage->refusal)) return true;
  if (vm_failure(stage->vm)) end_turn(stage, vm_failure(stage->vm));
  return false;
}

bool stage_is_stopped(const Stage *stage) {
  return vm_host(stage->vm)->stop;
}

bool stage_goes_on(const Stage *stage, double done) {
  Host *host = vm_host(stage->vm);
  if (host->progress && done < 1) host->progress(host->self, done);
  return !host->stop;
}

void stage_mark(Stage *stage) {
  vm_mark(stage->vm);
  count_copy(stage);
  stage->marked = true;
  stage->mark.question = *stage->question;
  stage->mark.turn = stage->turn;
  stage->mark.drawn = stage->drawn.count;
}

void stage_rewind(Stage *stage, const World *world) {
  stage->question = vm_rewind(stage->vm, &stage->mark.question);
  count_copy(stage);
  give(stage, world);
  stage->status = VM_WAITING;
  stage->turn = stage->mark.turn;
  stage->drawn.count = stage->mark.drawn;
}

void stage_unmark(Stage *stage) {
  stage_rewind(stage, NULL);
  vm_restore(stage->vm);
  stage->marked = false;
}
