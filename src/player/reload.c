#include "player/reload.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "player/needs.h"
#include "posix/data_read.h"
#include "posix/files.h"
#include "posix/libraries.h"
#include "posix/program_read.h"
#include "posix/signals.h"

// A name is looked up afresh, so that a save from another machine finds this one's scripts.
static bool reread(const Places *places, Package *package, bool classic, Buffer *error) {
  bool named = !setup_is_path(package->given);
  char *found = named && classic ? program_find(places, package->given) : NULL;
  if (named && !found) found = places_resolve(places, package->given);
  const char *path = found ? found : file_exists(package->path) ? package->path : package->given;
  Package fresh = {0};
  bool read = file_is_regular(path) || file_is_folder(path)
                  ? (classic ? libraries_read_program
                             : libraries_read_script)(places, &fresh, package->given, path, error)
                  : buffer_fail(error, "%s is not there any more.", package->path);
  free(found);
  fresh.needed = package->needed;
  package_free(package);
  *package = fresh;
  return read;
}

static bool differs(const Places *places, const Package *saved, bool classic) {
  Package now = {0};
  Buffer error = {0};
  package_copy(&now, saved);
  bool readable = reread(places, &now, classic, &error), same = now.count == saved->count;
  for (size_t i = 0; readable && same && i < now.count; i++) {
    same = strcmp(now.files[i].text, saved->files[i].text) == 0;
  }
  same = same && data_hash(0, &now.data, NULL) == data_hash(0, &saved->data, NULL);
  package_free(&now);
  buffer_free(&error);
  return readable && !same;
}

// The player's own files. A game outlives them, so one that has gone is only named in `gone`.
static void reread_data(DataFiles *files, const char *lua, Strings *gone) {
  for (size_t i = 0; i < files->count; i++) {
    DataFile *file = &files->items[i];
    if (data_is_wanted(file, lua) && !data_read_again(file)) strings_add(gone, file->name);
  }
}

static bool data_differs(const DataFiles *saved) {
  DataFiles now = {0};
  data_copy(&now, saved);
  for (size_t i = 0; i < now.count; i++) data_read_again(&now.items[i]);
  bool same = data_hash(0, &now, NULL) == data_hash(0, saved, NULL);
  data_free(&now);
  return !same;
}

bool reload_would_change(const Places *places, const Setup *setup) {
  if (data_differs(&setup->data) || data_differs(&setup->config.data)) return true;
  for (size_t i = 0; i < setup->mod_count; i++) {
    if (differs(places, &setup->mods[i], false)) return true;
  }
  return differs(places, &setup->game, setup->classic);
}

Game *reload(Player *player, Game *old, GameOptions options, Buffer *remark) {
  const Journal *journal = game_journal(old);
  Journal fresh;
  journal_copy(&fresh, journal);
  fresh.marks |= MARK_RELOAD;
  fresh.setup.save_version = 0;
  bool read = reread(&player->places, &fresh.setup.game, fresh.setup.classic, remark);
  for (size_t i = 0; read && i < fresh.setup.mod_count; i++)
    read = reread(&player->places, &fresh.setup.mods[i], false, remark);
  read = read && needs_arrange(player, &fresh.setup, remark);
  Strings gone = {0};
  reread_data(&fresh.setup.data, NULL, &gone);
  reread_data(&fresh.setup.config.data, journal->config, &gone);
  for (size_t i = 0; read && i < gone.count; i++) {
    PHRASE(remark, game_language(old), "file_gone", "file", gone.items[i]);
    buffer_char(remark, ' ');
  }
  strings_free(&gone);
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
