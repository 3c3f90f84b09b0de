// The bot `random`.
#ifndef TYPEIN_GAME_RANDOM_H
#define TYPEIN_GAME_RANDOM_H

#include "lua/vm.h"

// False once vm_failure has the cause.
bool random_answer(Vm *vm, const Question *question, Answer *answer, Buffer *refusal);

// One value: each choice and each number of the range is as likely as any other.
Atom random_guess(const Question *question, Rng *rng);

#endif
