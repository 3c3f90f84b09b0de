// The menu's numbered lines: the games, today's, and those to go on with.
#ifndef TYPEIN_OFFERS_H
#define TYPEIN_OFFERS_H

#include "cli/menu/choice.h"
#include "cli/menu/page.h"
#include "player/catalog.h"

typedef struct {
  Choice *items;
  size_t count, capacity;
  size_t games; // the first so many are plain games
} Offers;

enum { ROWS_UNDER_OFFERS = 2 }; // a line of help, and the question

Offers offers_list(Cli *cli, const Catalog *catalog, Page *page); // and adds their lines
void offers_free(Offers *offers);

#endif
