// All that the library needs of the program around it. One Host serves any number of games on one
// thread, and must outlive them. It starts as {0} but for `library`.
#ifndef TYPEIN_LUA_HOST_H
#define TYPEIN_LUA_HOST_H

#include <signal.h>

#include "core/solver/remember.h"
#include "lua/setup.h"

#define HOST_MAIN "boot.lua" // with an init.lua, scripts/lib/ would be taken for a game

enum { HOST_TICKS_PER_SECOND = 20, HOST_POLL_INSTRUCTIONS = 20000 };

typedef struct {
  Package library; // scripts/lib/
  // Adds a file to that when it is first wanted, if there is one; or NULL, if all are there.
  void (*read_library)(Package *library, const char *name, Buffer *error);

  // While this is set, no script runs for longer than a tick. A signal handler may set it.
  volatile sig_atomic_t stop;

  bool no_shell; // the player has no command line, so no advice may name a command or a flag

  uint32_t (*fold)(uint32_t code);           // as in a Language
  void (*progress)(void *self, double done); // of long thinking, from 0 to 1; may be NULL
  // Whether a mod of that game, which is not in play, declares that setting; may be NULL.
  bool (*is_awaited)(void *self, const char *game, const char *setting);
  // For a host with no timer signal: a running script calls it often, and it calls host_tick when
  // that is due. It halves Lua's speed, and is not called from inside a C function. May be NULL.
  void (*poll)(void *self);
  void *self;

  // The library's own.
  SolverMemory plans;
  volatile sig_atomic_t ticks;
  struct Guard *volatile guard;
} Host;

// The clock: call it HOST_TICKS_PER_SECOND times for each second of CPU time, from a signal handler
// that leaves its own signal unblocked, since it may not return. Without it there is no time limit.
void host_tick(Host *host);

void host_free(Host *host); // what it holds

#endif
