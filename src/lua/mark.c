// Running a script so that it leaves no trace: mark the Vm, run it, and put all back.
#include "lua/state.h"

// Inside a turn, as for a picture, a look shares that turn's time and output.
void vm_mark(Vm *vm) {
  arena_mark(vm->arena);
  vm->marked_bot_rng = vm->bot_rng;
  rng_seed_bot(&vm->bot_rng, 0); // the same position gives the same hint
  if (!vm->in_turn) vm_start_clock(vm);
}

VmStatus vm_restore(Vm *vm) {
  VmStatus failure = vm->failure;
  arena_unmark(vm->arena);
  vm->bot_rng = vm->marked_bot_rng;
  vm->failure = VM_OK;
  vm->thinking_credit = 0;
  return failure;
}

const Question *vm_rewind(Vm *vm, const Question *open) {
  arena_restore(vm->arena);
  vm->failure = VM_OK;
  vm->question = *open;
  return &vm->question;
}
