// Keeps a game's save up to date. Trouble with it is one warning, and play goes on.
// A Saver starts as {0} but for its first two fields.
#ifndef TYPEIN_SAVER_H
#define TYPEIN_SAVER_H

#include "front/console.h"
#include "posix/save_file.h"

typedef struct {
  Console *console;
  bool automatic; // there is a save even if the user names none
  const Language *language;
  char *name; // the file that the user named, or NULL
  SaveFile file;
  bool tried; // a save that could not be made is not tried at every turn
  bool warned;
} Saver;

// Where these have something to tell the player, they add it to `remark`.

// --save. False once it has said why not.
bool saver_name(Saver *saver, const Journal *journal, const char *path, Buffer *remark);
void saver_update(Saver *saver, const Journal *journal);
void saver_verify(Saver *saver, const Journal *journal); // before saying that the game is saved
void saver_rewrite(Saver *saver, const Journal *journal, bool back_up, Buffer *remark);
void saver_copy(Saver *saver, const Journal *journal, const char *typed, Buffer *remark); // /save

// After `first`, FILE.save, comes FILE-2.save, since each game has a journal of its own.
void saver_next_game(Saver *saver, const char *first, Buffer *remark);
void saver_free(Saver *saver);

#endif
