#include "game/think/search.h"

#include <math.h>

#include "game/think/frontier.h"

enum {
  SETTLING_GAMES = 12,
  ENOUGH_GAMES = 100, // for a figure in a hint
  STAY = 3,           // in a world, for so many times the work of getting there
};
#define SHARE_TO_SETTLE 0.1
#define SHARE_TO_PRACTISE 0.4 // of what is left
#define SHARE_TO_EXPLORE 0.6
#define WORTH_OF_A_CLUE 0.25
#define CLEARLY 3 // standard errors

typedef struct {
  Inquiry *inquiry;
  Candidate *all;
  Playouts playouts;
  uint64_t number; // of the next game
  uint64_t visits;
  double journey;     // the work of getting to a world
  double stay;        // games that are left in this one
  double games, work; // so far
  Grounds grounds;
} Search;

static bool visit(Search *search) {
  Inquiry *inquiry = search->inquiry;
  const World *world = worlds_pick(inquiry->worlds, search->visits++);
  if (world == inquiry->visited) return true;
  uint64_t before = inquiry->stage->work;
  bool there = inquiry_visit(inquiry, world);
  search->journey = (double)(inquiry->stage->work - before);
  return there;
}

// Moves on to the next world when that is due. Each gets as many games, however long its own are,
// or the figures would lean to some.
static bool make_room(Search *search, size_t games) {
  if (search->stay <= 0) {
    if (!visit(search)) return false;
    search->stay = STAY * search->journey * search->games / (search->work + 1);
  }
  search->stay -= (double)games;
  return true;
}

static Playout play(Search *search, Path given) {
  uint64_t before = search->inquiry->stage->work;
  Playout game = playout(&search->playouts, given, search->number);
  search->games++;
  search->work += (double)(search->inquiry->stage->work - before);
  return game;
}

// Whether the same answers bring the same game, in any world and with any luck.
static bool is_settled(Search *search, size_t count) {
  double share = inquiry_done(search->inquiry) + SHARE_TO_SETTLE;
  for (size_t i = 0; i < count; i++) {
    if (search->all[i].telling > 0) return false;
  }
  for (uint64_t n = 0; n < SETTLING_GAMES && (n == 0 || inquiry_goes_on(search->inquiry, share));
       n++) {
    if (!visit(search)) return false;
    Playout one = playout_at_random(&search->playouts, (Path){0}, n, 2 * n);
    if (one.by_chance || !visit(search)) return false;
    Playout other = playout_at_random(&search->playouts, (Path){0}, n, 2 * n + 1);
    if (other.trail != one.trail || !playouts_end_alike(&one, &other)) return false;
  }
  return true;
}

// Where there are too many answers to try, the first and the last of a good game join those tried.
static void practise(Search *search, Candidates *candidates) {
  Inquiry *inquiry = search->inquiry;
  double done = inquiry_done(inquiry);
  double share = done + (1 - done) * (search->playouts.settled ? 0.1 : SHARE_TO_PRACTISE);
  Atoms late[MOST_LATE] = {0};
  size_t kept = 0;
  for (; inquiry_goes_on(inquiry, share) && make_room(search, 1); search->number++) {
    double top = search->playouts.top;
    Playout game = play(search, (Path){0});
    bool good = game.worth > top || (game.outcome == 1 && !search->playouts.settled);
    for (int last = 0; good && !candidates->whole && game.questions > 0 && last <= 1; last++) {
      Atoms answer = search->playouts.answers[last ? (size_t)game.questions - 1 : 0];
      late[kept++ % MOST_LATE] = atoms_copy(answer.items, answer.count, &candidates->pool);
    }
  }
  candidates_add(candidates, inquiry, late);
}

static void tally(Candidate *candidate, Playout game) {
  candidate->games++;
  candidate->ended += game.ended;
  candidate->questions += game.questions;
  candidate->wins += game.outcome == 1;
  candidate->score += game.score;
  candidate->worth += game.worth;
  candidate->squares += game.worth * game.worth;
  if (game.by_chance || !game.ended || game.worth <= candidate->best) return;
  candidate->best = game.worth;
  candidate->best_score = game.score;
  candidate->best_outcome = game.outcome;
}

static void explore(Search *search, Candidates *candidates) {
  double share = inquiry_done(search->inquiry) + SHARE_TO_EXPLORE;
  Path win = frontier_find_win(&search->playouts, share, &candidates->pool);
  if (win.count == 0) return;
  candidates_add(candidates, search->inquiry, (Atoms[MOST_LATE]){win.answers[0]});
  Candidate *first = candidates_get(candidates, win.answers[0]);
  if (first && search->inquiry->visited) tally(first, play(search, win));
}

// Plays on from each of the first `count` in turn, until that share of the work is done.
static void sweep(Search *search, size_t count, double share) {
  Inquiry *inquiry = search->inquiry;
  do {
    if (!make_room(search, count)) return;
    for (Candidate *c = search->all; c < search->all + count && inquiry_goes_on(inquiry, 1); c++)
      tally(c, play(search, (Path){&c->answer, 1}));
    search->number++;
  } while (inquiry_goes_on(inquiry, share));
}

static double value_of(const Search *search, const Candidate *candidate) {
  if (candidate->games == 0) return -INFINITY;
  return search->playouts.settled ? candidate->best : candidate->worth / candidate->games;
}

// The standard error of the difference between two of the first `count`.
static double noise(const Candidate *all, size_t count) {
  double spread = 0, games = 0;
  for (const Candidate *c = all; c < all + count && c->games > 0; c++) {
    spread += c->squares - c->worth * c->worth / c->games;
    games += c->games;
  }
  return games > 0 ? sqrt(2 * (fmax(spread, 0) + 0.001) * (double)count) / games : 0;
}

static void move_up(Candidate *all, size_t from, size_t to) {
  Candidate moved = all[from];
  memmove(&all[to + 1], &all[to], (from - to) * sizeof moved);
  all[to] = moved;
}

// Where no win is in sight and the score shows no way either, what is rare is worth a look.
static double curiosity(const Search *search, const Candidate *candidate, const Candidate *leader) {
  Span scores = search->playouts.losing_scores;
  bool in_sight =
      search->playouts.settled ? leader->best_outcome == 1 : leader->wins >= 0.05 * leader->games;
  return candidate->telling + (in_sight || scores.lowest < scores.highest ? 0 : candidate->rarity);
}

// Orders the first `count`, and returns how many are not clearly worse than the leader.
//
// The imagined player can't reason from clues, and the more it loses the more a real one would gain
// by them. So a telling answer is allowed to fall that far behind, and still go first.
static size_t rank(Search *search, size_t count) {
  Candidate *all = search->all;
  for (size_t i = 1, to; i < count; i++) {
    for (to = i; to > 0 && value_of(search, &all[to - 1]) < value_of(search, &all[i]);) to--;
    move_up(all, i, to);
  }
  const Candidate leader = all[0];
  double lead = value_of(search, &leader), error = noise(all, count);
  double lack = search->playouts.top - lead, allowance = WORTH_OF_A_CLUE * lack * lack + error;
  size_t open = 0;
  for (size_t i = 0; i < count; i++) {
    double mine = curiosity(search, &all[i], &leader);
    double behind = lead - value_of(search, &all[i]) - allowance * fmin(mine, 1);
    if (behind > CLEARLY * error && all[i].games >= 8 && !search->playouts.settled) continue;
    size_t to = open++;
    while (behind <= 0 && to > 0 && curiosity(search, &all[to - 1], &leader) + 1e-6 < mine) to--;
    move_up(all, i, to);
  }
  // The leader stays in, as the measure of the rest.
  for (size_t i = 2; i < open; i++) {
    if (all[i].answer.items == leader.answer.items) move_up(all, i, 1);
  }
  double mine = curiosity(search, all, &leader);
  bool curious = all[0].answer.items != leader.answer.items ||
                 (mine >= 1 && lead - value_of(search, &all[1]) < error);
  search->grounds = search->playouts.settled ? BY_BEST_GAME : BY_AVERAGE;
  if (curious) search->grounds = mine > 2 * all[0].telling ? BY_RARITY : BY_TELLING;
  return open;
}

// Each round has the same work, and half the candidates of the one before (Karnin, Koren and
// Somekh's sequential halving, 2013).
Grounds search_rank(Candidates *candidates, Inquiry *inquiry) {
  inquiry->visited = NULL; // so that the first journey is measured
  Search search = {inquiry, candidates->items, playouts_new(inquiry),
                   .number = rng_next(&inquiry->stage->dice)};
  search.playouts.practising = true;
  search.playouts.settled = is_settled(&search, candidates->count);
  practise(&search, candidates);
  if (search.playouts.settled && search.playouts.won == 0 && inquiry->visited)
    explore(&search, candidates);
  size_t count = candidates->count;
  search.playouts.practising = false;
  for (int rounds = (int)fmax(ceil(log2((double)count)), 4); rounds > 0; rounds--) {
    double done = inquiry_done(inquiry);
    sweep(&search, count, done + (1 - done) / rounds);
    size_t open = rank(&search, count), room = rounds > 2 ? (size_t)1 << (rounds - 1) : 2;
    if (open < 2 && search.all[0].games >= ENOUGH_GAMES) break;
    count = open < 2 ? 2 : open < room ? open : room;
  }
  playouts_free(&search.playouts);
  return search.playouts.length.count > 0 ? search.grounds : BY_NOTHING;
}
