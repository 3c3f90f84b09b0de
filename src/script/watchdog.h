// The limit on a script's CPU time, and Ctrl-C. A timer ticks on the process's CPU time and costs
// nothing in between. Past the limit, a tick rings the alarm that the VM gave it. If the script is
// still running half a second later it is stuck inside a C function, and the tick jumps out.
//
// This is the one piece of global state in the layer, because a signal handler can reach no other.
#ifndef TYPEIN_SCRIPT_WATCHDOG_H
#define TYPEIN_SCRIPT_WATCHDOG_H

#include <setjmp.h>
#include <stdbool.h>
#include <stddef.h>

// What sigsetjmp returns after the watchdog's own jump.
enum {
  WATCHDOG_STUCK = -1,
  WATCHDOG_STUCK_AT_REST = -2, // and nothing was allocated lately, so the stack can be read
};

typedef struct {
  void (*alarm)(void *context); // runs in a signal handler
  void *context;
  const volatile size_t *activity;
  sigjmp_buf *exit;
} Watch;

// Time counts against this, but it has no alarm and no way out.
extern const Watch WATCH_CLOCK_ONLY;

void watchdog_start(void); // once in each process; again is harmless

// Starts counting against `watch`, or pauses for NULL. Returns what was watched before.
const Watch *watchdog_watch(const Watch *watch);
void watchdog_reset(void);
bool watchdog_expired(void);

// Host code that must not be jumped out of (malloc, stdio) runs shielded. Returns the old setting.
bool watchdog_shield(bool on);

void watchdog_interrupt(void); // safe in a signal handler
bool watchdog_interrupted(void);
void watchdog_clear_interrupt(void);

#endif
