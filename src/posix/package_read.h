// Reading a game or a mod from disk. A folder is read whole and at once: a save has to carry even
// the files that nothing has required yet, and `require` then needs no access to files at all.
#ifndef TYPEIN_POSIX_PACKAGE_READ_H
#define TYPEIN_POSIX_PACKAGE_READ_H

#include "lua/setup.h"

// Reads a file, or every script in a folder. Links that lead out of the folder are not followed.
bool package_read(Package *package, const char *given, const char *path, Buffer *error);
bool package_read_host(Package *package, const char *path, Buffer *error); // scripts/lib/

// Tidies a file's text. If it can't be a script, `refusal` gets what follows the file's name.
bool package_vet(Buffer *text, Buffer *refusal);

#endif
