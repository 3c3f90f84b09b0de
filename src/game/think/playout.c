#include "game/think/playout.h"

#include <math.h>

#include "core/hash.h"
#include "game/think/menu.h"

enum {
  ENOUGH_WINS = 8,  // to learn from
  OTHER_WORLDS = 4, // in which a best game must go the same way
};

// Beside a win. The imagined player gets more for both, since it learns faster for that.
#define WORTH_OF_SCORE 0.02 // from the lowest to the highest
#define COST_OF_A_QUESTION 0.0002
#define LESSON_OF_SCORE 0.1
#define LESSON_OF_SPEED 0.3

#define REACH 0.7      // of a Lesson
#define UNREST 0.2     // likewise
#define RARE_WINS 0.05 // of all games
#define FIRMNESS 2     // when answers are compared, which is no time to try things

typedef struct {
  uint64_t choices, luck; // the seeds of the player's dice, and of the game's
  double firmness;
  bool blind;    // it has no habits
  bool stubborn; // it throws the same dice whenever it meets the same question
} Manner;

Playouts playouts_new(Inquiry *inquiry) {
  Span none = {INFINITY, -INFINITY};
  return (Playouts){inquiry, habits_new(inquiry->story), .scores = none, .losing_scores = none};
}

void playouts_free(Playouts *playouts) {
  habits_free(playouts->habits);
  pool_free(&playouts->pool);
}

// Returns how far `value` is from the mean before it.
static double follow(Usual *usual, double value) {
  double gap = value - usual->mean, share = fmax(1 / ++usual->count, 0.02);
  usual->mean += share * gap;
  usual->variance = (1 - share) * (usual->variance + share * gap * gap);
  return gap;
}

static void widen(Span *span, double value) {
  *span = (Span){fmin(span->lowest, value), fmax(span->highest, value)};
}

static void read_result(Stage *stage, Playout *game) {
  if (stage->status != VM_OK) return;
  const Value *result = vm_result(stage->vm), *score = value_get(result, "score");
  const char *word = value_text(value_get(result, "outcome"));
  game->ended = true;
  game->outcome = strcmp(word, "win") == 0 ? 1 : strcmp(word, "draw") == 0 ? 0.5 : 0;
  game->score = score->type == VALUE_INTEGER ? (double)score->integer : score->real;
}

static void note_ending(Playouts *playouts, const Playout *game) {
  follow(&playouts->length, game->questions);
  if (game->outcome < 1) widen(&playouts->losing_scores, game->score);
  if (playouts->practising || playouts->scores.lowest >= playouts->scores.highest)
    widen(&playouts->scores, game->score);
}

static bool choose(Playouts *playouts, Manner manner, Rng *dice) {
  Stage *stage = playouts->inquiry->stage;
  if (!stage->question) return false;
  if (!manner.blind) return habits_answer(playouts->habits, stage, dice);
  Menu menu;
  menu_open(&menu, stage);
  return menu_guess(&menu, stage, dice);
}

static Playout play(Playouts *playouts, Path given, Manner manner) {
  Stage *stage = playouts->inquiry->stage;
  Playout game = {0};
  stage_rewind(stage, NULL);
  habits_begin(playouts->habits, manner.firmness);
  size_t drawn = stage->drawn.count;
  const Usual *length = &playouts->length;
  double horizon = length->count < 8 ? HORIZON : fmin(60 + 4 * length->mean, HORIZON);
  pool_reset(&playouts->pool);
  for (uint64_t n = 0; stage->question && game.questions < horizon; n++) {
    Rng dice;
    uint64_t throw = manner.stubborn ? hash_text(HASH_START, stage->question->id) : 2 * n;
    rng_seed(&dice, mix(manner.choices, throw));
    rng_seed(&stage->dice, mix(manner.luck, 2 * n + 1));
    bool taken = n < given.count && stage_accepts(stage, given.answers[n]);
    if (!taken && !choose(playouts, manner, &dice)) break;
    playouts->answers[n] = atoms_copy(stage->answer.items, stage->answer.count, &playouts->pool);
    game.questions++;
    habits_note(playouts->habits, &stage->answer);
    stage_go_on(stage);
    habits_see(playouts->habits, &stage->scene);
    playouts->scenes[n] = stage->scene.hash;
    game.trail = mix(game.trail, stage->scene.hash);
    if (n % 16 == 15 && !inquiry_goes_on(playouts->inquiry, 1.1)) break;
  }
  game.by_chance = stage->drawn.count > drawn;
  read_result(stage, &game);
  if (game.ended) note_ending(playouts, &game);
  return game;
}

// Games at random may never meet a secret, but one that wins by it has.
static bool holds_elsewhere(Playouts *playouts, const Playout *game) {
  Inquiry *inquiry = playouts->inquiry;
  Stage *stage = inquiry->stage;
  for (uint64_t w = 0; w < OTHER_WORLDS && inquiry->worlds->count > 1; w++) {
    if (!inquiry_visit(inquiry, worlds_pick(inquiry->worlds, w))) return false;
    stage_rewind(stage, NULL);
    for (size_t n = 0; n < (size_t)game->questions && stage_accepts(stage, playouts->answers[n]);
         n++)
      stage_go_on(stage);
    Playout again = {0};
    read_result(stage, &again);
    if (!playouts_end_alike(&again, game)) return false;
  }
  return true;
}

bool playouts_end_alike(const Playout *a, const Playout *b) {
  return a->ended == b->ended && a->outcome == b->outcome && a->score == b->score;
}

Playout playout_at_random(Playouts *playouts, Path given, uint64_t choices, uint64_t luck) {
  return play(playouts, given, (Manner){choices, luck, .blind = true});
}

// From 0 to 1 within the span, and up to 1 more beyond each end. A game with no end is the worst.
static double place_of_score(const Playouts *playouts, const Playout *game) {
  double span = playouts->scores.highest - playouts->scores.lowest;
  double place = span > 0 ? (game->score - playouts->scores.lowest) / span : 0;
  return !game->ended ? -1 : place > 1 ? 2 - 1 / place : place < 0 ? 1 / (1 - place) - 1 : place;
}

// While wins are rare, every answer of one gets its credit.
static void learn(Playouts *playouts, const Playout *game) {
  double length = game->questions / (game->questions + 2 * playouts->length.mean + 1);
  double worth = game->outcome * (playouts->settled ? 1 : 1 - LESSON_OF_SPEED * length) +
                 LESSON_OF_SCORE * place_of_score(playouts, game);
  double gain = follow(&playouts->worth, worth),
         rare = fmax(0, 1 - playouts->wins.mean / RARE_WINS);
  Lesson lesson = {gain, sqrt(playouts->worth.variance + 1e-8), REACH + (1 - REACH) * rare,
                   playouts->settled ? 0 : UNREST};
  if (playouts->worth.count > 1) habits_learn(playouts->habits, playouts->inquiry->stage, lesson);
}

// Until it has won, or where one good game is all that it needs, it often breaks its habits. A
// stubborn game finds the plans that say "always this", which chance at each question never would.
Playout playout(Playouts *playouts, Path given, uint64_t number) {
  bool seeking = playouts->settled || playouts->won < ENOUGH_WINS;
  Manner manner = {number, number, playouts->practising ? 1 : FIRMNESS,
                   .stubborn = seeking && number % 2 == 0 && number % 8 != 4};
  if (seeking && number % 4 == 0) manner.firmness = (double)(number / 8 % 4) / 6;
  Playout game = play(playouts, given, manner);

  // Impatience grows with the story, so that a game that could go on for ever is ended.
  double impatience = playouts->settled ? 0.01 : 1 + (double)playouts->inquiry->story->count / 50;
  game.worth = game.outcome * (1 - fmin(COST_OF_A_QUESTION * impatience * game.questions, 0.2)) +
               WORTH_OF_SCORE * place_of_score(playouts, &game);
  if (playouts->settled && game.worth > playouts->top)
    playouts->settled = !game.by_chance && holds_elsewhere(playouts, &game);
  playouts->top = fmax(playouts->top, game.worth);
  playouts->won += game.outcome == 1;
  if (!manner.stubborn) follow(&playouts->wins, game.outcome == 1);
  if (!manner.stubborn || game.outcome == 1) learn(playouts, &game);
  return game;
}
