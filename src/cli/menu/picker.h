// A game's page in the menu, where its variants and settings are picked.
#ifndef TYPEIN_PICKER_H
#define TYPEIN_PICKER_H

#include "cli/menu/choice.h"
#include "player/catalog.h"

typedef enum { PICKED, PICKER_BACK, PICKER_QUIT } Picked;

Picked picker_run(Cli *cli, const Catalog *catalog, Choice *choice);

// Whether `word` is a variant of the game. If not, adds the nearest that is, or else all of them.
bool picker_is_variant(const Catalog *catalog, const char *game, const char *word, Buffer *advice);

#endif
