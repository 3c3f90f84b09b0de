// Where things are: typein's own files, the user's folders by the XDG base directory rules, and
// games and mods by name. Every string returned is the caller's to free.
#ifndef TYPEIN_POSIX_PLACES_H
#define TYPEIN_POSIX_PLACES_H

#include "lua/setup.h"

typedef struct {
  char *program;    // this executable
  char *shipped;    // the folder that holds scripts/ and mods/
  const char *data; // where KEY=@FILE looks, or NULL for the working folder
} Places;

bool places_find(Places *places, const char *argv0, Buffer *error);
void places_free(Places *places);

// NULL if there is no home to put it in.
char *places_state(const char *name);
char *places_config(void);
char *places_own_mods(void);

// The folders of games and mods, strongest first.
void places_search_path(const Places *places, Strings *folders);

// Adds each script of that name, the one that is used first.
void places_all(const Places *places, const char *name, Strings *paths);

// The path of the game or mod `name` in `folder`, or NULL.
char *places_script_in(const char *folder, const char *name);
void places_names_in(const char *folder, Strings *names);

// The path for a name or a path that the user gave, or NULL if no such name is known.
char *places_resolve(const Places *places, const char *given);

#endif
