// How the imagined player answers. It starts at random, and after each imagined game leans towards
// an answer if things then went better than it expected (Barto, Sutton and Anderson's
// actor-critic). Like a player it goes only by what it is told, so it can't learn to use a secret.
#ifndef TYPEIN_GAME_THINK_HABITS_H
#define TYPEIN_GAME_THINK_HABITS_H

#include "game/think/story.h"

typedef struct Habits Habits;

Habits *habits_new(const Story *story);
void habits_free(Habits *habits);

// A game that goes on from the story's end. `firmness` is from 0, for answers at random; 1 is as
// learnt.
void habits_begin(Habits *habits, double firmness);

// Has the stage accept an answer. False if it finds none.
bool habits_answer(Habits *habits, Stage *stage, Rng *dice);

// Each answer that is given, and the scene that it brings.
void habits_note(Habits *habits, const Answer *answer);
void habits_see(Habits *habits, const Scene *scene);

typedef struct {
  double gain;   // how much more that game was worth than the last few
  double spread; // of those
  double reach;  // the share of the credit for each answer that goes to the one before, up to 1
  double unrest; // how hard a choice of two is drawn back to even chances, in spreads
} Lesson;

void habits_learn(Habits *habits, Stage *stage, Lesson lesson);

#endif
