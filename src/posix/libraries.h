// The libraries that a script requires, from lib/ beside it or in any folder of mods. They are read
// with it and become files of its package, so a save carries them and no script opens a file.
#ifndef TYPEIN_POSIX_LIBRARIES_H
#define TYPEIN_POSIX_LIBRARIES_H

#include "lua/setup.h"
#include "posix/places.h"

// package_read, its data files, and each library whose name stands in quotes on a line that says
// `require`.
bool libraries_read_script(const Places *places, Package *package, const char *given,
                           const char *path, Buffer *error);
bool libraries_read_program(const Places *places, Package *package, const char *given,
                            const char *path, Buffer *error); // the same after program_read

#endif
