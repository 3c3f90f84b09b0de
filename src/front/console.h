// The standard streams as a Front. Lines come from readline on a terminal and from a plain pipe
// otherwise; events go out as prose or as JSON lines. It must not move once it is set up.
#ifndef TYPEIN_CONSOLE_H
#define TYPEIN_CONSOLE_H

#include "engine/front.h"
#include "front/pipe.h"
#include "front/screen.h"

typedef struct {
  bool json, plain;
  When color, pictures;
} ConsoleOptions;

typedef struct {
  Front front;
  Screen out, err;
  Pipe pipe;
  Buffer last_why;
  unsigned paces; // a bot's answers so far
} Console;

void console_init(Console *console, const ConsoleOptions *options);

// Flushes the output. False, with a message given, if that failed and somebody was still listening.
bool console_close(Console *console);

#endif
