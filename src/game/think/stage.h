// Where games are imagined: a second Vm of the same scripts and settings, whose chance comes from a
// list. A Stage counts its work, in about the time of one of Lua's instructions.
#ifndef TYPEIN_GAME_THINK_STAGE_H
#define TYPEIN_GAME_THINK_STAGE_H

#include "game/think/scene.h"
#include "lua/vm.h"

typedef struct {
  uint64_t most, value; // from 0
  uint32_t turn;        // the answers before it
  bool open;            // it is to be drawn anew
} Draw;

// One way that chance may have gone so far. Its draws go by turn, so one more in a turn leaves the
// later turns as they were.
typedef struct {
  Draw *draws;
  size_t count, capacity;
} World;

void world_copy(World *copy, const World *world);

typedef struct {
  uint64_t turns, counted, steps;
} Meter;

typedef struct {
  RngSource source;
  Vm *vm;
  bool pictures; // whether they are part of a scene

  // Where the game stands.
  VmStatus status;
  const Question *question; // NULL once it is over, or has failed
  Scene scene;
  uint32_t turn;
  Answer answer; // the last that stage_accepts took

  // A draw is the given world's if that has it, and otherwise comes from the dice.
  const World *given; // or NULL
  size_t next;
  Rng dice;
  World drawn;
  bool keeps;  // a given value even where its range has changed, which changes the `odds`
  double odds; // of the values that were kept, now against before

  uint64_t work;
  Meter opening, later, *metering;
  Buffer failure; // the first, since it was emptied
  bool guessed;   // at a question with no bounds, likewise
  Buffer refusal;

  bool marked;
  struct {
    Question question;
    uint32_t turn;
    size_t drawn;
  } mark;
} Stage;

Stage *stage_new(const Vm *real);
void stage_free(Stage *stage);

// Starts a piece of work, so that what it does depends on nothing that went before.
void stage_reset(Stage *stage, uint64_t dice);

// Each of these runs to the next question, or to the end.
void stage_begin(Stage *stage, const World *world);
void stage_begin_real(Stage *stage, uint64_t seed);
void stage_go_on(Stage *stage); // with `answer`

bool stage_accepts(Stage *stage, Atoms answer);
bool stage_is_stopped(const Stage *stage);           // by the host
bool stage_goes_on(const Stage *stage, double done); // unless stopped; shows that share as progress

// There is one mark, at a question. Beginning a game drops it.
void stage_mark(Stage *stage);
void stage_rewind(Stage *stage, const World *world); // with the draws for what follows, or NULL
void stage_unmark(Stage *stage);                     // which rewinds

#endif
