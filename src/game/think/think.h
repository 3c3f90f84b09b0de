// The general advisor, which plays any game with no knowledge of it. docs/think.md has the method.
//
//   story.h   what the player has seen, which is all that the rest may know
//   worlds.h  ways that chance may have gone, which would have looked the same
//   search.h  tries answers in those worlds, played on by the habits.h that it learns meanwhile
//   stage.h   runs the scripts for all of them
#ifndef TYPEIN_GAME_THINK_THINK_H
#define TYPEIN_GAME_THINK_THINK_H

#include "lua/vm.h"

typedef struct Thinker Thinker;

// The real game, which waits at `question`.
typedef struct {
  Vm *vm;
  const Question *question;
  uint64_t seed;         // only to see again what the player saw
  const Buffer *answers; // as a save has them, each with its zero byte
} Position;

// It lasts until the next call.
typedef struct {
  bool found;
  const char *why; // for its answer, or else why there is none
  Value data;      // what it found for each answer that it tried
} Thought;

// `*kept` starts as NULL, and serves every game of one Vm. The real game's `check` is run on the
// answer, so a caller that must leave no trace marks the Vm. If the host stops it, that Vm fails.
Thought think(Thinker **kept, Position position, Answer *answer);

// Each takes NULL too.
bool thinker_met_unbounded(const Thinker *thinker); // a question, in any game so far
void thinker_free(Thinker *thinker);

#endif
