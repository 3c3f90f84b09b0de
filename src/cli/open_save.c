#include "cli/open_save.h"

#include <errno.h>
#include <string.h>

#include "core/quote.h"
#include "front/dialog.h"
#include "player/reload.h"
#include "player/save_format_1.h"
#include "posix/files.h"
#include "posix/whole_file.h"

static bool agree_to_salvage(Session *session, const char *verb, const char *path,
                             Buffer *trouble) {
  Console *console = &session->cli->console;
  size_t count = game_journal(session->playing.game)->count;
  bool told = session->cli->options.given[FLAG_SALVAGE];
  buffer_printf(trouble, " %zu answer%s before that can be used", count, count == 1 ? "" : "s");
  if (told || (console->interactive && !console->json)) {
    console_tell(console, EVENT_WARNING, "%s.", trouble->data);
    return told ||
           dialog_confirm(console, game_language(session->playing.game), "Go on from there?");
  }
  buffer_printf(trouble, ": typein %s --salvage ", verb);
  quote_argument(trouble, path);
  console_tell(console, EVENT_ERROR, "%s", trouble->data);
  return false;
}

SaveState open_save(Session *session, const char *verb, const char *path) {
  Buffer trouble = {0};
  SaveState state = playing_open(&session->playing, path, autosave_knows, &trouble);
  if (state != SAVE_UNREADABLE) session_greet(session);
  if (state == SAVE_UNREADABLE) {
    cli_fail(session->cli, EXIT_TROUBLE, "%s", trouble.data);
  } else if (state == SAVE_DAMAGED && !agree_to_salvage(session, verb, path, &trouble)) {
    state = SAVE_UNREADABLE;
  }
  buffer_free(&trouble);
  return state;
}

int open_save_to_play(Session *session, const char *path, const char *name) {
  Cli *cli = session->cli;
  Saver *saver = &session->saver;
  if (!save_lock(&saver->file, path) && errno == EWOULDBLOCK) {
    return cli_fail(cli, EXIT_TROUBLE,
                    "%s is in use by another typein. Leave that game first, or watch it with "
                    "`typein replay`.",
                    path);
  }
  if (saver->file.path && file_is_regular(path) && !whole_file_guard(saver->file.fd)) {
    console_tell(&cli->console, EVENT_WARNING,
                 "can't lock %s: %s. See that no other typein is playing it.", path,
                 strerror(errno));
  }
  SaveState state = open_save(session, "resume", path);
  if (state == SAVE_UNREADABLE) return EXIT_TROUBLE;
  Journal *journal = game_journal(session->playing.game);
  playing_note(&session->playing); // under the name that it had
  size_t turns = journal_turns(journal, journal->count);
  const Language *language = game_language(session->playing.game);
  PHRASE(&session->remark, language, journal->finished ? "resumed_ended" : "resumed", "turns",
         numeral(language, (int64_t)turns).text);
  if (!journal->finished && reload_would_change(&cli->player.places, &journal->setup)) {
    buffer_char(&session->remark, ' ');
    PHRASE(&session->remark, language, "scripts_differ");
  }
  if (name && !(journal->name && strcmp(name, journal->name) == 0)) {
    journal_set_name(journal, name);
    buffer_char(&session->remark, ' ');
    PHRASE(&session->remark, language, "renamed", "name", name);
  }
  playing_tell_whose(&session->playing, &session->remark);
  const char *elsewhere = cli->options.given[FLAG_SAVE];
  if (elsewhere && !save_is_at(&saver->file, elsewhere)) {
    save_close(&saver->file);
    return saver_name(saver, journal, elsewhere, &session->remark) ? 0 : EXIT_TROUBLE;
  }
  // Written afresh, it has no torn line and no editor's line endings to append after.
  saver_rewrite(saver, journal, state == SAVE_DAMAGED, &session->remark);
  if (cli->console.interactive && saver->file.path) autosave_link(journal, path);
  return 0;
}

void open_save_list(Cli *cli, Autosaves *saves) {
  autosaves_list(saves);
  for (size_t i = saves->count; i-- > 0;) {
    const Autosave *save = &saves->items[i];
    if (save->version == 1 && save->daily && !save->finished)
      save_format_1_adopt(&cli->player, save->path);
  }
}
