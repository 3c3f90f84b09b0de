// Failures put for beginners: whose file, which line, what it says, and how the script got there.
// Only the user's files are shown, never the frames of the host or of its Lua library.
#ifndef TYPEIN_SCRIPT_BLAME_H
#define TYPEIN_SCRIPT_BLAME_H

#include "script/vm.h"

// The file behind a lua_Debug's `source`, or NULL if it is none of the user's.
const VmFile *blame_file(const Vm *vm, const char *chunk_name);

// Writes vm->message. The place is `place` if known, else the one that `text` starts with, else
// the innermost of the user's on the stack, which is read only if `with_stack`.
void blame(Vm *vm, const char *text, Place place, bool with_stack);

// The same for the error value on top of the stack, with advice for the common mistakes.
void blame_error(Vm *vm);
void blame_syntax(Vm *vm, const VmFile *file);

// In a traced run, notes each of the user's lines as it is reached.
void blame_trace(Vm *vm, Place place);
void blame_forget(Vm *vm);

#endif
