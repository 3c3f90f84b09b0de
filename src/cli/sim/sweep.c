#include "cli/sim/sweep.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/text.h"

enum { MOST_VALUES = 200 };

static bool read_number(const char *text, size_t length, double *number) {
  char *copy = memory_copy(text, length), *end;
  *number = strtod(copy, &end);
  bool whole = end != copy && !end[strspn(end, " ")] && isfinite(*number);
  free(copy);
  return whole;
}

static bool add_range(const char *sweep, int key_length, const char *dots, Strings *settings) {
  const char *values = sweep + key_length + 1, *last = dots + 2, *colon = strchr(last, ':');
  double from, to, step = 1;
  if (!read_number(values, (size_t)(dots - values), &from) ||
      !read_number(last, strcspn(last, ":"), &to) ||
      (colon && !read_number(colon + 1, strlen(colon + 1), &step)) || step <= 0 || to < from) {
    return false;
  }
  double steps = (to - from) / step + 1e-9; // so that 0.1..0.3:0.1 reaches its end
  for (int i = 0; i <= steps && i <= MOST_VALUES; i++) {
    double value = from + i * step;
    strings_adopt(settings, string_printf("%.*s=%.*g", key_length, sweep,
                                          value == floor(value) ? 17 : 12, value));
  }
  return true;
}

static bool add_listed(const char *sweep, int key_length, Strings *settings) {
  for (const char *at = sweep + key_length; *at; at += 1 + strcspn(at + 1, ",")) {
    size_t length = strcspn(at + 1, ",");
    const char *value = text_trim(at + 1, &length);
    if (length == 0) return false;
    strings_adopt(settings, string_printf("%.*s=%.*s", key_length, sweep, (int)length, value));
  }
  return true;
}

bool sweep_expand(const char *sweep, Strings *settings, Buffer *error) {
  int key_length = (int)strcspn(sweep, "=");
  const char *dots = strstr(sweep + key_length, "..");
  if (key_length == 0 || !sweep[key_length] ||
      !(dots ? add_range(sweep, key_length, dots, settings)
             : add_listed(sweep, key_length, settings))) {
    return buffer_fail(
        error, "--sweep needs KEY=LOW..HIGH, KEY=LOW..HIGH:STEP or KEY=X,Y,Z, not \"%s\".", sweep);
  }
  return settings->count <= MOST_VALUES ||
         buffer_fail(error,
                     "--sweep is over the limit of %d values. Give it a step: KEY=LOW..HIGH:STEP.",
                     MOST_VALUES);
}
