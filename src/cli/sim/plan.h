// From the command line to a study's trials.
#ifndef TYPEIN_PLAN_H
#define TYPEIN_PLAN_H

#include "cli/cli.h"
#include "player/sim/study.h"

// Returns 0, or an exit status once it has said what is wrong. The caller frees `study` either way.
int plan_study(Cli *cli, Study *study);
bool plan_thinks(const Study *study); // whether `think` plays in it

#endif
