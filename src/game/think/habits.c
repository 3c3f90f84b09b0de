#include "game/think/habits.h"

#include <math.h>
#include <stdlib.h>

#include "core/hash.h"
#include "core/memory.h"
#include "game/think/menu.h"

enum {
  WEIGHTS = 1 << 16,
  MOST_NAMED = 24, // options that are each known by name; more are known by their place
  PLACES = 8,      // besides the first, the last and the default
  MOST_MOVES = MOST_NAMED + PLACES + 3,
  MOST_FIGURES = 12, // numbers that are kept in mind
  FEW_NUMBERS = 6,   // in a line; one with more is a list
  MOST_LINES = 5,
  MOST_CUES = 2 + MOST_LINES + MOST_FIGURES,
  MOST_STEPS = 400, // of a game, that it learns from
  TRIES = 40,
};
enum { FIRST = PLACES, LAST, DEFAULT }; // the names of those moves

#define FAVOUR 2.0F // of a question's default, before anything is learnt
#define LEANING 0.8F
#define EXPECTING 0.05F
#define BY_CHANCE 0.8F // standard errors
#define DOUBT 5.0F     // as many games that showed nothing

// How much a cue speaks for a move. A slot goes to another pair only while it is little used.
typedef struct {
  uint32_t pair;
  float weight, sum, squares;
} Weight;

typedef struct {
  uint64_t name;
  float strength;
} Cue;

typedef struct {
  uint64_t name, option;
  float chance;
} Move;

// One pick among moves.
typedef struct {
  Cue cues[MOST_CUES];
  Move moves[MOST_MOVES];
  size_t cue_count, move_count, taken;
} Step;

// The number at one place in one kind of line.
typedef struct {
  uint64_t name;
  double seen, mean, spread; // its count, and its sum of squares about the mean
} Figure;

// What the player has in mind.
typedef struct {
  uint64_t trail, lines[MOST_LINES];
  size_t line_count;
  double figures[MOST_FIGURES];
} Mind;

struct Habits {
  Weight weights[WEIGHTS];
  Figure figures[MOST_FIGURES];
  size_t figure_count;
  Mind start, mind;
  Step steps[MOST_STEPS + 1];
  size_t step_count;
  float firmness;
};

static const Move OUTLOOK = {.name = UINT64_MAX}; // what a cue says of how the game will go

static double within(double value, double reach) {
  return value < -reach ? -reach : value > reach ? reach : value;
}

static void note_figure(Habits *habits, uint64_t name, double number) {
  size_t at = 0;
  while (at < habits->figure_count && habits->figures[at].name != name) at++;
  if (at == MOST_FIGURES) return;
  Figure *kept = &habits->figures[at];
  if (at == habits->figure_count) {
    habits->figure_count++;
    kept->name = name;
    habits->start.figures[at] = number;
  }
  double gap = number - kept->mean;
  kept->mean += gap / ++kept->seen;
  kept->spread += gap * (number - kept->mean);
  habits->mind.figures[at] = number;
}

void habits_see(Habits *habits, const Scene *scene) {
  Mind *mind = &habits->mind;
  mind->trail = mix(mind->trail, scene->hash);
  mind->line_count = 0;
  for (size_t i = scene->line_count; i-- > 0;) {
    const SceneLine *line = &scene->lines[i];
    if (line->count > 0 && mind->line_count < MOST_LINES)
      mind->lines[mind->line_count++] = line->hash;
  }
  for (const SceneLine *line = scene->lines; line < scene->lines + scene->line_count; line++) {
    for (size_t i = 0; line->numbers > 0 && line->numbers <= FEW_NUMBERS && i < line->count; i++) {
      const Token *token = &scene->tokens[line->first + i];
      if (!token->word) note_figure(habits, mix(line->kind, i), token->number);
    }
  }
}

Habits *habits_new(const Story *story) {
  Habits *habits = memory_zeroed(1, sizeof *habits);
  size_t recent = story->count < 16 ? 0 : story->count - 16;
  for (size_t i = recent; i < story->count; i++) habits_see(habits, &story->turns[i].scene);
  habits->start = habits->mind;
  return habits;
}

void habits_free(Habits *habits) {
  free(habits);
}

void habits_begin(Habits *habits, double firmness) {
  habits->firmness = (float)firmness;
  habits->mind = habits->start;
  habits->step_count = 0;
}

void habits_note(Habits *habits, const Answer *answer) {
  for (size_t i = 0; i < answer->count; i++)
    habits->mind.trail = mix_atom(habits->mind.trail, answer->items[i]);
}

// The question alone; with each line just said; with all since the story's end; and with each
// figure, by how unusual that is.
static void gather_cues(const Habits *habits, uint64_t question, Step *step) {
  const Mind *mind = &habits->mind;
  Cue *cue = step->cues;
  *cue++ = (Cue){question, 1};
  *cue++ = (Cue){mix(question, mind->trail), 1};
  for (size_t i = 0; i < mind->line_count; i++) *cue++ = (Cue){mix(question, mind->lines[i]), 1};
  for (size_t i = 0; i < habits->figure_count; i++) {
    const Figure *kept = &habits->figures[i];
    if (kept->spread <= 0) continue;
    double unusual = (mind->figures[i] - kept->mean) / sqrt(kept->spread / kept->seen);
    *cue++ = (Cue){mix(question, kept->name), (float)within(unusual, 3)};
  }
  step->cue_count = (size_t)(cue - step->cues);
}

static void gather_moves(const Menu *menu, Rng *dice, Step *step) {
  uint64_t named = menu->size <= MOST_NAMED           ? menu->size
                   : menu->listed_count <= MOST_NAMED ? menu->listed_count
                                                      : 0;
  Move *move = step->moves;
  for (uint64_t option = 0; option < named; option++, move++) {
    Atom atoms[LIMIT_ANSWER_VALUES];
    menu_put(menu, option, atoms);
    *move = (Move){.option = option};
    for (size_t i = 0; i < menu->width; i++) move->name = mix_atom(move->name, atoms[i]);
  }
  uint64_t rest = menu->size - named, usual;
  for (uint64_t place = 0; rest > 0 && place < PLACES; place++) {
    double share = ((double)place + rng_float(dice)) / PLACES;
    *move++ = (Move){place, .option = named + (uint64_t)(share * (double)(rest - 1) + 0.5)};
  }
  if (rest > 0) *move++ = (Move){FIRST, .option = named};
  if (rest > 0) *move++ = (Move){LAST, .option = menu->size - 1};
  Atoms fallback = menu->question->fallback;
  if (rest > 0 && fallback.count == 1 && menu_find(menu, fallback.items[0], &usual))
    *move++ = (Move){DEFAULT, .option = usual};
  step->move_count = (size_t)(move - step->moves);
}

static Weight *slot_of(Habits *habits, const Cue *cue, const Move *move, uint32_t *pair) {
  uint64_t hash = mix(cue->name, move->name);
  *pair = (uint32_t)(hash >> 32);
  return &habits->weights[hash % WEIGHTS];
}

static float weight_of(Habits *habits, const Step *step, const Move *move) {
  float sum = 0;
  for (const Cue *cue = step->cues; cue < step->cues + step->cue_count; cue++) {
    uint32_t pair;
    const Weight *slot = slot_of(habits, cue, move, &pair);
    if (slot->pair == pair) sum += slot->weight * cue->strength;
  }
  return sum;
}

static void weigh_moves(Habits *habits, Step *step) {
  float most = -INFINITY;
  for (Move *move = step->moves; move < step->moves + step->move_count; move++) {
    move->chance =
        weight_of(habits, step, move) * habits->firmness + (move->name == DEFAULT ? FAVOUR : 0);
    if (move->chance > most) most = move->chance;
  }
  for (size_t i = 0; i < step->move_count; i++)
    step->moves[i].chance = expf(fmaxf(step->moves[i].chance - most, -20));
}

static const Move *take_move(Step *step, Rng *dice) {
  float sum = 0, left = (float)rng_float(dice);
  for (size_t i = 0; i < step->move_count; i++) sum += step->moves[i].chance;
  step->taken = step->move_count - 1;
  for (size_t i = 0; i < step->move_count; i++) {
    step->moves[i].chance /= sum;
    if (left >= 0 && (left -= step->moves[i].chance) < 0) step->taken = i;
  }
  return &step->moves[step->taken];
}

static Step *new_step(Habits *habits) {
  return &habits->steps[habits->step_count < MOST_STEPS ? habits->step_count++ : MOST_STEPS];
}

bool habits_answer(Habits *habits, Stage *stage, Rng *dice) {
  Menu menu;
  menu_open(&menu, stage);
  Atom atoms[LIMIT_ANSWER_VALUES];
  Atoms given = {.items = atoms, .count = answer_size(menu.question)};
  size_t steps_before = habits->step_count;
  for (int tries = 0; tries < TRIES && menu.size > 0 && !menu.question->setup; tries++) {
    uint64_t question = hash_text(HASH_START, menu.question->id);
    Step *step = NULL;
    for (size_t i = 0; i < menu.picks; i++) {
      step = new_step(habits);
      gather_cues(habits, question, step);
      gather_moves(&menu, dice, step);
      weigh_moves(habits, step);
      stage->work += step->cue_count * step->move_count / 3;
      const Move *move = take_move(step, dice);
      menu_put(&menu, move->option, &atoms[i]);
      question = mix(question, move->name);
    }
    // A move that is refused is no move, if the answer has but one.
    bool accepted = stage_accepts(stage, given);
    while (!accepted && menu.picks == 1 && step->move_count > 1 && stage->question) {
      step->moves[step->taken] = step->moves[--step->move_count];
      menu_put(&menu, take_move(step, dice)->option, atoms);
      accepted = stage_accepts(stage, given);
    }
    if (accepted) return true;
    habits->step_count = steps_before;
    if (!stage->question) return false;
  }
  return menu_guess(&menu, stage, dice);
}

static Weight *claim(Habits *habits, const Cue *cue, const Move *move) {
  uint32_t pair;
  Weight *slot = slot_of(habits, cue, move, &pair);
  if (slot->pair != pair && slot->squares > 2) return NULL;
  if (slot->pair != pair) *slot = (Weight){.pair = pair};
  return slot;
}

// Most cues mean nothing, so one counts only as far as its pulls add up to more than chance would
// make them (Xiao's regularised dual averaging, 2010).
static void lean(Habits *habits, const Step *step, const Move *move, float pull) {
  for (const Cue *cue = step->cues; cue < step->cues + step->cue_count; cue++) {
    Weight *slot = claim(habits, cue, move);
    if (!slot) continue;
    slot->sum += pull * cue->strength;
    slot->squares += pull * pull * cue->strength * cue->strength;
    float sureness = fabsf(slot->sum) / sqrtf(DOUBT + slot->squares) - BY_CHANCE;
    slot->weight = sureness > 0 ? copysignf(LEANING * sureness, slot->sum) : 0;
  }
}

static void expect(Habits *habits, const Step *step, float more) {
  for (const Cue *cue = step->cues; cue < step->cues + step->cue_count; cue++) {
    Weight *slot = claim(habits, cue, &OUTLOOK);
    if (!slot) continue;
    slot->squares += cue->strength * cue->strength;
    slot->weight += EXPECTING * more * cue->strength / sqrtf(DOUBT + slot->squares);
  }
}

void habits_learn(Habits *habits, Stage *stage, Lesson lesson) {
  float after = (float)lesson.gain, surprise = 0;
  for (size_t at = habits->step_count; at-- > 0;) {
    const Step *step = &habits->steps[at];
    float expected = weight_of(habits, step, &OUTLOOK);
    surprise = after - expected + (float)lesson.reach * surprise;
    after = expected;
    expect(habits, step, surprise);
    float push = (float)within(surprise / lesson.spread, 4);
    // A few bad games would end a move for good, even where it is right. The draw towards even
    // chances keeps it in play (Agarwal and others' log barrier, 2020), less so among many moves.
    float even = 1 / (float)step->move_count, unrest = (float)lesson.unrest * 2 * even;
    for (size_t i = 0; i < step->move_count; i++) {
      float chance = step->moves[i].chance;
      float pull = push * ((i == step->taken ? 1.0F : 0.0F) - chance) + unrest * (even - chance);
      if (fabsf(pull) < 0.01F) continue;
      stage->work += step->cue_count;
      lean(habits, step, &step->moves[i], pull);
    }
  }
}
