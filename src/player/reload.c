#include "player/reload.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "player/needs.h"
#include "posix/files.h"
#include "posix/libraries.h"
#include "posix/signals.h"

// A name is looked up afresh, so that a save from another machine finds this one's scripts.
static bool reread(const Places *places, Package *package, Buffer *error) {
  char *found = setup_is_path(package->given) ? NULL : places_resolve(places, package->given);
  const char *path = found ? found : file_exists(package->path) ? package->path : package->given;
  Package fresh = {0};
  bool read = file_is_regular(path) || file_is_folder(path)
                  ? libraries_read_script(places, &fresh, package->given, path, error)
                  : buffer_fail(error, "%s is not there any more.", package->path);
  free(found);
  fresh.needed = package->needed;
  package_free(package);
  *package = fresh;
  return read;
}

static bool differs(const Places *places, const Package *saved) {
  Package now = {0};
  Buffer error = {0};
  package_copy(&now, saved);
  bool readable = reread(places, &now, &error), same = now.count == saved->count;
  for (size_t i = 0; readable && same && i < now.count; i++) {
    same = strcmp(now.files[i].text, saved->files[i].text) == 0;
  }
  package_free(&now);
  buffer_free(&error);
  return readable && !same;
}

bool reload_would_change(const Places *places, const Setup *setup) {
  for (size_t i = 0; i < setup->mod_count; i++) {
    if (differs(places, &setup->mods[i])) return true;
  }
  return differs(places, &setup->game);
}

Game *reload(Player *player, Game *old, GameOptions options, Buffer *remark) {
  const Journal *journal = game_journal(old);
  Journal fresh;
  journal_copy(&fresh, journal);
  fresh.marks |= MARK_RELOAD;
  fresh.setup.save_version = 0;
  bool read = reread(&player->places, &fresh.setup.game, remark);
  for (size_t i = 0; read && i < fresh.setup.mod_count; i++)
    read = reread(&player->places, &fresh.setup.mods[i], remark);
  read = read && needs_arrange(player, &fresh.setup, remark);
  Game *game = read ? game_new(&fresh, player->host, options) : NULL;
  journal_free(&fresh);
  if (game) game_refit(game);
  if (game && (game_state(game) == GAME_ASKING || game_state(game) == GAME_ENDED)) {
    size_t kept = game_journal(game)->count;
    const Language *language = game_language(game);
    PHRASE(remark, language, "reloaded", "kept", numeral(language, (int64_t)kept).text, "count",
           numeral(language, (int64_t)journal->count).text);
    if (kept == journal->count) return game;
    buffer_char(remark, ' ');
    PHRASE(remark, language, "reload_stopped", "number", numeral(language, (int64_t)kept + 1).text,
           "answer", journal->entries[kept].text, "question", journal->entries[kept].id);
    return game;
  }
  if (game) buffer_put(remark, game_error(game));
  buffer_char(remark, '\n');
  PHRASE(remark, game_language(old), "not_reloaded");
  signals_clear_interrupt();
  game_free(game);
  return NULL;
}
