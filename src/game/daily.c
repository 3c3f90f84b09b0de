#include "game/daily.h"

#include <stdlib.h>

#include "core/hash.h"

bool daily_parse(const char *date, int64_t *day) {
  static const char FORM[] = "0000-00-00";
  static const int BEFORE[] = {0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365};
  for (size_t i = 0; i < sizeof FORM; i++) {
    if (FORM[i] == '0' ? date[i] < '0' || date[i] > '9' : date[i] != FORM[i]) return false;
  }
  long year = strtol(date, NULL, 10), month = strtol(date + 5, NULL, 10);
  long of_month = strtol(date + 8, NULL, 10), past = year - 1;
  bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
  if (year < 1 || month < 1 || month > 12 || of_month < 1 ||
      of_month > BEFORE[month] - BEFORE[month - 1] + (leap && month == 2))
    return false;
  *day = past * 365 + past / 4 - past / 100 + past / 400 + BEFORE[month - 1] + (leap && month > 2) +
         of_month;
  return true;
}

uint64_t daily_seed(const char *game, const char *date) {
  return hash_text(hash_text(HASH_START, game), date);
}
