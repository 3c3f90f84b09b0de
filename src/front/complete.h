// What Tab offers. The answers were gathered before the line was asked for, so no Lua runs here.
#ifndef TYPEIN_COMPLETE_H
#define TYPEIN_COMPLETE_H

#include "core/value.h"

// Adds the words that could finish `word`, which follows `before` on the line. `completions` has
// `legal` and `after`. Returns false where a file's name is wanted in their place.
bool complete_word(const Value *completions, const char *before, const char *word, Strings *found);

#endif
