// The rules of docs/scores.md, as briefly as they can be put, for test_record.c to hold player/ to.
#ifndef TYPEIN_TESTS_RECORD_MODEL_H
#define TYPEIN_TESTS_RECORD_MODEL_H

#include "game/journal.h"

enum { NO_DAY = -100, MOST_TRIES = 400, TOP_LEVEL = 4, NAMES = 3, MOST_DAYS = 200 };

typedef struct {
  uint64_t id;
  int name, day, level; // a game of the day has a `day`, and any other a `level`
  bool on_its_day;
  unsigned marks;
  int endings, score; // the score of the first
  unsigned first_marks;
  int won; // the place of its latest win among all wins, or 0
} Try;

typedef struct {
  Try tries[MOST_TRIES];
  int count, wins;
  bool seen[NAMES][MOST_DAYS]; // more of a friend's game than they had
} Model;

static Try *model_try(Model *model, uint64_t id) {
  for (int i = 0; i < model->count; i++) {
    if (model->tries[i].id == id) return &model->tries[i];
  }
  return NULL;
}

// The first try by that name at that day's game, but for the one with that id.
static const Try *model_first(const Model *model, int name, int day, uint64_t but) {
  for (const Try *try = model->tries; day != NO_DAY && try < model->tries + model->count; try++) {
    if (try->name == name && try->day == day && try->id != but) return try;
  }
  return NULL;
}

static void model_end(Model *model, Try *try, int score) {
  if (model_first(model, try->name, try->day, try->id)) try->marks |= MARK_RETRY;
  if (try->day != NO_DAY && model->seen[try->name][try->day]) try->marks |= MARK_HINT;
  if (try->endings++ > 0) try->marks |= MARK_UNDO;
  if (try->endings == 1) {
    try->score = score;
    try->first_marks = try->marks;
  }
  if (score > 0) try->won = ++model->wins;
}

static int model_run(const Model *model, int name, int day) {
  for (const Try *try = model->tries; try < model->tries + model->count; try++) {
    if (try->name == name && try->day == day && try->on_its_day && try->endings > 0)
      return 1 + model_run(model, name, day - 1);
  }
  return 0;
}

static int model_streak(const Model *model, int name, int today) {
  int streak = 0;
  for (int day = today - 1; day <= today + 1; day++) {
    if (model_run(model, name, day) > streak) streak = model_run(model, name, day);
  }
  return streak;
}

static bool model_has_won(const Model *model, int name, int level) {
  for (const Try *try = model->tries; try < model->tries + model->count; try++) {
    if (try->name == name && try->level == level && try->won) return true;
  }
  return false;
}

// The latest that a win has led to and that is not won, or else the first.
static int model_level(const Model *model, int name) {
  const Try *latest = &(Try){0};
  for (const Try *try = model->tries; try < model->tries + model->count; try++) {
    bool leads = try->name == name && try->level > 0 && try->level < TOP_LEVEL;
    if (leads && try->won > latest->won && !model_has_won(model, name, try->level + 1))
      latest = try;
  }
  return latest->level + 1;
}

#endif
