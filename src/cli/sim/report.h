// A simulation's results, for a person.
#ifndef TYPEIN_REPORT_H
#define TYPEIN_REPORT_H

#include "cli/cli.h"
#include "player/sim/study.h"

void report_text(Buffer *out, const Cli *cli, const Study *study, size_t width, bool charts);

#endif
