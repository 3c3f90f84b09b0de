// The file that --csv names. "-" is the standard output.
#ifndef TYPEIN_CSV_H
#define TYPEIN_CSV_H

#include <stdio.h>

#include "cli/cli.h"

// It starts as {0}. Rows go to `file`, and what had the name stays until they are all there.
typedef struct {
  FILE *file;
  const char *path; // not owned; NULL for a device or a pipe, which is written as it goes
} Csv;

bool csv_open(Csv *csv, const char *path, Buffer *error); // never over a file of typein's
bool csv_close(Csv *csv);                                 // false with errno set

// Writes it whole, for a spreadsheet. Returns 0, or an exit status once it has said why not.
int csv_write(Cli *cli, const char *text);

#endif
