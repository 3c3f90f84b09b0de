#include "player/needs.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/text.h"
#include "player/catalog.h"
#include "posix/files.h"
#include "posix/libraries.h"
#include "posix/strays.h"

typedef struct {
  Player *player;
  Setup named;    // the player's mods, each until it is placed
  Setup *setup;   // gets them in order
  Strings trail;  // the names of those that are waiting for their needs
  Buffer missing; // a line for each need that is not installed
  Buffer *error;
} Arrangement;

static Package *find_mod(const Setup *setup, const char *wanted) {
  Package *found = NULL;
  for (size_t i = 0; !found && i < setup->mod_count; i++) {
    if (setup->mods[i].count == 0) continue;
    char *name = package_name(&setup->mods[i]);
    if (text_same(name, wanted)) found = &setup->mods[i];
    free(name);
  }
  return found;
}

// One that is missing leaves `need` empty, so that all can be named at once.
// One that lies beside the mod comes first. It is known by its name if that would find it too.
static bool read_need(Arrangement *all, const Package *mod, const char *name, Package *need) {
  const Places *places = &all->player->places;
  bool plain = *name && !setup_is_path(name);
  char *folder = file_folder(mod->path), *usual = plain ? places_resolve(places, name) : NULL;
  char *beside = plain ? places_script_in(folder, name) : NULL;
  const char *path = beside ? beside : usual;
  const char *given = !beside || (usual && strcmp(usual, beside) == 0) ? name : beside;
  bool read = !path || libraries_read_script(places, need, given, path, all->error);
  if (!path) {
    Buffer *missing = &all->missing;
    buffer_printf(missing, "%she mod %s needs the mod \"%s\", which is not installed.",
                  missing->length ? "\nT" : "t", all->trail.items[all->trail.count - 1], name);
    if (all->player->host->no_shell)
      buffer_put(missing, " Open its script in the workshop, or start a draft of that name.");
    else if (!plain || !strays_explain(places, name, missing))
      buffer_printf(missing, " Put it in %s, or give its path with --mod.", folder);
  }
  need->needed = true;
  free(folder);
  free(usual);
  free(beside);
  return read;
}

static bool refuse_circle(Arrangement *all, size_t start) {
  buffer_put(all->error, "these mods need each other in a circle: ");
  for (size_t i = start; i < all->trail.count; i++)
    buffer_printf(all->error, "%s needs ", all->trail.items[i]);
  return buffer_fail(all->error, "%s. Take one of those names out of its `needs`.",
                     all->trail.items[start]);
}

static bool place(Arrangement *all, Package *source);

static bool meet_need(Arrangement *all, const Package *mod, const char *name) {
  if (find_mod(all->setup, name)) return true;
  for (size_t i = 0; i < all->trail.count; i++) {
    if (text_same(all->trail.items[i], name)) return refuse_circle(all, i);
  }
  Package *named = find_mod(&all->named, name), need = {0};
  bool met = named ? place(all, named)
                   : read_need(all, mod, name, &need) && (need.count == 0 || place(all, &need));
  package_free(&need);
  return met;
}

// Takes over what `source` owns. A mod that does not load is reported when the game is loaded.
static bool place(Arrangement *all, Package *source) {
  Package mod = *source;
  *source = (Package){0};
  Listing listing = {0};
  if (package_mentions(&mod, "needs")) listing_of(&listing, all->player, &mod);
  strings_adopt(&all->trail, package_name(&mod));
  bool met = all->trail.count + all->setup->mod_count <= LIMIT_MODS ||
             buffer_fail(all->error, "that is over the limit of %d mods at once.", LIMIT_MODS);
  for (size_t i = 0; met && i < listing.needs.count; i++)
    met = meet_need(all, &mod, listing.needs.items[i]);
  free(all->trail.items[--all->trail.count]);
  *setup_add_mod(all->setup) = mod;
  listing_free(&listing);
  return met;
}

bool needs_arrange(Player *player, Setup *setup, Buffer *error) {
  Arrangement all = {player, .setup = setup, .error = error};
  for (size_t i = 0; i < setup->mod_count; i++) {
    if (setup->mods[i].needed) package_free(&setup->mods[i]);
    *setup_add_mod(&all.named) = setup->mods[i];
  }
  setup->mod_count = 0;
  bool met = true;
  for (size_t i = 0; met && i < all.named.mod_count; i++)
    met = all.named.mods[i].count == 0 || place(&all, &all.named.mods[i]);
  if (met && all.missing.length) met = buffer_fail(error, "%s", all.missing.data);
  buffer_free(&all.missing);
  setup_free(&all.named);
  strings_free(&all.trail);
  return met;
}
