#include "player/catalog.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/text.h"
#include "posix/libraries.h"

static char *copy_field(const Value *about, const char *key, const char *otherwise) {
  const char *text = value_text(value_get(about, key));
  return text || otherwise ? memory_string(text ? text : otherwise) : NULL;
}

static void copy_strings(Strings *strings, const Value *array) {
  for (size_t i = 0; i < value_length(array); i++)
    strings_add(strings, value_text(&array->items[i]));
}

static void fill(Listing *listing, const Player *player, const char *name, const char *path,
                 const Value *about, const char *trouble) {
  char *scripts = string_printf("%s/scripts/", player->places.shipped);
  *listing = (Listing){.name = memory_string(name),
                       .path = memory_string(path),
                       .game = copy_field(about, "game", NULL),
                       .title = copy_field(about, "title", name),
                       .summary = copy_field(about, "summary", ""),
                       .author = copy_field(about, "author", NULL),
                       .version = copy_field(about, "version", NULL),
                       .license = copy_field(about, "license", NULL),
                       .trouble = *trouble ? memory_string(trouble) : NULL,
                       .has_map = value_true(value_get(about, "map")),
                       .has_tests = value_true(value_get(about, "tests")),
                       .has_daily = value_true(value_get(about, "daily")),
                       .translation = value_true(value_get(about, "translation")),
                       .built_in = text_begins(path, scripts)};
  listing->is_bot = value_true(value_get(about, "is_bot"));
  if (listing->is_bot) {
    listing->trouble = string_printf("%s returns a bot, which goes after --bot. A game or a mod "
                                     "returns a table, as in: return { game = \"wumpus\" }",
                                     path);
  }
  copy_strings(&listing->needs, value_get(about, "needs"));
  copy_strings(&listing->declared, value_get(about, "declared"));
  copy_strings(&listing->excluded, value_get(about, "excluded"));
  free(scripts);
}

void listing_of(Listing *listing, Player *player, const Package *package) {
  Journal journal = {0};
  package_copy(&journal.setup.game, package);
  Game *game = game_new(&journal, player->host, (GameOptions){.vm.identify = true});
  fill(listing, player, package->given, package->path, game_about(game), game_error(game));
  game_free(game);
}

void listing_read(Listing *listing, Player *player, const char *name, const char *path) {
  Package package = {0};
  Buffer trouble = {0};
  if (libraries_read_script(&player->places, &package, name, path, &trouble)) {
    listing_of(listing, player, &package);
  } else {
    fill(listing, player, name, path, &NO_VALUE, trouble.data);
  }
  package_free(&package);
  buffer_free(&trouble);
}

void listing_free(Listing *listing) {
  char *texts[] = {listing->name,    listing->path,    listing->game,
                   listing->title,   listing->summary, listing->author,
                   listing->version, listing->license, listing->trouble};
  for (size_t i = 0; i < COUNT_OF(texts); i++) free(texts[i]);
  strings_free(&listing->needs);
  strings_free(&listing->declared);
  strings_free(&listing->excluded);
}

bool listing_is_game(const Listing *listing) {
  return !listing->game && !listing->trouble;
}

bool listing_suits(const Listing *listing, const char *game) {
  return listing->game && (text_same(listing->game, game) || text_same(listing->game, "*"));
}

// It is empty if nothing has that name.
static Listing installed(Player *player, const char *name) {
  char *path = places_resolve(&player->places, name);
  Listing listing = {0};
  if (path) listing_read(&listing, player, name, path);
  free(path);
  return listing;
}

bool catalog_is_translation(Player *player, const char *name) {
  Listing listing = installed(player, name);
  bool translation = listing.translation;
  listing_free(&listing);
  return translation;
}

void catalog_drop_excluded(Player *player, const char *name, Strings *words) {
  Listing listing = installed(player, name);
  Strings kept = {0};
  for (size_t i = 0; i < words->count; i++) {
    char *key = memory_copy(words->items[i], strcspn(words->items[i], ".="));
    if (!strings_has(&listing.excluded, key)) strings_add(&kept, words->items[i]);
    free(key);
  }
  strings_free(words);
  *words = kept;
  listing_free(&listing);
}

void catalog_names(const Places *places, Strings *names) {
  Strings folders = {0};
  places_search_path(places, &folders);
  for (size_t i = 0; i < folders.count; i++) places_names_in(folders.items[i], names);
  strings_free(&folders);
}

static int in_order(const void *first, const void *second) {
  const Listing *a = first, *b = second;
  return a->built_in != b->built_in ? b->built_in - a->built_in : strcmp(a->name, b->name);
}

void catalog_read(Catalog *catalog, Player *player) {
  const Places *places = &player->places;
  Strings names = {0};
  catalog_names(places, &names);
  for (size_t i = 0; i < names.count; i++) {
    char *path = places_resolve(places, names.items[i]);
    if (!path) continue;
    catalog->items =
        memory_grow(catalog->items, catalog->count, &catalog->capacity, sizeof(Listing));
    listing_read(&catalog->items[catalog->count++], player, names.items[i], path);
    free(path);
  }
  if (catalog->count > 1) qsort(catalog->items, catalog->count, sizeof(Listing), in_order);
  strings_free(&names);
}

void catalog_variants(const Catalog *catalog, const char *game, Buffer *out) {
  for (size_t i = 0; i < catalog->count; i++) {
    const Listing *mod = &catalog->items[i];
    if (mod->game && text_same(mod->game, game))
      buffer_printf(out, "%s%s", out->length ? ", " : "", mod->name);
  }
}

void catalog_free(Catalog *catalog) {
  for (size_t i = 0; i < catalog->count; i++) listing_free(&catalog->items[i]);
  free(catalog->items);
}

bool catalog_declares(Player *player, const char *game, const char *setting) {
  Catalog catalog = {0};
  catalog_read(&catalog, player);
  bool found = false;
  for (const Listing *mod = catalog.items; mod < catalog.items + catalog.count; mod++)
    found |= listing_suits(mod, game) && strings_has(&mod->declared, setting);
  catalog_free(&catalog);
  return found;
}
