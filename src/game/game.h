// One game in progress, and the front door of the library: lines go in, and events come out.
// It opens no file and never blocks. Its caller holds the loop:
//
//   Game *game = game_new(&journal, &host, (GameOptions){0});
//   game_start(game, 0);
//   for (Event event; game_next(game, &event);) {
//     show(&event);
//     if (event.type == EVENT_ASK) game_send(game, line, read_line(line));
//   }
#ifndef TYPEIN_GAME_GAME_H
#define TYPEIN_GAME_GAME_H

#include "game/line.h"
#include "game/output.h"

typedef struct Game Game;

typedef struct {
  VmOptions vm; // with a bot there or in the Setup, that bot gives every answer
  Pictures pictures;
  size_t width; // of pictures
} GameOptions;

typedef enum {
  GAME_LOADED,
  GAME_ASKING,
  GAME_ENDED,
  GAME_STOPPED,  // by the host's flag
  GAME_FAILED,   // see game_failure and game_error
  GAME_DEPARTED, // a recorded answer does not fit the game
} GameState;

// Loads the scripts. It takes over what `journal` owns, and leaves it empty.
Game *game_new(Journal *journal, Host *host, GameOptions options);
void game_free(Game *game); // or NULL

// Each of these plays from the beginning, and drops any events that were waiting.
// game_start gives the journal's first `answers` again, and only their last turn makes events.
// game_refit gives all that still fit scripts that have changed, and drops the rest.
// game_play_out has the bot play a whole game, which is neither recorded nor shown.
void game_start(Game *game, size_t answers);
void game_refit(Game *game);
GameState game_play_out(Game *game);

bool game_next(Game *game, Event *event); // false if it needs an answer, or is over

// At an EVENT_ASK: a typed line, or else the next answer from the journal or the bot.
void game_send(Game *game, const char *line, size_t length);
void game_advance(Game *game);

// What game_send does with a command. After the game there is no line to send, but these still
// work.
void game_command(Game *game, Command command, const char *argument);

// Calls an entry of scripts/lib/entries.lua, and leaves no trace. The result lasts until the next
// call. It is NULL on failure, and an EVENT_LOOK_FAILED follows.
const Value *game_look(Game *game, const char *entry, Value argument);
void game_filter(Game *game,
                 Buffer *text); // passes the caller's own text through the mods' filters
void game_resize(Game *game, size_t width);

// "Taxman, with ladder", from what an EVENT_START has.
void game_put_title(Buffer *out, const Journal *journal, const Value *about,
                    const Language *language);

GameState game_state(const Game *game);
Journal *game_journal(Game *game);
size_t game_answered(const Game *game);
const Question *game_question(const Game *game); // while it is asking
const Value *game_about(const Game *game);       // as for EVENT_START
bool game_used_chance(const Game *game);         // so far
bool game_bot_solves(const Game *game);          // as vm_bot_solves
bool game_bot_guesses(const Game *game);         // `think` has met a question with no bounds
const Language *game_language(const Game *game);
bool game_has(const Game *game, const char *name);   // whether that field of it is true
const Value *game_result(const Game *game);          // as for EVENT_END
const Strings *game_setup_answers(const Game *game); // ID=ANSWER, but for cosmetic ones
VmStatus game_failure(const Game *game);             // the latest, of the game or of a look
const char *game_error(const Game *game);

#endif
