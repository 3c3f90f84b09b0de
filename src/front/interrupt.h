// Ctrl-C. It only sets the watchdog's flag, which ends a wait here and stops a running script.
#ifndef TYPEIN_INTERRUPT_H
#define TYPEIN_INTERRUPT_H

#include <stdbool.h>

void interrupt_catch(void);

// Waits until `fd` can be read. False if a signal comes first, or has come already: Ctrl-C, or
// one that `pending` (which may be NULL) knows of.
bool interrupt_wait(int fd, int (*pending)(void));

#endif
