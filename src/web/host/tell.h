// What the page is told of a game, besides the events of --json.
#ifndef TYPEIN_WEB_TELL_H
#define TYPEIN_WEB_TELL_H

#include "player/playing.h"

void tell_about(const Playing *playing);
void tell_setup(Game *game); // all that a link needs to start this game again
void tell_hint(Event hint);
void tell_ending(const Playing *playing, const Ending *ending);

// The buttons, and the board or the picture that `entry` gives. False if there is none, as when
// drawing failed; `entry` is then best left NULL.
bool tell_scene(Game *game, const char *entry, size_t width, size_t sought, bool has_next);

#endif
