// What only a link that was made by version 1.1 needs.
#ifndef TYPEIN_WEB_LINK_1_H
#define TYPEIN_WEB_LINK_1_H

#include "player/playing.h"

// Such a link may carry a setting or a mod that is refused today. If the game that has just failed
// to load is taken as a save of that time would be, this puts it in its place, and says so.
void link_1_forgive(Playing *playing, Buffer *remark);

#endif
