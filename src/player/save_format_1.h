// What only a save in format 1 needs. Its scripts' part is scripts/lib/save_format_1.lua.
#ifndef TYPEIN_PLAYER_SAVE_FORMAT_1_H
#define TYPEIN_PLAYER_SAVE_FORMAT_1_H

#include "game/journal.h"

// The releases that wrote it recorded a game only when it ended. So an unfinished one that the
// record has never heard of is the player's own, if it is among the saves that the front keeps.
static inline bool save_format_1_is_unrecorded(const Journal *journal) {
  return journal->setup.save_version == 1 && !journal->finished;
}

#endif
