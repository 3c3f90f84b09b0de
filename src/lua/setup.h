// What a game is played with, held in memory: its scripts, its mods and its settings. A VM loads
// from here and never from disk, so a set-up read out of a save is as good as a fresh one.
// A Setup starts as {0} and owns everything in it.
#ifndef TYPEIN_LUA_SETUP_H
#define TYPEIN_LUA_SETUP_H

#include <stdbool.h>
#include <stdint.h>

#include "core/buffer.h"
#include "lua/data_files.h"

typedef struct {
  char *name; // within the package: "init.lua", "levels/deep.lua"
  char *text;
  char *path; // of a library, which lies elsewhere and is carried as "lib/NAME.lua"; or NULL
} SourceFile;

// One script file, or a folder with init.lua. files[0] is the one that runs first.
typedef struct {
  char *given; // the name or path that the user typed
  char *path;
  char *full_path; // for a save, since /reload may run in another folder; or NULL
  bool folder;
  bool needed; // a mod that is there only because another needs it
  SourceFile *files;
  size_t count, capacity; // a count of 0 means that there is no such package
  DataFiles data;
} Package;

typedef struct {
  Package game, config, bot;
  Package *mods;
  size_t mod_count, mod_capacity;
  Strings words;    // KEY=VALUE, from the command line
  DataFiles data;   // the files that those name
  bool classic;     // the game is an ordinary Lua program
  int save_version; // of the save that the scripts were read from, or 0
} Setup;

void package_begin(Package *package, const char *given, const char *path, bool folder);
SourceFile *package_add(Package *package, const char *name, const char *text);
const SourceFile *package_find(const Package *package, const char *name); // or NULL
bool package_mentions(const Package *package, const char *word);
char *package_name(const Package *package); // "yob" for mods/yob.lua; the caller frees it
void package_copy(Package *copy, const Package *package);
void package_free(Package *package);

Package *setup_add_mod(Setup *setup);
void setup_copy(Setup *copy, const Setup *setup);
void setup_free(Setup *setup);
bool setup_is_path(const char *given);                   // and not a name to look for
uint64_t setup_hash(const Setup *setup, bool with_game); // of the mods' text, and of data files

void words_set(Strings *words, const char *word); // KEY=VALUE, in place of any with that key
char *word_file(const char *word); // the name in KEY=@FILE, or NULL; the caller frees it

// An earlier word that this one would undo: it has the same key, and neither is a map to merge.
const char *words_rival(const Strings *words, const char *word);

#endif
