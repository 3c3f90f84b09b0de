// The tables of a study with many trials. Each starts on a new line.
#ifndef TYPEIN_TABLES_H
#define TYPEIN_TABLES_H

#include "player/sim/study.h"

void table_sweep(Buffer *out, const Study *study, size_t width); // 0 means no bars
void table_grid(Buffer *out, const Study *study, size_t width);
void table_ranking(Buffer *out, const Study *study);

// Adds a file's name or a script's words so that they can't pass for a row of their own.
void table_put_name(Buffer *out, const char *name);

#endif
