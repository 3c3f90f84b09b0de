// Opening a save for `resume` or `replay`.
#ifndef TYPEIN_OPEN_SAVE_H
#define TYPEIN_OPEN_SAVE_H

#include "cli/session.h"
#include "posix/autosave.h"

// Gives the session its game, played up to the last answer that can be used. SAVE_DAMAGED means
// that the player has agreed to do without the rest, and SAVE_UNREADABLE that they have been told
// why not.
SaveState open_save(Session *session, const char *verb, const char *path);

// Also locks it, and has the session save to it. Returns 0, or an exit status. `name` is put in
// the save, unless it is NULL.
int open_save_to_play(Session *session, const char *path, const char *name);

// Lists the autosaves, and sees that the record knows of each game of the day among them.
void open_save_list(Cli *cli, Autosaves *saves);

#endif
