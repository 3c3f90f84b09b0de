// The game in progress: its events as the page wants them, and the text of its save.
#include <stdlib.h>

#include "core/memory.h"
#include "posix/files.h"
#include "web/host/dialog.h"
#include "web/host/link_1.h"
#include "web/host/page.h"
#include "web/host/reply.h"
#include "web/host/tell.h"

#define KEPT_SAVE "game.save" // what play/table.ts calls one from the page's own storage

enum { RETOLD_TURNS = 40 }; // of a game that is resumed

// A Worker holds one game, and lives no longer than it.
static struct {
  Playing playing;
  SaveCursor cursor;
  size_t sought; // a number on the page that a board of several is to show
  bool head_saved, advised, drawing_failed, views, has_next;
  char *unconfirmed; // a line that is held back while the player is asked "Really?"
} table = {.playing.options = {.pictures = PICTURES_ON_REQUEST, .width = 64}};

// The page puts the record in place only for a game that counts.
static Playing *playing_for(Request request) {
  char *record = places_state("scores");
  table.playing.player = request.player;
  table.playing.counts = file_exists(record);
  free(record);
  return &table.playing;
}

static void hold_back(char *line) {
  free(table.unconfirmed);
  table.unconfirmed = line;
}

static void greet(void) {
  hold_back(NULL);
  table.head_saved = table.drawing_failed = false;
  table.sought = 0;
}

// The page keeps the text of a save: its head once, and then whatever is to be appended.
static void record(void) {
  const Journal *journal = game_journal(table.playing.game);
  Buffer text = {0}, object;
  playing_note(&table.playing);
  if (!table.head_saved) {
    tell_about(&table.playing);
    save_put_head(&text, journal, &table.cursor);
    object = reply_begin("head");
    reply_end(&object, text.data);
    table.head_saved = true;
  }
  buffer_set(&text, "");
  save_put_news(&text, journal, &table.cursor);
  Strings settings = {0};
  strings_extend(&settings, &journal->setup.words);
  strings_extend(&settings, game_setup_answers(table.playing.game));
  object = reply_begin("record");
  json_value(&object, "turns", &INTEGER_VALUE(journal_turns(journal, journal->count)));
  reply_strings(&object, "set", &settings);
  reply_end(&object, text.data);
  strings_free(&settings);
  buffer_free(&text);
}

static void show_scene(void) {
  const char *entry = table.drawing_failed ? NULL : table.advised ? "advised_board" : "board";
  table.drawing_failed = !tell_scene(table.playing.game, entry, table.playing.options.width,
                                     table.sought, table.has_next);
  table.advised = false;
}

static void ask(void) {
  if (table.unconfirmed) {
    dialog_confirm(table.playing.game, table.unconfirmed + (*table.unconfirmed == '/'));
    return;
  }
  Event event = {EVENT_ASK, .question = game_question(table.playing.game)};
  Buffer prompt = {0};
  buffer_put(&prompt, event.question->prompt);
  game_filter(table.playing.game, &prompt);
  event.text = event.prompt = prompt.data;
  event.value = table.views ? game_look(table.playing.game, "question", NO_VALUE) : NULL;
  reply_event(event);
  show_scene();
  buffer_free(&prompt);
}

static void retell(Event event) {
  Buffer object = reply_begin("retold"), line = {0};
  answer_put(&line, event.question, event.answer);
  json_text(&object, "line", buffer_text(&line));
  reply_styled(&object, event.question->prompt);
  buffer_free(&line);
}

static void conclude(void) {
  Game *game = table.playing.game;
  Ending ending = playing_conclude(&table.playing);
  table.has_next = ending.next.count > 0;
  show_scene();
  record();
  const Value *view = table.views ? game_look(game, "view", NO_VALUE) : NULL;
  reply_event((Event){EVENT_END, .value = game_result(game), .view = view, .ending = &ending});
  tell_ending(&table.playing, &ending);
  ending_free(&ending);
}

// No undo brings back a game that was left for a restart.
static void pass_on(const char *command) {
  Game *game = table.playing.game;
  if (strcmp(command, "restart") != 0) {
    reply_command(command);
  } else if (game_question(game) && game_answered(game) > 0) {
    hold_back(string_printf("/%s", language_shown(game_language(game), command)));
  } else {
    reply_command("same");
  }
}

static void handle(Event event) {
  Game *game = table.playing.game;
  bool retelling = game_answered(game) < game_journal(game)->count;
  if (event.type == EVENT_ASK) {
    if (retelling) game_advance(game);
    if (!retelling) ask();
  } else if (event.type == EVENT_RECORD) {
    if (!retelling) record();
  } else if (event.type == EVENT_END) {
    conclude();
  } else if (event.type == EVENT_COMMAND) {
    pass_on(event.name);
  } else if (event.type == EVENT_LOOK_FAILED) {
    reply_event((Event){EVENT_WARNING, .text = event.text});
  } else if (event.type == EVENT_ANSWER) {
    retell(event);
  } else if (event.type != EVENT_PICTURE) { // which the scene has
    reply_event(event);
  }
  if (event.type != EVENT_HINT) return;
  tell_hint(event);
  table.advised = value_true(value_get(value_get(event.value, "data"), "draw"));
}

static void run(void) {
  for (Event event; game_next(table.playing.game, &event);) handle(event);
}

static void remark(Buffer *text) {
  if (text->length > 0) reply_event((Event){EVENT_INFO, text->data, .name = "remark"});
  buffer_free(text);
}

// The page goes on with the first of these tries whose save it has, and drops the new game.
static void tell_open_tries(void) {
  for (size_t i = 0; i < table.playing.open_count; i++) {
    Buffer object = reply_begin("open-try");
    reply_id(&object, "id", table.playing.open_tries[i]);
    reply_end(&object, NULL);
  }
}

void page_start(Request request) {
  Buffer text = {0};
  table.playing.options.vm.effort = request.effort;
  if (playing_start(playing_for(request), &request.wish, &text)) return;
  if (request.from_link) link_1_forgive(&table.playing, &text);
  table.views = request.views;
  greet();
  tell_open_tries();
  game_start(table.playing.game, 0);
  run();
  remark(&text);
}

static bool is_kept(const char *path) {
  return strcmp(path, KEPT_SAVE) == 0;
}

// What comes before any damage is played on from, with a warning: the file itself is not touched.
void page_resume(Request request) {
  Buffer trouble = {0}, whose = {0};
  SaveState state = playing_open(playing_for(request), request.words[0], is_kept, &trouble);
  if (state != SAVE_UNREADABLE) {
    const Journal *journal = game_journal(table.playing.game);
    size_t turns = journal_turns(journal, journal->count);
    greet();
    game_start(table.playing.game,
               journal_answers(journal, turns > RETOLD_TURNS ? turns - RETOLD_TURNS : 0));
    run();
    playing_tell_whose(&table.playing, &whose);
    remark(&whose);
  }
  if (state == SAVE_DAMAGED) buffer_put(&trouble, " The game goes on from before that.");
  if (state != SAVE_WHOLE)
    reply_event((Event){state == SAVE_DAMAGED ? EVENT_WARNING : EVENT_ERROR, .text = trouble.data});
  buffer_free(&trouble);
}

// False if `line` is no answer to "Really?", and so is for the game.
static bool settle_doubt(Game *game, const char *line) {
  char *held = table.unconfirmed;
  table.unconfirmed = NULL;
  Confirmation said = dialog_read_confirmation(game, line);
  if (said == CONFIRMED && *held == '/') reply_command("same");
  if (said == CONFIRMED && *held != '/') game_send(game, held, strlen(held));
  if (said == DECLINED) ask();
  free(held);
  return said != PASSED_BY;
}

static void take_line(Request request, bool clicked) {
  Game *game = playing_for(request)->game;
  const char *line = request.words[0];
  if (!game) return;
  if (!game_question(game)) {
    dialog_again(game, table.has_next, line);
  } else if (!table.unconfirmed || !settle_doubt(game, line)) {
    if (clicked && dialog_is_guarded(game, line)) {
      hold_back(memory_string(line));
      ask();
    } else {
      game_send(game, line, strlen(line));
    }
  }
  run();
}

void page_send(Request request) {
  take_line(request, false);
}

// What a keyboard must type in full is confirmed, where one click would give it.
void page_click(Request request) {
  take_line(request, true);
}

// "new", "same" or "next".
void page_again(Request request) {
  const char *how = request.words[0];
  Again again = strcmp(how, "same") == 0   ? AGAIN_SAME
                : strcmp(how, "next") == 0 ? AGAIN_NEXT
                                           : AGAIN_NEW;
  if (!table.playing.game) return;
  playing_again(playing_for(request), again);
  greet();
  run();
}

void page_reload(Request request) {
  if (!table.playing.game) return;
  Buffer text = {0};
  bool answered = game_journal(table.playing.game)->count > 0; // or there is nothing to say of that
  bool moved = playing_reload(playing_for(request), &text);
  if (moved) greet();
  if (moved) run();
  if (answered || !moved)
    reply_event((Event){moved ? EVENT_INFO : EVENT_WARNING, text.data, .name = "reload"});
  buffer_free(&text);
}

void page_resize(Request request) {
  Game *game = playing_for(request)->game;
  table.playing.options.width = strtoul(request.words[0], NULL, 10);
  if (!game) return;
  game_resize(game, table.playing.options.width);
  if (game_question(game) || game_state(game) == GAME_ENDED) show_scene();
  run();
}

// It is no line of the player's, so what awaits confirming goes on waiting.
void page_rules(Request request) {
  Game *game = playing_for(request)->game;
  if (!game) return;
  game_command(game, COMMAND_RULES, "");
  run();
}

void page_seek(Request request) {
  Game *game = playing_for(request)->game;
  table.sought = strtoul(request.words[0], NULL, 10);
  if (game && (game_question(game) || game_state(game) == GAME_ENDED)) show_scene();
}

void page_share(Request request) {
  (void)request;
  if (table.playing.game) tell_setup(table.playing.game);
}

// The whole save, to be handed in under that name. The game that is kept here stays as it is.
void page_name(Request request) {
  if (!table.playing.game) return;
  Journal named = *game_journal(table.playing.game); // which owns only its name
  Buffer text = {0}, object = reply_begin("named");
  SaveCursor cursor;
  named.name = NULL;
  journal_set_name(&named, request.words[0]);
  save_put_head(&text, &named, &cursor);
  save_put_news(&text, &named, &cursor);
  reply_end(&object, text.data);
  free(named.name);
  buffer_free(&text);
}
