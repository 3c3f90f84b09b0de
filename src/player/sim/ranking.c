#include "player/sim/ranking.h"

#include <math.h>
#include <stdlib.h>

#include "core/memory.h"

static bool has_place(const Trial *trial) {
  return trial->tally.games > 0 && !trial_error(trial);
}

static uint64_t wins(const Standing *standing) {
  return standing->trial->tally.outcomes[OUTCOME_WIN];
}

static int by_merit(const Standing *a, const Standing *b) {
  if (!has_place(a->trial) || !has_place(b->trial))
    return has_place(b->trial) - has_place(a->trial);
  if (wins(a) != wins(b)) return wins(a) > wins(b) ? -1 : 1;
  return (a->score->sum < b->score->sum) - (a->score->sum > b->score->sum);
}

static int by_merit_then_as_given(const void *first, const void *second) {
  const Standing *a = first, *b = second;
  return by_merit(a, b) ? by_merit(a, b) : (a->trial > b->trial) - (a->trial < b->trial);
}

Ranking ranking_of(const Study *study, const Trial *heat) {
  size_t count = study->heat_size;
  Ranking ranking = {heat, memory_zeroed(count, sizeof(Standing)), .count = count};
  for (size_t i = 0; i < count; i++)
    ranking.logarithmic |= has_place(&heat[i]) && tally_spans_decades(&heat[i].tally);
  for (size_t i = 0; i < count; i++) {
    const Tally *tally = &heat[i].tally;
    ranking.items[i] =
        (Standing){&heat[i], .score = ranking.logarithmic ? &tally->log_score : &tally->score};
  }
  qsort(ranking.items, count, sizeof(Standing), by_merit_then_as_given);
  for (Standing *at = ranking.items; ranking.placed < count && has_place(at->trial); at++) {
    ranking.placed++;
    at->place = ranking.placed > 1 && by_merit(at - 1, at) == 0 ? at[-1].place : ranking.placed;
  }
  return ranking;
}

// McNemar's test, with Edwards's correction: it looks only at the seeds that just one of them won.
static bool wins_differ(const Mean *change) {
  double lead = fabs((double)change->sum);
  double split = change->squares + lead * lead / (double)change->count;
  return lead - 1 > Z_95 * sqrt(split);
}

bool ranking_beats(const Ranking *ranking, const Standing *first, const Standing *second) {
  if (first->place == 0 || first->place >= second->place) return false;
  const Trial *a = first->trial, *b = second->trial;
  const Difference *difference =
      a < b ? &b->against[a - ranking->heat] : &a->against[b - ranking->heat];
  if (wins(first) != wins(second)) return wins_differ(&difference->wins);
  return mean_sign(ranking->logarithmic ? &difference->log_score : &difference->score) != 0;
}
