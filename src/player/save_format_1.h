// What only a save in format 1 needs. Its scripts' part is scripts/lib/save_format_1.lua.
//
// The releases that wrote it recorded a game only when it ended. So an unfinished one that the
// record has never heard of is the player's own, if it is among the saves that the front keeps.
#ifndef TYPEIN_PLAYER_SAVE_FORMAT_1_H
#define TYPEIN_PLAYER_SAVE_FORMAT_1_H

#include "player/player.h"

bool save_format_1_is_unrecorded(const Journal *journal);

// Writes such a save's try down. That can wait until it is opened, but for a game of the day.
void save_format_1_adopt(const Player *player, const char *path);

#endif
