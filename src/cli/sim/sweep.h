// The argument of --sweep, taken apart.
#ifndef TYPEIN_SWEEP_H
#define TYPEIN_SWEEP_H

#include "core/buffer.h"

// Adds a KEY=VALUE for each value of KEY=A..B, KEY=A..B:STEP or KEY=X,Y,Z.
bool sweep_expand(const char *sweep, Strings *settings, Buffer *error);

#endif
