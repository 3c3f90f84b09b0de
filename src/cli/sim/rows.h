// The CSV of a simulation: a row for each game.
#ifndef TYPEIN_ROWS_H
#define TYPEIN_ROWS_H

#include <stdio.h>

#include "player/sim/study.h"

void rows_begin(FILE *file, const Study *study);
bool rows_add(FILE *file, const Study *study, const Trial *trial, const Result *result);

#endif
