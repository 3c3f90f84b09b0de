#include "front/pipe.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "core/limits.h"
#include "posix/signals.h"

enum { END = -1 };

// Output is flushed only before a wait, so a file of answers costs few system calls.
static int next_byte(Pipe *pipe) {
  while (pipe->at == pipe->filled) {
    if (pipe->ended || fflush(stdout) != 0 || signals_interrupted()) return END;
    if (!signals_wait(pipe->fd, NULL)) continue;
    ssize_t got = read(pipe->fd, pipe->bytes, sizeof pipe->bytes);
    pipe->ended = got == 0 || (got < 0 && errno != EINTR && errno != EAGAIN);
    pipe->at = 0;
    pipe->filled = got > 0 ? (size_t)got : 0;
  }
  return pipe->bytes[pipe->at++];
}

bool pipe_read(Pipe *pipe, Buffer *line) {
  for (;;) {
    int byte = next_byte(pipe);
    if (byte == END && !(pipe->ended && line->length > 0)) return false;
    bool ends = byte == END || byte == '\r' || (byte == '\n' && !pipe->after_return);
    pipe->after_return = byte == '\r';
    if (ends) break;
    if (byte != '\n' && line->length <= LIMIT_LINE_BYTES) buffer_char(line, (char)byte);
  }
  pipe->lines++;
  return true;
}
