// The files that settings name, as in map=@cave.txt. They are read with the scripts, and travel
// with them. A DataFiles starts as {0} and owns everything in it.
#ifndef TYPEIN_LUA_DATA_FILES_H
#define TYPEIN_LUA_DATA_FILES_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

typedef struct {
  char *name; // as it stands after the @
  char *path; // in full
  // One of these two. Trouble waits until a setting wants the file, since none may.
  char *text, *trouble;
} DataFile;

typedef struct {
  DataFile *items;
  size_t count, capacity;
} DataFiles;

bool data_is_named(const char *name); // with an ending that scripts/lib/data/ can read

DataFile *data_add(DataFiles *files, const char *name); // with nothing else filled in
DataFile *data_find(const DataFiles *files, const char *name);
void data_copy(DataFiles *copy, const DataFiles *files);
void data_free(DataFiles *files);

// Whether it has been read, and `lua` names it or is NULL.
bool data_is_wanted(const DataFile *file, const char *lua);
uint64_t data_hash(uint64_t hash, const DataFiles *files, const char *lua); // of those wanted

#endif
