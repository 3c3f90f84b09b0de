#include "cli/sim/chart.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "core/number.h"
#include "core/text.h"

enum { MOST_BINS = 12, LONGEST_BAR = 30, SHORTEST_BAR = 5 };

Figure figure(double number) {
  Figure shown;
  Buffer text = {0};
  if (fabs(number) < 1e18 && (number == floor(number) || fabs(number) >= 1000)) {
    number_put(&text, llround(number));
  } else {
    buffer_printf(&text,
                  fabs(number) >= 1e18 || fabs(number) < 1 ? "%.3g"
                  : fabs(number) < 10                      ? "%.2f"
                                                           : "%.1f",
                  number);
  }
  snprintf(shown.text, sizeof shown.text, "%s", text.data);
  buffer_free(&text);
  return shown;
}

void chart_bar(Buffer *out, double share, size_t width) {
  const char *newline = strrchr(out->data, '\n'), *line = newline ? newline + 1 : out->data;
  size_t used = text_columns(line, strlen(line)) + 2;
  if (used + SHORTEST_BAR > width || !(share > 0)) return;
  size_t room = width - used < LONGEST_BAR ? width - used : LONGEST_BAR;
  long length = lround(share * (double)room);
  buffer_put(out, "  " STYLE_ACCENT);
  for (long i = 0; i < length; i++) buffer_put(out, "█");
  buffer_put(out, length > 0 ? STYLE_END : "·" STYLE_END);
}

// 1, 2 or 5 times a power of ten.
static double round_step(double least) {
  double power = pow(10, floor(log10(least)));
  return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

static bool all_whole(const Tally *tally) {
  for (size_t i = 0; i < tally->sampled; i++) {
    if (tally->sample[i] != floor(tally->sample[i])) return false;
  }
  return true;
}

// Fills in where each bin starts, and returns how many there are.
static size_t find_edges(const Tally *tally, bool logarithmic, double edges[MOST_BINS]) {
  double low = tally->sample[0], high = tally->sample[tally->sampled - 1];
  if (logarithmic) {
    low = low < 1 ? -1 : floor(log10(low));
    high = log10(fmax(high, 1));
  }
  double step = high > low ? round_step(high / (MOST_BINS - 1) - low / (MOST_BINS - 1)) : 1;
  if (logarithmic || all_whole(tally)) step = fmax(step, 1);
  size_t count = 0;
  for (double first = floor(low / step);
       count < MOST_BINS && (count == 0 || (first + (double)count) * step <= high); count++) {
    double edge = (first + (double)count) * step;
    edges[count] = !logarithmic ? edge : edge < 0 ? 0 : pow(10, edge);
  }
  return count;
}

void chart_histogram(Buffer *out, const Tally *tally, size_t width) {
  bool logarithmic = tally_spans_decades(tally);
  double edges[MOST_BINS] = {0};
  size_t counts[MOST_BINS] = {0}, bins = find_edges(tally, logarithmic, edges), most = 1;
  for (size_t i = 0, bin = 0; i < tally->sampled; i++) {
    while (bin + 1 < bins && tally->sample[i] >= edges[bin + 1]) bin++;
    if (++counts[bin] > most) most = counts[bin];
  }
  int widest = (int)strlen("from");
  for (size_t bin = 0; bin < bins; bin++)
    widest = (int)fmax(widest, (double)strlen(figure(edges[bin]).text));
  buffer_printf(out, "\n\n  %*s   games%s", widest, "from", logarithmic ? "  (logarithmic)" : "");
  for (size_t bin = 0; bin < bins; bin++) {
    buffer_printf(out, "\n  %*s  %5.1f%%", widest, figure(edges[bin]).text,
                  100.0 * (double)counts[bin] / (double)tally->sampled);
    chart_bar(out, (double)counts[bin] / (double)most, width);
  }
}
