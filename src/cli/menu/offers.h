// The menu's numbered lines: the games, today's, and those to go on with.
#ifndef TYPEIN_OFFERS_H
#define TYPEIN_OFFERS_H

#include "cli/menu/choice.h"
#include "player/catalog.h"

typedef struct {
  Choice *items;
  size_t count, capacity;
  size_t games; // the first so many are plain games
} Offers;

Offers offers_show(Cli *cli, const Catalog *catalog);
void offers_free(Offers *offers);

#endif
