// typein new: writes a mod or a game that works as it stands, and never over anything.
#include "cli/new.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/subcommands.h"
#include "core/memory.h"
#include "core/quote.h"
#include "core/text.h"
#include "player/catalog.h"
#include "player/gather.h"
#include "posix/files.h"

#define FOLDER "mods"
#define EDITOR_FILE FOLDER "/.luarc.json"

enum { LONGEST_NAME = 64 };

// False with errno set.
static bool create(const char *path, const Buffer *text) {
  int fd = open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
  if (fd < 0) return false;
  bool written = file_write(fd, text->data, text->length);
  int cause = errno;
  close(fd);
  if (!written) unlink(path);
  errno = cause;
  return written;
}

// Points lua-language-server, which most editors use, at the definitions of the API.
static void set_up_editor(Cli *cli) {
  char *types = string_printf("%s/scripts/types", cli->player.places.shipped);
  Buffer text = {0};
  buffer_put(&text, "{\n  \"runtime.version\": \"Lua 5.4\",\n  \"workspace.library\": [");
  quote_json(&text, types, strlen(types));
  buffer_put(&text, "],\n  \"diagnostics.disable\": [\"inject-field\"]\n}\n"); // a mod's own state
  if (create(EDITOR_FILE, &text)) {
    screen_printf(&cli->console.out,
                  "Wrote " EDITOR_FILE ", for completion in an editor opened on " FOLDER "/.");
  }
  buffer_free(&text);
  free(types);
}

static int draft_game(Cli *cli, const char *name, Buffer *text) {
  static const char MARK[] = "NAME";
  char *path = string_printf("%s/scripts/templates/game.lua", cli->player.places.shipped);
  Buffer model = {0};
  int status = file_read(path, LIMIT_SCRIPT_BYTES, &model)
                   ? 0
                   : cli_fail(cli, EXIT_TROUBLE, "can't read %s: %s.", path, strerror(errno));
  const char *rest = buffer_text(&model);
  for (const char *mark; (mark = strstr(rest, MARK)); rest = mark + strlen(MARK)) {
    buffer_printf(text, "%.*s%s", (int)(mark - rest), rest, name);
  }
  buffer_put(text, rest);
  buffer_free(&model);
  free(path);
  return status;
}

static int draft_mod(Cli *cli, const char *given, const char *name, Buffer *text) {
  Journal journal = {0};
  Game *game = NULL;
  int status = gather_setup(&cli->player, &journal.setup, &(Wish){.game = given});
  package_free(&journal.setup.config); // the mod shows the game's own defaults
  if (!status) status = gather_game(&cli->player, &journal, (GameOptions){0}, &game);
  const char *entry = cli->options.given[FLAG_TRANSLATE] ? "translation" : "scaffold";
  const Value *draft = status ? NULL : game_look(game, entry, TEXT_VALUE(name));
  if (draft) buffer_put(text, value_text(draft));
  if (!draft && !status) status = cli_fail_game(cli, game);
  game_free(game);
  journal_free(&journal);
  return status;
}

static int check_name(Cli *cli, const char *folder, const char *name) {
  size_t plain = strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_");
  if (plain == 0 || plain > LONGEST_NAME || name[plain] || *name == '-') {
    return cli_fail(
        cli, EXIT_USAGE,
        "\"%s\" won't do as a name. Use up to %d letters, digits, - and _, as in my-mod.", name,
        LONGEST_NAME);
  }
  char *taken = places_resolve(&cli->player.places, name);
  int status = 0;
  char *own = places_script_in(folder, name);
  Listing other = {0};
  if (taken) listing_read(&other, &cli->player, name, taken);
  if (own || other.built_in) {
    status =
        cli_fail(cli, EXIT_TROUBLE, "%s exists already, and is left alone. Choose another name.",
                 own ? own : taken);
  } else if (strings_has(&cli->subcommands, name)) {
    status = cli_fail(cli, EXIT_USAGE, "\"%s\" is a command of typein. Choose another name.", name);
  } else if (taken) {
    console_tell(&cli->console, EVENT_WARNING, "in this folder, the new %s hides %s.", name, taken);
  }
  listing_free(&other);
  free(own);
  free(taken);
  return status;
}

// A variant's name is typed after a game, and on its page of settings.
static int check_variant(Cli *cli, const char *name) {
  static const char *const WORDS[] = {"daily", "settings", "variants", "play", "keep",
                                      "list",  "back",     "quit",     "help"};
  for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
    if (text_same(name, WORDS[i]))
      return cli_fail(cli, EXIT_USAGE, "\"%s\" is a word of the menu. Choose another name.", name);
  }
  return 0;
}

static int write_script(Cli *cli, const char *folder, const char *path, const Buffer *text) {
  if (file_make_folder(folder, 0777) && create(path, text)) return 0;
  return cli_fail(cli, EXIT_TROUBLE, "can't write %s: %s.", path, strerror(errno));
}

// A mod reaches only the files beside it, so for map=@cave.txt it gets a copy, NAME-map.txt.
static bool copy_files(Cli *cli, const Setup *setup, const char *folder, const char *name) {
  int status = 0;
  for (size_t i = 0; !status && i < setup->words.count; i++) {
    const char *word = setup->words.items[i];
    char *given = word_file(word);
    const DataFile *file = given ? data_find(&setup->data, given) : NULL;
    if (file && file->text) {
      char *path = string_printf("%s/%s-%.*s%s", folder, name, (int)strcspn(word, "= "), word,
                                 strrchr(given, '.'));
      status = write_script(cli, folder, path, &(Buffer){file->text, .length = strlen(file->text)});
      free(path);
    }
    free(given);
  }
  return !status;
}

void new_keep(Cli *cli, const char *game, const Setup *setup, const char *name, const char *text) {
  char *own = places_own_mods(), *taken = places_resolve(&cli->player.places, name);
  const char *folder = own ? own : FOLDER;
  char *path = string_printf("%s/%s.lua", folder, name);
  Buffer script = {0};
  buffer_put(&script, text);
  if (taken) {
    cli_fail(cli, EXIT_USAGE, "%s has that name, and is left alone. Choose another.", taken);
  } else if (!check_variant(cli, name) && !check_name(cli, folder, name) &&
             copy_files(cli, setup, folder, name) && !write_script(cli, folder, path, &script)) {
    screen_printf(&cli->console.out, "Wrote %s. From now on the menu has it: %s %s", path, game,
                  name);
  }
  buffer_free(&script);
  free(path);
  free(taken);
  free(own);
}

int cli_new(Cli *cli) {
  const char *game = cli->arguments[0], *given = cli->arguments[1];
  bool whole = text_same(game, "game");
  char *name = memory_copy(given, strlen(given) - (text_ends(given, ".lua") ? strlen(".lua") : 0));
  char *path = string_printf(FOLDER "/%s.lua", name);
  Buffer text = {0};
  int status = whole ? 0 : check_variant(cli, name);
  if (!status) status = check_name(cli, FOLDER, name);
  if (!status && whole && cli->options.given[FLAG_TRANSLATE])
    status = cli_fail(cli, EXIT_USAGE, "--translate needs a game, as in: new wumpus wumpus-de");
  if (!status) status = whole ? draft_game(cli, name, &text) : draft_mod(cli, game, name, &text);
  if (!status) status = write_script(cli, FOLDER, path, &text);
  if (!status) {
    set_up_editor(cli);
    buffer_set(&text, "");
    if (!whole) quote_argument(&text, game);
    screen_printf(&cli->console.out, "Wrote %s. Edit it, then play it with:\ntypein %s%s%s", path,
                  text.data, whole ? "" : " --mod ", name);
    if (whole) {
      screen_printf(&cli->console.out,
                    "Test it, and balance it, with:\ntypein check %s\ntypein sim %s", path, name);
    }
  }
  buffer_free(&text);
  free(path);
  free(name);
  return status;
}
