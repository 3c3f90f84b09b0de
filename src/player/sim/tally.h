// What a simulation has seen so far, in memory that does not grow with it. Each starts as {0}.
#ifndef TYPEIN_PLAYER_SIM_TALLY_H
#define TYPEIN_PLAYER_SIM_TALLY_H

#include "player/sim/result.h"

// Quantiles and the histogram come from this many scores, the first. Seeds are independent, so
// those are a fair sample of a longer run.
enum { TALLY_SAMPLE = 100000, TALLY_REASONS = 100, TALLY_FAILED_SEEDS = 5 };

enum { ENOUGH_GAMES = 30 }; // for the normal approximation behind a mean's interval
#define Z_95 1.959963984540054

typedef struct {
  double low, high;
} Interval;

// A running mean and variance, by Welford's method.
typedef struct {
  uint64_t count;
  double mean, squares;
  long double sum; // gives a mean that is exact where it can be
} Mean;

typedef struct {
  char *name;
  uint64_t count;
} Reason;

typedef struct {
  uint64_t games, outcomes[OUTCOME_COUNT];
  uint64_t questions, longest;
  uint64_t runaways;                 // games that met a limit
  Reason reasons[TALLY_REASONS + 1]; // the last holds all that did not fit
  size_t reason_count;
  Mean score, log_score;
  double best, worst;
  uint64_t best_seed, worst_seed;
  double *sample;
  size_t sampled;
  uint64_t failed_seeds[TALLY_FAILED_SEEDS];
  char *first_error;
} Tally;

// The second trial less the first, game by game.
typedef struct {
  Mean wins, score, log_score;
} Difference;

void mean_add(Mean *mean, double value);
double mean_value(const Mean *mean);
Interval mean_interval(const Mean *mean); // 95%
int mean_sign(const Mean *mean); // 0 unless there are enough games, and its interval leaves out 0

double result_log_score(const Result *result); // log10, with scores below 1 counted as 1

void difference_add(Difference *difference, const Result *first, const Result *second);

void tally_add(Tally *tally, const Result *result);
void tally_finish(Tally *tally); // sorts the sample and the reasons
void tally_free(Tally *tally);

// Failed games are left out of these.
double tally_win_rate(const Tally *tally);
Interval tally_win_interval(const Tally *tally); // 95%, by Wilson's method
double tally_quantile(const Tally *tally, double share);
bool tally_spans_decades(const Tally *tally);

#endif
