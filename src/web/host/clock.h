// The clock for the time limit. A Worker has no timer signal, and no measure of CPU time.
#ifndef TYPEIN_WEB_CLOCK_H
#define TYPEIN_WEB_CLOCK_H

#include "lua/host.h"

// Each tick is also a line of output, by which the page knows that the Worker is not stuck in C.
void clock_attach(Host *host);
void clock_show_life(void); // to the watchdog, in the middle of long work

#endif
