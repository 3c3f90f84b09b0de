// The arguments of --vs and --sweep, taken apart.
#ifndef TYPEIN_VARIANTS_H
#define TYPEIN_VARIANTS_H

#include "core/buffer.h"

// Splits at spaces, but not inside quotes.
bool variants_split(const char *changes, Strings *words, Buffer *error);

// Adds a KEY=VALUE for each value of KEY=A..B, KEY=A..B:STEP or KEY=X,Y,Z.
bool variants_sweep(const char *sweep, Strings *settings, Buffer *error);

#endif
