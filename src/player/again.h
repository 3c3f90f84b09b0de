// "Again?", which either front asks once a game is over.
#ifndef TYPEIN_PLAYER_AGAIN_H
#define TYPEIN_PLAYER_AGAIN_H

#include "player/playing.h"

Question again_question(const Language *language, bool has_next);
void again_free(Question *question);

bool again_is_wanted(const Answer *answer, Again *again); // false for "no"

#endif
