// The files that a friend will need, to play what `check` has checked.
#ifndef TYPEIN_PARCEL_H
#define TYPEIN_PARCEL_H

#include "cli/cli.h"

// Lists them, but for a game that comes with typein.
void parcel_tell(Cli *cli, const Setup *setup);

#endif
