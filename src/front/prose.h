// Events as text for people.
#ifndef TYPEIN_PROSE_H
#define TYPEIN_PROSE_H

#include "engine/front.h"
#include "front/screen.h"

void prose_event(Screen *screen, const Event *event);

#endif
