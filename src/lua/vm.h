// A game's scripts, loaded into a Lua state of their own. This is all that the layers above know
// of Lua.
#ifndef TYPEIN_LUA_VM_H
#define TYPEIN_LUA_VM_H

#include "core/rng.h"
#include "core/value.h"
#include "lua/host.h"
#include "lua/question.h"

typedef struct Vm Vm;

// From VM_STOPPED on they are failures. After one nothing runs until vm_play or vm_restore.
typedef enum {
  VM_OK,
  VM_WAITING, // at a question
  VM_STOPPED, // by the host's flag
  VM_ERROR,
  VM_LIMIT,
  VM_REJECTED, // a wrong setting, or a set-up that can't be played
} VmStatus;

typedef struct {
  const char *text;
  size_t length;
  const char *id; // of a named text, or NULL
  bool picture;   // the game's picture would do better here; `text` may then be NULL
} Saying;

// What a running script calls.
typedef struct {
  void *self;
  // True if the answer is known already. Otherwise the script waits, and `question` stays open.
  bool (*ask)(void *self, const Question *question, Answer *answer);
  void (*say)(void *self, const Saying *saying);
  void (*flush)(void *self);
  void (*print)(void *self, const char *text, bool warning);
} Listener;

typedef struct {
  const char *bot; // the name of a bot to make ready, or NULL; a Setup's own bot comes first
  bool unheard;    // nobody will read the text, so it is checked and not put together
  bool identify; // only find out what the Setup's game is: a game or a mod; or with none, load just
                 // the language
  bool daily;    // with the settings of the game of the day, and not the config file's
  size_t test;   // from 1: which test of the last script gives its settings
  int effort;    // of `think`, as a bot or in a hint: a percentage of the usual; 0 means 100
  bool twin;     // set by vm_new_twin
} VmOptions;

// Loads the scripts; vm_failure tells if that went wrong. `setup` must outlive the Vm.
Vm *vm_new(const Setup *setup, Host *host, VmOptions options, Listener listener);
void vm_free(Vm *vm);
const Value *vm_about(const Vm *vm); // `about` in scripts/lib/entries.lua; nil if the load failed
const Language *vm_language(const Vm *vm);
bool vm_has(const Vm *vm, const char *name); // whether that field of it is true

// Starts `play` from the scripts as they were loaded, and runs it until it waits or ends. A traced
// run is slow, and knows the line of a failure that would be vague.
VmStatus vm_play(Vm *vm, uint64_t seed, bool traced);
const Value *vm_result(const Vm *vm); // `outcome`, `reason` and `score`, once `play` has returned

// Answers the open question, and runs on. Lua can't suspend a script that asks from under `sort` or
// `gsub`: such a question is open like any other, but only vm_play gets past it.
bool vm_can_resume(const Vm *vm);
VmStatus vm_resume(Vm *vm, const Answer *answer);

// Calls the entry of that name in scripts/lib/entries.lua with `argument` and the open question.
// The result lasts until the next call, and is NULL after a failure.
const Value *vm_call(Vm *vm, const char *entry, Value argument);

// Whatever the scripts do between these two is undone, a failure too, which vm_restore returns.
void vm_mark(Vm *vm);
VmStatus vm_restore(Vm *vm);

// vm_call between those two.
VmStatus vm_look(Vm *vm, const char *entry, Value argument, const Value **result);

// Gives what follows its own allowance of time and output. A question and a mark do so too.
void vm_start_clock(Vm *vm);

VmStatus vm_failure(const Vm *vm);                          // VM_OK if there is none
const char *vm_message(const Vm *vm);                       // of the last failure
bool vm_message_is_vague(const Vm *vm);                     // a traced run would know better
bool vm_fail(Vm *vm, VmStatus status, const char *message); // at the open question; returns false

// For `think`, which imagines games in a second Vm of the same scripts and settings.
Vm *vm_new_twin(const Vm *vm, Listener listener);
VmStatus vm_imagine(Vm *vm, RngSource *source);          // as vm_play, with no seed
const Question *vm_rewind(Vm *vm, const Question *open); // to the latest mark, which stays
uint64_t vm_count_steps(Vm *vm, bool on); // returns Lua's instructions since it was last turned on
size_t vm_heap_bytes(const Vm *vm);
Host *vm_host(const Vm *vm);
int vm_effort(const Vm *vm);

const Rng *vm_rng(const Vm *vm);
Rng *vm_bot_rng(Vm *vm);
bool vm_bot_solves(const Vm *vm); // whether anything but `play` has ever called the solver

#endif
