#include "game/think/candidates.h"

#include <math.h>
#include <stdlib.h>

#include "core/memory.h"
#include "game/think/menu.h"

enum {
  SPACES = 16,    // between the numbers that are tried of a wide range
  SCATTERED = 40, // answers of several values, where there are too many to try all
  EDGE_HUNTS = 100,
  SLOTS = 1024, // that replies and kinds of line are counted in
  MOST_WORLDS = 150,
  DULL_WORLDS = 24, // that all reply alike, before the rest are taken to
};
#define RARE 0.1 // of all replies
#define SHARE_TO_HUNT 0.1
#define SHARE_TO_WEIGH 0.25
#define SHARE_TO_WEIGH_LATE 0.05

static uint64_t hash_of(Atoms answer) {
  uint64_t hash = 0;
  for (size_t i = 0; i < answer.count; i++) hash = mix_atom(hash, answer.items[i]);
  return hash;
}

Candidate *candidates_get(Candidates *found, Atoms answer) {
  for (size_t i = 0; i < found->count; i++) {
    if (hash_of(found->items[i].answer) == hash_of(answer)) return &found->items[i];
  }
  return NULL;
}

// The stage stands at its mark.
static void offer(Candidates *found, Inquiry *inquiry, Atoms answer) {
  if (found->count == MOST_CANDIDATES || candidates_get(found, answer)) return;
  if (!stage_accepts(inquiry->stage, answer)) return;
  found->items[found->count++] =
      (Candidate){atoms_copy(answer.items, answer.count, &found->pool), .best = -1};
}

static void offer_options(Candidates *found, Inquiry *inquiry, const Menu *menu,
                          const uint64_t *options) {
  Atom atoms[LIMIT_ANSWER_VALUES] = {0};
  for (size_t i = 0; i < menu->picks; i++) menu_put(menu, options[i], &atoms[i]);
  offer(found, inquiry, (Atoms){.items = atoms, .count = menu->picks * menu->width});
}

// True if that is every answer that there is.
static bool offer_some(Candidates *found, Inquiry *inquiry, const Menu *menu) {
  Stage *stage = inquiry->stage;
  uint64_t options[LIMIT_ANSWER_VALUES], size = menu->size;
  double all = 1;
  for (size_t i = 0; i < menu->picks; i++) all *= (double)size;
  for (uint64_t n = 0; all <= MOST_CANDIDATES && n < (uint64_t)all; n++) {
    for (uint64_t i = 0, rest = n; i < menu->picks; i++, rest /= size) options[i] = rest % size;
    offer_options(found, inquiry, menu, options);
  }
  if (all <= MOST_CANDIDATES) return true;
  uint64_t listed =
      menu->listed_count <= SCATTERED && menu->listed_count < size ? menu->listed_count : 0;
  for (uint64_t n = 0; n <= SPACES + listed; n++) {
    double share = n == 1 ? 1 : n == SPACES ? 1.0 / SPACES : (double)n / SPACES; // the ends first
    uint64_t span = size - 1 - listed, offset = (uint64_t)(share * (double)span);
    for (size_t i = 0; i < menu->picks; i++)
      options[i] = n > SPACES ? n - SPACES - 1 : listed + (offset < span ? offset : span);
    offer_options(found, inquiry, menu, options);
  }
  if (menu->question->fallback.count > 0) offer(found, inquiry, menu->question->fallback);
  size_t wanted = menu->picks > 1 ? SPACES + SCATTERED : SPACES;
  for (size_t n = 0; n < wanted && found->count < wanted && stage->question; n++) {
    if (!menu_guess(menu, stage, &stage->dice)) break;
    Answer guess = stage->answer;
    offer(found, inquiry, (Atoms){.items = guess.items, .count = guess.count});
  }
  return false;
}

// With the same dice in every world, so that only what is hidden makes the replies differ.
static bool reply_to(Inquiry *inquiry, Atoms answer) {
  Stage *stage = inquiry->stage;
  Rng dice = stage->dice;
  stage_rewind(stage, NULL);
  rng_seed(&stage->dice, inquiry->story->turns[inquiry->story->count - 1].trail);
  bool accepted = stage_accepts(stage, answer);
  if (accepted) stage_go_on(stage);
  stage->dice = dice;
  return accepted;
}

static uint64_t kind_of_reply(Inquiry *inquiry, Atoms answer) {
  return reply_to(inquiry, answer) ? inquiry->stage->scene.kind : 0;
}

// Halves the way between two answers that bring different kinds of reply, to find where it changes:
// at a secret number, or at the least that will do.
static void hunt_edge(Candidates *found, Inquiry *inquiry, const Menu *menu, const Candidate *a,
                      const Candidate *b) {
  uint64_t near[LIMIT_ANSWER_VALUES], far[LIMIT_ANSWER_VALUES], middle[LIMIT_ANSWER_VALUES];
  Atom atoms[LIMIT_ANSWER_VALUES];
  for (size_t i = 0; i < menu->picks; i++) {
    if (!menu_find(menu, a->answer.items[i], &near[i])) return;
    if (!menu_find(menu, b->answer.items[i], &far[i])) return;
  }
  uint64_t kind = kind_of_reply(inquiry, a->answer);
  if (kind == kind_of_reply(inquiry, b->answer)) return;
  for (bool apart = true; apart && !stage_is_stopped(inquiry->stage);) {
    apart = false;
    for (size_t i = 0; i < menu->picks; i++) {
      middle[i] = (near[i] + far[i]) / 2;
      apart |= middle[i] != near[i] && middle[i] != far[i];
      menu_put(menu, middle[i], &atoms[i]);
    }
    if (!apart) break;
    bool alike = kind_of_reply(inquiry, (Atoms){.items = atoms, .count = menu->picks}) == kind;
    memcpy(alike ? near : far, middle, menu->picks * sizeof *middle);
  }
  stage_rewind(inquiry->stage, NULL);
  offer_options(found, inquiry, menu, far);
}

typedef struct {
  float replies[SLOTS], kinds[SLOTS];
} Counts;

static double entropy(const float *counts, double all) {
  double sum = 0, bits = 0;
  for (size_t i = 0; i < SLOTS; i++) sum += counts[i];
  for (size_t i = 0; i < SLOTS; i++) {
    if (counts[i] > 0) bits -= counts[i] / all * log2(counts[i] / sum);
  }
  return bits;
}

// A reply that ends the game tells nothing that could be used.
static void weigh_replies(Candidate *items, size_t count, Inquiry *inquiry, double more) {
  double share = inquiry_done(inquiry) + more;
  const Worlds *worlds = inquiry->worlds;
  Stage *stage = inquiry->stage;
  Counts *counts = memory_zeroed(count + 1, sizeof *counts), *all = counts + count;
  uint64_t first[MOST_CANDIDATES] = {0};
  double weight = 0;
  bool dull = true;
  for (size_t w = 0; w < worlds->count && (w == 0 || inquiry_goes_on(inquiry, share)); w++) {
    if (w == (dull ? DULL_WORLDS : MOST_WORLDS) || !inquiry_visit(inquiry, &worlds->items[w].world))
      break;
    float here = (float)worlds->items[w].weight;
    weight += here;
    for (size_t c = 0; c < count && inquiry_goes_on(inquiry, share + 0.1); c++) {
      bool on = reply_to(inquiry, items[c].answer) && stage->question;
      if (w == 0) first[c] = stage->scene.hash;
      dull &= first[c] == stage->scene.hash;
      if (on) counts[c].replies[stage->scene.hash % SLOTS] += here;
      for (size_t i = 0; on && i < stage->scene.line_count; i++) {
        counts[c].kinds[stage->scene.lines[i].kind % SLOTS] += here;
        all->kinds[stage->scene.lines[i].kind % SLOTS] += here;
      }
    }
  }
  for (size_t c = 0; weight > 0 && c < count; c++) {
    Candidate *candidate = &items[c];
    candidate->telling = entropy(counts[c].replies, weight);
    for (size_t i = 0; i < SLOTS; i++) {
      double usual = all->kinds[i] / weight / (double)count;
      if (usual > 0 && usual < RARE) candidate->rarity -= counts[c].kinds[i] / weight * log2(usual);
    }
  }
  free(counts);
}

void candidates_find(Candidates *found, Inquiry *inquiry) {
  double done = inquiry_done(inquiry);
  Stage *stage = inquiry->stage;
  if (!inquiry_visit(inquiry, worlds_pick(inquiry->worlds, 0))) return;
  Menu menu;
  menu_open(&menu, stage);
  Question question = *menu.question; // its numbers, which are the same in every world
  menu.question = &question;
  found->whole = menu.size == 0 || offer_some(found, inquiry, &menu);
  for (uint64_t n = 0; !found->whole && n < EDGE_HUNTS && found->count > 1; n++) {
    if (found->count + MOST_LATE == MOST_CANDIDATES ||
        !inquiry_goes_on(inquiry, done + SHARE_TO_HUNT))
      break;
    if (!inquiry_visit(inquiry, worlds_pick(inquiry->worlds, n))) break;
    int64_t last = (int64_t)found->count - 1;
    hunt_edge(found, inquiry, &menu, &found->items[n % 2 ? rng_int(&stage->dice, 0, last) : 0],
              &found->items[n % 2 ? rng_int(&stage->dice, 0, last) : 1]);
  }
  if (found->count > 1) weigh_replies(found->items, found->count, inquiry, SHARE_TO_WEIGH);
}

void candidates_add(Candidates *found, Inquiry *inquiry, const Atoms *late) {
  size_t before = found->count;
  if (found->whole || !inquiry->visited) return;
  stage_rewind(inquiry->stage, NULL);
  for (size_t i = 0; i < MOST_LATE; i++) {
    if (late[i].count > 0) offer(found, inquiry, late[i]);
  }
  if (found->count > before)
    weigh_replies(found->items + before, found->count - before, inquiry, SHARE_TO_WEIGH_LATE);
}
