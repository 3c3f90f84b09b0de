// The game as its player has seen it: scenes, and the answers between them. It is all that `think`
// knows of the real game. A Story starts as {0}.
#ifndef TYPEIN_GAME_THINK_STORY_H
#define TYPEIN_GAME_THINK_STORY_H

#include "game/think/stage.h"

typedef struct {
  Scene scene;
  Atoms answer;   // none in the last
  uint64_t trail; // a hash of the story, up to and with this scene
} Turn;

typedef struct {
  Turn *turns;
  size_t count, capacity;
  Pool pool;
} Story;

// Plays the real game again, to write down what it shows. `answers` are as a save has them, each
// with its zero byte. False if that does not lead to a question.
bool story_witness(Story *story, Stage *stage, uint64_t seed, const Buffer *answers);
void story_free(Story *story);

// Plays the first `turns` of the story in `world`, and returns how far what it shows is from them.
// It gives up once that is over `bound`. `*first_wrong` gets the first turn that differs, if any.
double story_misfit(const Story *story, size_t turns, Stage *stage, const World *world,
                    double bound, size_t *first_wrong);

// Whether the game's pictures ever show something that its text has not told.
bool story_needs_pictures(Stage *stage);

Atoms atoms_copy(const Atom *items, size_t count, Pool *pool);

#endif
