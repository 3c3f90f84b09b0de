// Reading an ordinary Lua program, for --classic. What is read is all the disk that it will have,
// and goes into its saves.
#ifndef TYPEIN_POSIX_PROGRAM_READ_H
#define TYPEIN_POSIX_PROGRAM_READ_H

#include "lua/setup.h"
#include "posix/places.h"

// The folder of that name with a main.lua, here or among the mods; or NULL. The caller frees it.
char *program_find(const Places *places, const char *given);

// A folder gives its scripts and plain text. One file may lie anywhere, as in a home folder, so it
// brings only the Lua files that it names, at or below its own folder.
bool program_read(Package *package, const char *given, const char *path, Buffer *error);

#endif
