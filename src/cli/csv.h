// The file that --csv names. "-" is the standard output.
#ifndef TYPEIN_CSV_H
#define TYPEIN_CSV_H

#include <stdio.h>

#include "cli/cli.h"

FILE *csv_open(const char *path, Buffer *error); // never over a script or a save
bool csv_close(FILE *file);                      // false with errno set

// Writes it whole, for a spreadsheet. Returns 0, or an exit status once it has said why not.
int csv_write(Cli *cli, const char *text);

#endif
