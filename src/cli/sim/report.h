// A simulation's results, for a person.
#ifndef TYPEIN_REPORT_H
#define TYPEIN_REPORT_H

#include "cli/cli.h"
#include "player/sim/study.h"

void report_text(Buffer *out, const Cli *cli, const Study *study, size_t width, bool charts);

// The end of that, which is told beside a CSV too: bots with no place, and how to repeat the run.
void report_remarks(Buffer *out, const Cli *cli, const Study *study);

#endif
