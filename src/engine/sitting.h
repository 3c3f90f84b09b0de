// The inside of a session, shared by its files: session.c (the loop), commands.c (/help and the
// rest), keeping.c (the save), recall.c (saves read back), reload.c and ending.c.
#ifndef TYPEIN_ENGINE_SITTING_H
#define TYPEIN_ENGINE_SITTING_H

#include "engine/dialogue.h"
#include "engine/save_file.h"
#include "engine/session.h"

typedef struct {
  SessionOptions options;
  Journal journal;
  Run run;
  SaveFile save;
  char *save_name; // the file that the user named, once it is settled
  bool save_tried; // a save that could not be made is not tried at every turn
  bool warned;
  bool watching;          // a replay in which the player has no hand yet
  bool announced;         // the start of this game has been shown
  bool over;              // the game has ended, and the question is "again?"
  Strings words;          // the settings that differ from the game's and the mods' own
  Strings unset;          // the names of settings with no value
  bool described;         // those two are filled in
  size_t kept_answers;    // how many of the set-up's last words came from set-up questions
  bool left;              // the player has been seen off
  Buffer remark;          // to show before the next run
  const char *remark_for; // the command that it answers, or NULL
} Sitting;

void sitting_init(Sitting *sitting, const SessionOptions *options);
int sitting_loop(Sitting *sitting); // frees the sitting
void sitting_free(Sitting *sitting);

// Shows a message of the host's. For EVENT_INFO, `name` is the command.
bool sitting_tell(Sitting *sitting, EventType type, const char *name, const char *format, ...)
    PRINTF_LIKE(4);

CommandRunner commands_run;

bool keeping_describe(Sitting *sitting);                // fills `words` and `unset`
bool keeping_adopt(Sitting *sitting, const char *path); // --save; false once it has said why not
bool keeping_update(Sitting *sitting);                  // brings the save up to date
void keeping_rewrite(Sitting *sitting, bool back_up);
bool keeping_copy(Sitting *sitting, const char *path); // /save
void keeping_next_game(Sitting *sitting);
void keeping_put_resume(const Sitting *sitting, Buffer *out); // nothing if there is no save

void reload_run(Sitting *sitting);
bool reload_would_change(const Places *places, const Setup *setup);

// Plays the journal's answers in silence. The caller frees `run`.
RunStop recall_rehearse(const Sitting *sitting, Run *run, const Setup *setup, Journal *journal,
                        bool lenient);
bool recall_take_over(Sitting *sitting, bool wanted); // returns `wanted`
Answerer recall_witness;

bool ending_quit(Sitting *sitting);                        // always false, with the run stopped
void ending_farewell(Sitting *sitting, const Value *view); // `view` may be NULL
bool ending_show(Sitting *sitting);
bool ending_again(Sitting *sitting); // true if the journal now holds a new game

#endif
