// Counts work in steps, tells when the budget is spent, and calls the caller's `progress`.
// A step is about one visit to an arc or a word. The meter borrows the SolverBudget.
#ifndef TYPEIN_CORE_SOLVER_METER_H
#define TYPEIN_CORE_SOLVER_METER_H

#include "core/solver/solver.h"

typedef struct {
  const SolverBudget *budget;
  uint64_t done;
  uint64_t limit;
  uint64_t next_report;
  bool stopped; // by `progress`; every phase then returns as soon as it can
} Meter;

Meter meter_start(const SolverBudget *budget, uint64_t limit);
void meter_report(Meter *meter);

static inline void meter_spend(Meter *meter, uint64_t steps) {
  meter->done += steps;
  if (meter->done >= meter->next_report) meter_report(meter);
}

static inline bool meter_is_spent(const Meter *meter) {
  return meter->stopped || meter->done >= meter->limit;
}

#endif
