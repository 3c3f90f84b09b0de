// Figures, bars and the histogram of a simulation's report.
#ifndef TYPEIN_CHART_H
#define TYPEIN_CHART_H

#include "player/sim/tally.h"

// A number as people read it: 12,345 or 6.78.
typedef struct {
  char text[32];
} Figure;

Figure figure(double number);

// Adds a bar after the text that ends `out`, if the line has room. `share` is from 0 to 1, and a
// `width` of 0 means no charts.
void chart_bar(Buffer *out, double share, size_t width);
void chart_histogram(Buffer *out, const Tally *tally, size_t width);

#endif
