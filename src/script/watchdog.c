#include "script/watchdog.h"

#include <signal.h>
#include <stdatomic.h>
#include <sys/time.h>

#include "core/limits.h"

enum {
  TICKS_PER_SECOND = 20,
  ALARM_TICKS = LIMIT_CPU_SECONDS * TICKS_PER_SECOND + 1, // the first may come at once
  STUCK_TICKS = ALARM_TICKS + TICKS_PER_SECOND / 2,
};

const Watch WATCH_CLOCK_ONLY = {0};

static _Atomic(const Watch *) watched;
static atomic_size_t activity_at_last_tick;
static volatile sig_atomic_t ticks, shielded, interrupted;

static void on_tick(int signal_number) {
  (void)signal_number;
  const Watch *watch = atomic_load(&watched);
  if (!watch) return;
  ticks++;
  if (!watch->alarm) return;
  if (ticks >= ALARM_TICKS || interrupted) watch->alarm(watch->context);
  bool at_rest = atomic_exchange(&activity_at_last_tick, *watch->activity) == *watch->activity;
  if (ticks >= STUCK_TICKS && !shielded) {
    atomic_store(&watched, NULL);
    siglongjmp(*watch->exit, at_rest ? WATCHDOG_STUCK_AT_REST : WATCHDOG_STUCK);
  }
}

void watchdog_start(void) {
  // SA_NODEFER leaves the signal mask alone, so that sigsetjmp need not make a system call.
  struct sigaction action = {.sa_handler = on_tick, .sa_flags = SA_RESTART | SA_NODEFER};
  sigemptyset(&action.sa_mask);
  sigaction(SIGPROF, &action, NULL);
  sigaddset(&action.sa_mask, SIGPROF);
  sigprocmask(SIG_UNBLOCK, &action.sa_mask, NULL);
  struct timeval tick = {.tv_usec = 1000000 / TICKS_PER_SECOND};
  setitimer(ITIMER_PROF, &(struct itimerval){tick, tick}, NULL);
}

// The handler runs on this thread, so only the compiler has to be kept from reordering.
const Watch *watchdog_watch(const Watch *watch) {
  const Watch *before = atomic_load_explicit(&watched, memory_order_relaxed);
  atomic_signal_fence(memory_order_seq_cst);
  atomic_store_explicit(&watched, watch, memory_order_relaxed);
  atomic_signal_fence(memory_order_seq_cst);
  return before;
}

void watchdog_reset(void) {
  ticks = 0;
}

bool watchdog_expired(void) {
  return ticks >= ALARM_TICKS;
}

bool watchdog_shield(bool on) {
  bool before = shielded;
  atomic_signal_fence(memory_order_seq_cst);
  shielded = on;
  atomic_signal_fence(memory_order_seq_cst);
  return before;
}

void watchdog_interrupt(void) {
  interrupted = 1;
}

bool watchdog_interrupted(void) {
  return interrupted;
}

void watchdog_clear_interrupt(void) {
  interrupted = 0;
}
