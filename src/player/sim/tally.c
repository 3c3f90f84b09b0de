#include "player/sim/tally.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

void mean_add(Mean *mean, double value) {
  double before = value - mean->mean;
  mean->sum += value;
  mean->mean += before / (double)++mean->count;
  mean->squares += before * (value - mean->mean);
}

double mean_value(const Mean *mean) {
  return mean->count ? (double)(mean->sum / mean->count) : 0;
}

Interval mean_interval(const Mean *mean) {
  double count = (double)mean->count;
  double reach = count > 1 ? Z_95 * sqrt(mean->squares / (count - 1) / count) : 0;
  return (Interval){mean_value(mean) - reach, mean_value(mean) + reach};
}

int mean_sign(const Mean *mean) {
  Interval interval = mean_interval(mean);
  return mean->count < ENOUGH_GAMES ? 0 : (interval.low > 0) - (interval.high < 0);
}

double result_log_score(const Result *result) {
  return log10(fmax(result_score(result), 1));
}

static void add_reason(Tally *tally, const char *name) {
  size_t i = 0;
  while (i < tally->reason_count && i < TALLY_REASONS && strcmp(tally->reasons[i].name, name) != 0)
    i++;
  if (i == tally->reason_count) {
    tally->reasons[tally->reason_count++].name =
        memory_string(i < TALLY_REASONS ? name : "(others)");
  }
  tally->reasons[i].count++;
}

static void add_score(Tally *tally, const Result *result) {
  double score = result_score(result);
  if (tally->score.count == 0 || score > tally->best) {
    tally->best = score;
    tally->best_seed = result->seed;
  }
  if (tally->score.count == 0 || score < tally->worst) {
    tally->worst = score;
    tally->worst_seed = result->seed;
  }
  mean_add(&tally->score, score);
  mean_add(&tally->log_score, result_log_score(result));
  if (!tally->sample) tally->sample = memory_resize(NULL, TALLY_SAMPLE, sizeof(double));
  if (tally->sampled < TALLY_SAMPLE) tally->sample[tally->sampled++] = score;
}

void tally_add(Tally *tally, const Result *result) {
  uint64_t earlier = tally->outcomes[result->outcome]++;
  tally->games++;
  tally->questions += result->questions;
  if (result->questions > tally->longest) tally->longest = result->questions;
  if (result->outcome != OUTCOME_ERROR) {
    add_reason(tally, result->reason);
    add_score(tally, result);
    return;
  }
  tally->runaways += result->failure == VM_LIMIT;
  if (earlier < TALLY_FAILED_SEEDS) tally->failed_seeds[earlier] = result->seed;
  if (earlier == 0) tally->first_error = memory_string(result->reason);
}

void difference_add(Difference *difference, const Result *first, const Result *second) {
  if (first->outcome == OUTCOME_ERROR || second->outcome == OUTCOME_ERROR) return;
  mean_add(&difference->wins, (second->outcome == OUTCOME_WIN) - (first->outcome == OUTCOME_WIN));
  mean_add(&difference->score, result_score(second) - result_score(first));
  mean_add(&difference->log_score, result_log_score(second) - result_log_score(first));
}

static int ascending(const void *first, const void *second) {
  double a = *(const double *)first, b = *(const double *)second;
  return (a > b) - (a < b);
}

static int commonest_first(const void *first, const void *second) {
  const Reason *a = first, *b = second;
  return a->count != b->count ? (a->count < b->count) - (a->count > b->count)
                              : strcmp(a->name, b->name);
}

void tally_finish(Tally *tally) {
  if (tally->sample) qsort(tally->sample, tally->sampled, sizeof(double), ascending);
  qsort(tally->reasons, tally->reason_count, sizeof(Reason), commonest_first);
}

void tally_free(Tally *tally) {
  for (size_t i = 0; i < tally->reason_count; i++) free(tally->reasons[i].name);
  free(tally->sample);
  free(tally->first_error);
}

double tally_win_rate(const Tally *tally) {
  return tally->score.count ? (double)tally->outcomes[OUTCOME_WIN] / (double)tally->score.count : 0;
}

Interval tally_win_interval(const Tally *tally) {
  if (tally->score.count == 0) return (Interval){0, 1};
  double count = (double)tally->score.count, rate = tally_win_rate(tally),
         pull = Z_95 * Z_95 / count;
  double middle = (rate + pull / 2) / (1 + pull);
  double reach = Z_95 * sqrt((rate * (1 - rate) + pull / 4) / count) / (1 + pull);
  return (Interval){rate == 0 ? 0 : middle - reach, rate == 1 ? 1 : middle + reach};
}

double tally_quantile(const Tally *tally, double share) {
  if (tally->sampled == 0) return 0;
  double place = share * (double)(tally->sampled - 1);
  size_t below = (size_t)place;
  double part = place - (double)below, low = tally->sample[below];
  return part == 0 || low == tally->sample[below + 1]
             ? low
             : low * (1 - part) + tally->sample[below + 1] * part;
}

// Whether the best dwarfs the typical, so that a linear scale would show one bar.
bool tally_spans_decades(const Tally *tally) {
  size_t positive = 0;
  while (positive < tally->sampled && tally->sample[positive] < 1) positive++;
  if (positive == tally->sampled || tally->worst < 0) return false;
  return tally->best >= 100 * tally->sample[positive] &&
         tally->best >= 10 * tally->sample[(positive + tally->sampled) / 2];
}
