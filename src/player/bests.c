#include "player/bests.h"

#include "core/memory.h"
#include "player/levels.h"
#include "player/sheet.h"

enum { BESTS_SHOWN = 3 };

Bests bests_at(const Scores *scores, size_t start) {
  Bests bests = {.items = &scores->items[start]};
  for (; start + bests.count < scores->count; bests.count++) {
    const Score *score = &bests.items[bests.count];
    if (sheet_by_setup(bests.items, score) != 0) break;
    bool won = score_is(score, SCORE_OUTCOME, "win");
    bests.wins += won;
    if (score_help(score)) continue;
    if (bests.unmarked++ == 0) bests.best_unmarked = bests.count;
    bests.unmarked_wins += won;
  }
  return bests;
}

bool bests_shows(const Bests *bests, size_t place) {
  return place < BESTS_SHOWN || place == bests->best_unmarked;
}

uint64_t *bests_worth_keeping(Player *player, size_t *count) {
  Record record;
  record_read(&record, NULL);
  Scores *endings = &record.endings;
  Moment now = player->now();
  uint64_t *ids = memory_zeroed(endings->count + MOST_LEVELS, sizeof *ids);
  Levels levels = levels_reached(player, &record);
  for (*count = 0; *count < levels.count; ++*count) ids[*count] = levels.items[*count].after;
  sheet_sort(endings);
  for (size_t start = 0; start < endings->count;) {
    Bests bests = bests_at(endings, start);
    for (size_t place = 0; place < bests.count; place++) {
      const Score *score = &bests.items[place];
      if (bests_shows(&bests, place) ||
          (score_is(score, SCORE_DAILY, now.day) && !(score_marks(score) & MARK_RETRY)))
        ids[(*count)++] = score_id(score);
    }
    start += bests.count;
  }
  levels_free(&levels);
  record_free(&record);
  return ids;
}
