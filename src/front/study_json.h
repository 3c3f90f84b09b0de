// A simulation's results as one JSON object. docs/bots.md describes it.
#ifndef TYPEIN_STUDY_JSON_H
#define TYPEIN_STUDY_JSON_H

#include "player/sim/study.h"

void study_json(Buffer *out, const Study *study); // leaves its object open

#endif
