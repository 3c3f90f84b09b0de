// --csv: a row for each game.
#ifndef TYPEIN_CSV_H
#define TYPEIN_CSV_H

#include <stdio.h>

#include "cli/sim/workers.h"

// "-" is the standard output. With `labelled`, each row ends with its set-up.
FILE *csv_open(const char *path, bool labelled, Buffer *error);
bool csv_add(FILE *file, const Result *result, const char *label);
bool csv_close(FILE *file); // false with errno set

#endif
