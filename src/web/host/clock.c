#include "web/host/clock.h"

#include <stdio.h>

#include "posix/signals.h"

// What is in time on a terminal should be in time on a slow phone. So a tick waits for about as
// many instructions as the terminal would have run, though only for so long.
enum { POLLS_PER_TICK = 4000000 / HOST_POLL_INSTRUCTIONS };
#define SHORTEST_TICK (1.0 / HOST_TICKS_PER_SECOND)
#define LONGEST_TICK (6 * SHORTEST_TICK)

static double last_tick;
static int polls;

void clock_show_life(void) {
  puts("tick");
}

// A tick at a time: a tab that has slept for a minute has not used a minute of CPU.
static void poll(void *host) {
  double now = seconds_now();
  if (now - last_tick < (++polls < POLLS_PER_TICK ? LONGEST_TICK : SHORTEST_TICK)) return;
  last_tick = now;
  polls = 0;
  clock_show_life();
  host_tick(host);
}

static void on_progress(void *host, double done) {
  (void)done;
  poll(host);
}

void clock_attach(Host *host) {
  host->self = host;
  host->poll = poll;
  host->progress = on_progress;
}
