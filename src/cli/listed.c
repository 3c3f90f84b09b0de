#include "cli/listed.h"

#include <stdlib.h>

#include "core/memory.h"
#include "posix/files.h"

// A mod's game may be one that is checked with it, or lie beside it.
// A mod for any game is tried on the first that there is.
static char *find_game(Cli *cli, const Listing *mod) {
  if (strcmp(mod->game, "*") == 0) {
    Catalog catalog = {0};
    catalog_read(&catalog, &cli->player);
    char *first = memory_string(catalog.count > 0 ? catalog.items[0].path : "");
    catalog_free(&catalog);
    return first;
  }
  char *file = string_printf("%s.lua", mod->game), *found = NULL;
  for (size_t i = 0; !found && i < cli->argument_count; i++) {
    const char *given = cli->arguments[i], *slash = strrchr(given, '/');
    if (strcmp(slash ? slash + 1 : given, file) == 0 && strcmp(given, mod->name) != 0)
      found = memory_string(given);
  }
  free(file);
  if (found) return found;
  char *known = places_resolve(&cli->player.places, mod->game), *folder = file_folder(mod->path);
  if (!known) found = places_script_in(folder, mod->game);
  free(folder);
  free(known);
  return found ? found : memory_string(mod->game);
}

int listed_read(Cli *cli, Listing *listing, const char *given) {
  Wish wish = cli_wish(cli, given);
  return gather_listing(&cli->player, listing, &wish);
}

int listed_gather(Cli *cli, Setup *setup, const Listing *listing, Company company) {
  char *game = listing->game ? find_game(cli, listing) : memory_string(listing->name);
  Wish wish = cli_wish(cli, game);
  Strings mods = {0};
  if (company == AFTER_OTHERS) strings_extend(&mods, &wish.mods);
  if (listing->game) strings_add(&mods, listing->name);
  if (company == BEFORE_OTHERS) strings_extend(&mods, &wish.mods);
  if (company == ALONE) wish.words = (Strings){0};
  wish.mods = mods;
  wish.bot = NULL; // `check` tries it afterwards
  int status = gather_setup(&cli->player, setup, &wish);
  if (company == ALONE) package_free(&setup->config);
  strings_free(&mods);
  free(game);
  return status;
}
