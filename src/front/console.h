// The standard streams. Lines come from readline on a terminal and from a plain pipe otherwise;
// events go out as prose or as JSON lines.
#ifndef TYPEIN_CONSOLE_H
#define TYPEIN_CONSOLE_H

#include "front/complete.h"
#include "front/pipe.h"
#include "front/screen.h"
#include "game/output.h"

typedef struct {
  bool json, plain;
  When color, pictures;
} ConsoleOptions;

typedef struct {
  Screen out, err;
  bool json;
  bool interactive; // a person types: saves and scores are kept, and mishaps forgiven
  bool editing;     // and readline takes the lines
  Pictures pictures;
  Pipe pipe;
  Buffer last_why;
  Buffer welcome; // until the first prompt
  size_t welcome_row;
  bool misencoded; // the pipe has been found not to be UTF-8
  unsigned paces;  // a bot's answers so far
} Console;

void console_init(Console *console, const ConsoleOptions *options);

// These return false once nobody is listening.
bool console_show(Console *console, Event event);
bool console_tell(Console *console, EventType type, const char *format, ...) PRINTF_LIKE(3);

// Sets `line`. One that is too long is cut, but stays over LIMIT_LINE_BYTES.
// `completions` has `legal` and `after`, or is NULL. False at the end of input, or on Ctrl-C.
bool console_read(Console *console, const char *prompt, const Completions *completions,
                  Buffer *line);

void console_pace(Console *console); // a pause before a bot's answer

// Flushes the output. False, with a message given, if that failed and somebody was still listening.
bool console_close(Console *console);

#endif
