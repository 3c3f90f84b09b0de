#include "cli/session.h"

#include <stdlib.h>
#include <string.h>

#include "core/quote.h"
#include "game/explain.h"
#include "player/bests.h"
#include "posix/autosave.h"
#include "posix/signals.h"

Session session_new(Cli *cli) {
  const char *bot = cli->options.given[FLAG_BOT];
  GameOptions options = {.vm = {gather_bot_name(bot), .effort = (int)cli->options.effort},
                         .pictures = cli->console.pictures,
                         .width = screen_width(&cli->console.out)};
  cli->leaving = QUITTING;
  return (Session){cli,
                   {&cli->player, options, .counts = cli->console.interactive},
                   .by_bot = bot,
                   .saver = {&cli->console, .automatic = cli->console.interactive && !bot}};
}

int session_free(Session *session) {
  session->cli->language = NULL;
  game_free(session->playing.game);
  saver_free(&session->saver);
  buffer_free(&session->remark);
  buffer_free(&session->prompt);
  return session->status;
}

static void learn_language(Session *session) {
  session->saver.language = session->cli->language = game_language(session->playing.game);
}

void session_greet(Session *session) {
  session->announced = false;
  session->tipped = 0;
  learn_language(session);
}

static void show(Session *session, Event event) {
  if (!session->over && !console_show(&session->cli->console, event)) session->over = true;
}

// While the game waits or is over. What the look printed, or how it failed, is shown at once.
const Value *session_look(Session *session, const char *entry) {
  const Value *result = session->over ? NULL : game_look(session->playing.game, entry, NO_VALUE);
  session_run(session);
  return result;
}

// Shows the program's own text through the mods' filters, and frees it.
static void tell(Session *session, EventType type, const char *command, Buffer *text) {
  if (text->length > 0) {
    game_filter(session->playing.game, text);
    show(session, (Event){type, text->data, .name = command});
  }
  buffer_free(text);
}

void session_note(Session *session, const char *phrase) {
  Buffer text = {0};
  PHRASE(&text, game_language(session->playing.game), phrase);
  tell(session, EVENT_NOTE, NULL, &text);
}

void session_save(Session *session) {
  session->playing.warned |= session->saver.warned; // it is most likely the same trouble
  playing_note(&session->playing);
  if (!session->watching && !session->over)
    saver_update(&session->saver, game_journal(session->playing.game));
}

void session_quit(Session *session) {
  Value fields[] = {TEXT_VALUE("outcome"), TEXT_VALUE("quit"),  TEXT_VALUE("reason"),
                    TEXT_VALUE("quit"),    TEXT_VALUE("score"), INTEGER_VALUE(0)};
  Game *game = session->playing.game;
  Buffer text = {0};
  signals_clear_interrupt();
  saver_verify(&session->saver, game_journal(game));
  if (session->saver.file.path) {
    PHRASE(&text, game_language(game), "saved_on_leaving");
    buffer_char(&text, '\n');
    cli_put_resume(&text, session->saver.file.path);
  } else if (session->watching && game_answered(game) == game_journal(game)->count) {
    PHRASE(&text, game_language(game), "record_ends");
  }
  const Value *view = session->cli->console.json ? game_look(game, "view", NO_VALUE) : NULL;
  if (text.length > 0) show(session, (Event){EVENT_NOTE, .text = text.data});
  show(session, (Event){EVENT_END, .value = &(Value){VALUE_MAP, 3, .items = fields},
                        .view = view ? view : &(Value){.type = VALUE_ARRAY}});
  buffer_free(&text);
  session->over = true;
}

static void fail(Session *session, Event error) {
  Buffer text = {0};
  buffer_put(&text, error.text);
  saver_verify(&session->saver, game_journal(session->playing.game));
  if (error.status != VM_REJECTED && session->saver.file.path) {
    buffer_put(&text, "\nThe game is saved up to the turn before this. ");
    buffer_put(&text, session->by_bot
                          ? "To play on yourself:\n"
                          : "Mend the script, resume with this command, and then type /reload:\n");
    cli_put_resume(&text, session->saver.file.path);
  }
  session->status = cli_fail(session->cli, player_fault_for(error.status), "%s", text.data);
  session->over = true;
  buffer_free(&text);
}

// A person is told, and plays on.
static void forgive(Session *session, Event failure) {
  if (!session->cli->console.interactive) {
    if (failure.status != VM_STOPPED) fail(session, failure);
  } else if (failure.status == VM_STOPPED) {
    signals_clear_interrupt();
    session_note(session, "stopped");
  } else {
    show(session, (Event){EVENT_ERROR, .text = failure.text});
  }
}

static void move_to_new_scripts(Session *session) {
  Buffer remark = {0};
  size_t answers = game_journal(session->playing.game)->count;
  saver_verify(&session->saver, game_journal(session->playing.game));
  session->playing.options.width = screen_width(&session->cli->console.out);
  if (playing_reload(&session->playing, &remark)) {
    const Journal *journal = game_journal(session->playing.game);
    learn_language(session);
    saver_rewrite(&session->saver, journal, journal->count < answers, &remark);
  }
  show(session, (Event){EVENT_INFO, remark.data, .name = "reload"});
  buffer_free(&remark);
}

void session_again(Session *session, Again again) {
  saver_next_game(&session->saver, session->cli->options.given[FLAG_SAVE], &session->remark);
  session->cli->language = NULL;
  session->playing.options.width = screen_width(&session->cli->console.out);
  playing_again(&session->playing, again);
  session_greet(session);
}

static void obey(Session *session, const char *command, const char *argument) {
  Buffer reply = {0};
  if (strcmp(command, "save") == 0) {
    saver_copy(&session->saver, game_journal(session->playing.game), argument, &reply);
    tell(session, EVENT_INFO, "save", &reply);
  } else if (strcmp(command, "reload") == 0) {
    move_to_new_scripts(session);
  } else if (strcmp(command, "restart") == 0) {
    session_again(session, AGAIN_SAME);
  } else {
    bool to_menu = strcmp(command, "menu") == 0 && !session->cli->console.json;
    if (to_menu) session->cli->leaving = TO_MENU;
    if (to_menu && game_state(session->playing.game) == GAME_ENDED) session->over = true;
    if (!session->over) session_quit(session);
  }
}

// A bot's answers may come of chance even where the game has none.
static void put_command(Buffer *out, Session *session, const Ending *ending) {
  const Journal *journal = game_journal(session->playing.game);
  const char *seed = score_seed(&ending->score);
  if (!seed && session->by_bot) seed = ending->score.field[SCORE_SEED];
  cli_put_game(session->cli, out, &journal->setup, &ending->settings);
  quote_words(out, &ending->restated);
  if (journal->daily) {
    buffer_printf(out, " --daily=%s", journal->daily);
    return;
  }
  quote_words(out, &ending->answers);
  if (seed) cli_put_flag(out, "--seed", seed);
}

static void tell_result(Session *session, const Ending *ending) {
  const Journal *journal = game_journal(session->playing.game);
  const Language *language = game_language(session->playing.game);
  const Value *review = session->cli->console.interactive ? session_look(session, "review") : NULL;
  if (review && value_text(review)) show(session, (Event){EVENT_SAY, .text = value_text(review)});
  Buffer text = {0};
  buffer_char(&text, '\n');
  if (journal->setup.classic) PHRASE(&text, language, "program_ended");
  if (!journal->setup.classic) ending_put_result(&text, session->playing.game, ending, true);
  buffer_char(&text, ' ');
  PHRASE(&text, language, journal->daily ? "daily_share" : "to_share");
  if (journal->daily) {
    buffer_char(&text, '\n');
    ending_put_daily(&text, session->playing.game, ending, session->playing.streak);
  }
  tell(session, EVENT_NOTE, NULL, &text);
}

static uint64_t *worth_keeping(void *player, size_t *count) {
  return bests_worth_keeping(player, count);
}

static void conclude(Session *session, Event end) {
  Console *console = &session->cli->console;
  Ending ending = playing_conclude(&session->playing);
  session_save(session);
  session_run(session);
  session->has_next = ending.next.count > 0;

  Buffer command = {0};
  put_command(&command, session, &ending);
  if (console->json) end.view = session_look(session, "view");
  if (!console->json) tell_result(session, &ending);
  end.text = command.data;
  end.ending = &ending;
  show(session, end);
  if (session->saver.automatic && !session->watching)
    autosave_prune(worth_keeping, &session->cli->player);
  ending_free(&ending);
  buffer_free(&command);
}

static void introduce_daily(Session *session, const Journal *journal) {
  const Language *language = game_language(session->playing.game);
  Buffer text = {0};
  PHRASE(&text, language, "daily", "date", journal->daily);
  if (session->playing.practice) {
    buffer_char(&text, ' ');
    PHRASE(&text, language, "daily_retry");
  }
  tell(session, EVENT_NOTE, NULL, &text);
}

static void handle(Session *session, Event event) {
  switch (event.type) {
  case EVENT_START:
    if (!session->announced) show(session, event);
    if (!session->announced && event.journal->daily) introduce_daily(session, event.journal);
    session->announced = true;
    tell(session, EVENT_NOTE, NULL, &session->remark);
    break;
  case EVENT_RECORD:
    session_save(session);
    break;
  case EVENT_COMMAND:
    obey(session, event.name, event.text);
    break;
  case EVENT_END:
    conclude(session, event);
    break;
  case EVENT_LOOK_FAILED:
    forgive(session, event);
    break;
  case EVENT_ERROR:
    fail(session, event);
    break;
  case EVENT_ASK: // the loop sees to it
    break;
  case EVENT_ANSWER:
    event.prompt = session->prompt.data;
    show(session, event);
    break;
  default:
    show(session, event);
  }
}

bool session_run(Session *session) {
  for (Event event; !session->over && game_next(session->playing.game, &event);)
    handle(session, event);
  GameState state = game_state(session->playing.game);
  if (!session->over && (state == GAME_STOPPED || (state == GAME_ASKING && signals_interrupted())))
    session_quit(session);
  return !session->over;
}

// A program gets the bare prompt, with the question's fields and the view.
void session_announce(Session *session) {
  Event ask = {EVENT_ASK, .question = game_question(session->playing.game)};
  bool json = session->cli->console.json;
  buffer_set(&session->prompt, json ? ask.question->prompt : "");
  if (!json) explain_prompt(&session->prompt, ask.question);
  game_filter(session->playing.game, &session->prompt);
  ask.prompt = session->prompt.data;
  ask.value = json ? game_look(session->playing.game, "question", NO_VALUE) : NULL;
  session_run(session);
  show(session, ask);
}
