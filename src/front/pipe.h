// Lines from a pipe or a file, with any line ending.
// A Pipe starts as {0}, which reads standard input.
#ifndef TYPEIN_PIPE_H
#define TYPEIN_PIPE_H

#include "core/buffer.h"

typedef struct {
  int fd;
  unsigned char bytes[4096];
  size_t at, filled;
  size_t lines; // so far
  bool after_return, ended;
} Pipe;

// Puts one line into an empty `line`, cut to one byte over LIMIT_LINE_BYTES. False at the end, or
// on Ctrl-C.
bool pipe_read(Pipe *pipe, Buffer *line);

#endif
