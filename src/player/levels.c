#include "player/levels.h"

#include <stdlib.h>

#include "core/memory.h"
#include "core/quote.h"
#include "player/catalog.h"

// A mod has to be run to tell what it is, so each is asked once.
typedef struct {
  Player *player;
  Strings translations, others;
} Sorter;

static bool is_translation(Sorter *sorter, const char *mod) {
  if (!strings_has(&sorter->translations, mod) && !strings_has(&sorter->others, mod)) {
    bool translation = catalog_is_translation(sorter->player, mod);
    strings_add(translation ? &sorter->translations : &sorter->others, mod);
  }
  return strings_has(&sorter->translations, mod);
}

static void sorter_free(Sorter *sorter) {
  strings_free(&sorter->translations);
  strings_free(&sorter->others);
}

// The score's game and mods, with the settings in that field.
static Level level_of(Sorter *sorter, const Score *score, ScoreField settings) {
  Level level = {memory_string(score->field[SCORE_GAME]), .after = score_id(score)};
  Strings words = {0};
  Buffer error = {0};
  score_split_setup(score, &level.mods, &words);
  for (size_t i = 0; i < level.mods.count; i++) {
    const char *mod = level.mods.items[i];
    if (!is_translation(sorter, mod)) strings_add(&level.variant, mod);
  }
  unquote_words(score->field[settings], &level.words, &error);
  strings_free(&words);
  buffer_free(&error);
  return level;
}

static void level_free(Level *level) {
  free(level->game);
  strings_free(&level->mods);
  strings_free(&level->words);
  strings_free(&level->variant);
}

static bool has_all(const Strings *strings, const Strings *wanted) {
  for (size_t i = 0; i < wanted->count; i++) {
    if (!strings_has(strings, wanted->items[i])) return false;
  }
  return true;
}

static bool same_variant(const Level *a, const Level *b) {
  return strcmp(a->game, b->game) == 0 && a->variant.count == b->variant.count &&
         has_all(&a->variant, &b->variant);
}

static const Level *find_variant(const Levels *levels, const Level *like) {
  for (size_t i = 0; i < levels->count; i++) {
    if (same_variant(&levels->items[i], like)) return &levels->items[i];
  }
  return NULL;
}

static bool is_won(Sorter *sorter, const Scores *lines, const Level *level) {
  bool won = false;
  for (size_t i = 0; !won && i < lines->count; i++) {
    const Score *score = &lines->items[i];
    if (!score_is(score, SCORE_OUTCOME, "win") || !score_is(score, SCORE_GAME, level->game) ||
        !record_is_by(score, sorter->player->name))
      continue;
    Level played = level_of(sorter, score, SCORE_SETUP);
    won = same_variant(&played, level) && has_all(&played.words, &level->words);
    level_free(&played);
  }
  return won;
}

static bool is_installed(const Places *places, const Level *level) {
  bool found = true;
  for (size_t i = 0; found && i <= level->mods.count; i++) {
    char *path = places_resolve(places, i == 0 ? level->game : level->mods.items[i - 1]);
    found = path;
    free(path);
  }
  return found;
}

Levels levels_reached(Player *player, const Record *record) {
  Levels levels = {0};
  Sorter sorter = {.player = player};
  for (size_t i = record->lines.count; i-- > 0 && levels.count < MOST_LEVELS;) {
    const Score *score = &record->lines.items[i];
    if (!*score->field[SCORE_NEXT] || !record_is_by(score, player->name)) continue;
    Level level = level_of(&sorter, score, SCORE_NEXT);
    // A score may be older than a mod's `excludes`, and have a setting that would now be refused.
    for (size_t j = 0; level.words.count > 1 && j < level.variant.count; j++)
      catalog_drop_excluded(player, level.variant.items[j], &level.words);
    if (find_variant(&levels, &level) || is_won(&sorter, &record->lines, &level)) {
      level_free(&level);
    } else {
      level.installed = is_installed(&player->places, &level);
      levels.items[levels.count++] = level;
    }
  }
  sorter_free(&sorter);
  return levels;
}

void levels_free(Levels *levels) {
  for (size_t i = 0; i < levels->count; i++) level_free(&levels->items[i]);
}

const Level *levels_find(Player *player, const Levels *levels, const Journal *journal) {
  if (levels->count == 0) return NULL;
  Sorter sorter = {.player = player};
  Score score = score_new(journal);
  Level played = level_of(&sorter, &score, SCORE_NEXT);
  const Level *found = find_variant(levels, &played);
  level_free(&played);
  score_free(&score);
  sorter_free(&sorter);
  return found;
}
