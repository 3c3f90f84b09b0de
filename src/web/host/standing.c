// What follows from the player's record, which the page has put in place.
#include <stdlib.h>

#include "player/bests.h"
#include "player/levels.h"
#include "player/save_format_1.h"
#include "player/sheet.h"
#include "posix/save_file.h"
#include "web/host/page.h"
#include "web/host/reply.h"

// The words are games.
void page_dailies(Request request) {
  Record record;
  record_read(&record, NULL);
  Moment now = request.player->now();
  for (size_t i = 0; i < request.count; i++) {
    Daily daily = {request.player->name, request.words[i], now.day};
    Standing standing = record_standing(&record, daily);
    Buffer object = reply_begin("daily");
    json_text(&object, "game", daily.game);
    json_text(&object, "today", daily.date);
    json_value(&object, "streak", &INTEGER_VALUE(standing.streak));
    if (standing.try) reply_id(&object, "id", score_id(standing.try));
    if (standing.ending) reply_score(&object, standing.ending);
    reply_end(&object, NULL);
  }
  record_free(&record);
}

void page_levels(Request request) {
  Record record;
  record_read(&record, NULL);
  Levels levels = levels_reached(request.player, &record);
  for (const Level *level = levels.items; level < levels.items + levels.count; level++) {
    Buffer object = reply_begin("level");
    json_text(&object, "game", level->game);
    reply_strings(&object, "mods", &level->mods);
    reply_strings(&object, "set", &level->words);
    reply_id(&object, "after", level->after);
    reply_flag(&object, "installed", level->installed);
    reply_end(&object, NULL);
  }
  levels_free(&levels);
  record_free(&record);
}

static void tell_bests(const Bests *bests) {
  Buffer object = reply_begin("bests");
  json_text(&object, "game", bests->items->field[SCORE_GAME]);
  reply_variety(&object, bests->items);
  json_value(&object, "games", &INTEGER_VALUE(bests->count));
  json_value(&object, "wins", &INTEGER_VALUE(bests->wins));
  json_key(&object, "rows");
  for (size_t place = 0; place < bests->count; place++) {
    if (!bests_shows(bests, place)) continue;
    buffer_put(&object, place ? ",{" : "[{");
    json_value(&object, "rank", &INTEGER_VALUE(place + 1));
    reply_id(&object, "id", score_id(&bests->items[place]));
    json_text(&object, "name", bests->items[place].field[SCORE_NAME]);
    reply_score(&object, &bests->items[place]);
    buffer_char(&object, '}');
  }
  buffer_char(&object, ']');
  reply_end(&object, NULL);
}

void page_scores(Request request) {
  (void)request;
  Record record;
  record_read(&record, NULL);
  sheet_sort(&record.endings);
  for (size_t start = 0; start < record.endings.count;) {
    Bests bests = bests_at(&record.endings, start);
    tell_bests(&bests);
    start += bests.count;
  }
  record_free(&record);
}

void page_worth_keeping(Request request) {
  size_t count;
  uint64_t *ids = bests_worth_keeping(request.player, &count);
  for (size_t i = 0; i < count; i++) {
    Buffer object = reply_begin("worth-keeping");
    reply_id(&object, "id", ids[i]);
    reply_end(&object, NULL);
  }
  free(ids);
}

void page_adopt(Request request) {
  save_format_1_adopt(request.player, request.words[0]);
}

// Whether the second of two saves has every answer of the first.
void page_leads(Request request) {
  Journal earlier = {0}, later = {0};
  Buffer error = {0}, object = reply_begin("leads");
  reply_flag(&object, "value",
             save_read(request.words[0], &earlier, &error) == SAVE_WHOLE &&
                 save_read(request.words[1], &later, &error) == SAVE_WHOLE &&
                 journal_leads_to(&earlier, &later));
  reply_end(&object, NULL);
  journal_free(&earlier);
  journal_free(&later);
  buffer_free(&error);
}
