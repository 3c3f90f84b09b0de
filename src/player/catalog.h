// The games and mods that can be found by name, and what each says of itself.
#ifndef TYPEIN_PLAYER_CATALOG_H
#define TYPEIN_PLAYER_CATALOG_H

#include "player/player.h"

typedef struct {
  char *name, *path;
  char *game;                       // that it is a mod of, or NULL for a game
  char *title, *summary;            // never NULL
  char *author, *version, *license; // or NULL
  char *trouble;                    // why it does not load, or NULL
  Strings needs, declared;          // the names of mods, and of its own settings
  Strings excluded;                 // the settings that have no effect under it
  bool has_map, has_tests, has_daily;
  bool translation; // a mod that changes words, and nothing else
  bool is_bot;      // which is a trouble too, for all but `check`
  bool built_in;    // in scripts/
} Listing;

typedef struct {
  Listing *items; // the built-in games, then the rest by name; a name that is hidden is left out
  size_t count, capacity;
} Catalog;

void listing_read(Listing *listing, Player *player, const char *name, const char *path);
void listing_of(Listing *listing, Player *player, const Package *package);
void listing_free(Listing *listing);
bool listing_suits(const Listing *listing, const char *game); // as a mod of it
bool listing_is_game(const Listing *listing);

// Whether the installed mod of that name only translates.
bool catalog_is_translation(Player *player, const char *name);

// Takes out each KEY=VALUE that has no effect under the installed mod of that name.
void catalog_drop_excluded(Player *player, const char *name, Strings *words);

void catalog_read(Catalog *catalog, Player *player);
void catalog_variants(const Catalog *catalog, const char *game, Buffer *out); // its own mods' names
void catalog_free(Catalog *catalog);
void catalog_names(const Places *places, Strings *names); // without running any of them
bool catalog_declares(Player *player, const char *game, const char *setting); // by any mod

#endif
