#include "core/solver/meter.h"

// A few milliseconds, even where every step misses the cache.
enum { STEPS_PER_REPORT = 1 << 19 };

Meter meter_start(const SolverBudget *budget, uint64_t limit) {
  return (Meter){.budget = budget, .limit = limit};
}

void meter_report(Meter *meter) {
  const SolverBudget *budget = meter->budget;
  meter->next_report = meter->done + STEPS_PER_REPORT;
  if (meter->stopped || !budget->progress) return;
  uint64_t done = meter->done < meter->limit ? meter->done : meter->limit;
  meter->stopped = !budget->progress(budget->context, done, meter->limit);
}
