// Reading a game or a mod from disk. A folder is read whole and at once: a save has to carry even
// the files that nothing has required yet, and `require` then needs no access to files at all.
#ifndef TYPEIN_POSIX_PACKAGE_READ_H
#define TYPEIN_POSIX_PACKAGE_READ_H

#include "lua/host.h"

#define PROGRAM_MAIN "main.lua" // starts an ordinary program's folder, if that has no init.lua

// Reads a file, or every script in a folder. Links that lead out of the folder are not followed.
bool package_read(Package *package, const char *given, const char *path, Buffer *error);

// Has `host` read each file of scripts/lib/, at `path`, when that is first wanted. A game needs
// few.
void package_open_host(Host *host, const char *path);

// What program_read is made of: one file, whatever its name; one more script; a folder with its
// plain text files; and the limits on them all.
bool package_read_file(Package *package, const char *given, const char *path, Buffer *error);
bool package_read_script(Package *package, const char *name, const char *path, Buffer *error);
bool package_read_with_text(Package *package, const char *given, const char *folder,
                            const char *main, Buffer *error);
bool package_fits(const Package *package, size_t entries, size_t bytes, Buffer *error);

// Tidies a file's text. If it can't be a script, `refusal` gets what follows the file's name.
bool package_vet(Buffer *text, Buffer *refusal);

#endif
