// typein play, and the loop that resume and replay share with it.
#include "cli/play.h"

#include <stdlib.h>
#include <string.h>

#include "cli/open_save.h"
#include "cli/subcommands.h"
#include "front/dialog.h"
#include "player/again.h"

// Once for a question, however often that is put.
static void show_tip(Session *session) {
  size_t question = game_answered(session->playing.game) + 1;
  const Value *tip = session->tipped != question ? session_look(session, "tip") : NULL;
  if (tip && value_text(tip))
    console_tell(&session->cli->console, EVENT_NOTE, "%s", value_text(tip));
  session->tipped = question;
}

static void ask_player(Session *session) {
  Console *console = &session->cli->console;
  Buffer line = {0};
  if (console->interactive && !console->json) show_tip(session);
  if (session->over) return;
  session_announce(session);
  const Value *offers = console->editing ? session_look(session, "completions") : NULL;
  Completions completions = {game_language(session->playing.game), offers ? offers : &NO_VALUE};
  if (session->over) return;
  if (console_read(console, session->prompt.data, &completions, &line)) {
    game_resize(session->playing.game, screen_width(&console->out));
    game_send(session->playing.game, line.data, line.length);
  } else {
    session_quit(session);
  }
  buffer_free(&line);
}

static void ask_bot(Session *session) {
  session_announce(session);
  console_pace(&session->cli->console);
  game_advance(session->playing.game);
}

static void ask_again(Session *session) {
  Question question = again_question(game_language(session->playing.game), session->has_next);
  Console *console = &session->cli->console;
  Line line = {0};
  Answer answer;
  Again again;
  bool asking = !session->by_bot && !console->json;
  Reading reading =
      asking ? dialog_ask(console, session->playing.game, &question, &line, &answer) : LINE_SPENT;
  if (reading == LINE_COMMAND) {
    game_command(session->playing.game, line.command, line.argument);
  } else if (reading == LINE_ANSWER && again_is_wanted(&answer, &again)) {
    session_again(session, again);
  } else {
    if (reading == LINE_ANSWER || session->by_bot) session->cli->leaving = PLAYED_ENOUGH;
    session->over = true;
  }
  line_free(&line);
  again_free(&question);
}

int play_session(Session *session) {
  while (session_run(session)) {
    if (game_state(session->playing.game) == GAME_ENDED) {
      ask_again(session);
    } else if (session->by_bot) {
      ask_bot(session);
    } else {
      ask_player(session);
    }
  }
  return session_free(session);
}

// The save of a try at this game of the day that is to be gone on with, or NULL.
static char *find_open_try(const Playing *playing, const Autosaves *saves) {
  char *path = NULL;
  for (size_t i = 0; !path && i < playing->open_count; i++) {
    const Autosave *save = autosaves_find(saves, playing->open_tries[i]);
    if (save) path = autosave_target(save);
  }
  return path;
}

int cli_play_game(Cli *cli, const char *game) {
  const char *path = cli->options.given[FLAG_SAVE];
  Session session = session_new(cli);
  Wish wish = cli_wish(cli, game);
  Autosaves saves = {0};
  if (wish.daily && session.playing.counts) open_save_list(cli, &saves);
  session.status = playing_start(&session.playing, &wish, &session.remark);
  char *begun = session.status ? NULL : find_open_try(&session.playing, &saves);
  autosaves_free(&saves);
  if (session.status) return session_free(&session);
  if (begun) {
    session_free(&session);
    int status = cli_resume_file(cli, begun, NULL);
    free(begun);
    return status;
  }
  session_greet(&session);
  Journal *journal = game_journal(session.playing.game);
  bool loaded = game_state(session.playing.game) == GAME_LOADED;
  if (path && loaded && !saver_name(&session.saver, journal, path, &session.remark)) {
    session.status = EXIT_TROUBLE;
    return session_free(&session);
  }
  game_start(session.playing.game, 0);
  return play_session(&session);
}

int cli_resume_file(Cli *cli, const char *path, const char *name) {
  Session session = session_new(cli);
  session.status = open_save_to_play(&session, path, name);
  return session.status ? session_free(&session) : play_session(&session);
}
