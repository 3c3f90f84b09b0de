#include "web/host/link_1.h"

void link_1_forgive(Playing *playing, Buffer *remark) {
  if (game_state(playing->game) != GAME_FAILED) return;
  Journal journal;
  journal_copy(&journal, game_journal(playing->game));
  journal.setup.save_version = 1;
  Game *game = game_new(&journal, playing->player->host, playing->options);
  bool loads = game_state(game) == GAME_LOADED;
  if (loads) {
    buffer_printf(remark, "This link is played as it used to be. A new game would be refused: %s",
                  game_error(playing->game));
  }
  game_free(loads ? playing->game : game);
  if (loads) playing->game = game;
}
