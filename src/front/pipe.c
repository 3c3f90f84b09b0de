#include "front/pipe.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "core/limits.h"
#include "core/utf8.h"
#include "front/interrupt.h"
#include "script/watchdog.h"

enum { END = -1 };

// Output is flushed only before a wait, so a file of answers costs few system calls.
static int next_byte(Pipe *pipe) {
  while (pipe->at == pipe->filled) {
    if (pipe->ended || fflush(stdout) != 0 || watchdog_interrupted()) return END;
    if (!interrupt_wait(pipe->fd, NULL)) continue;
    ssize_t got = read(pipe->fd, pipe->bytes, sizeof pipe->bytes);
    pipe->ended = got == 0 || (got < 0 && errno != EINTR && errno != EAGAIN);
    pipe->at = 0;
    pipe->filled = got > 0 ? (size_t)got : 0;
  }
  return pipe->bytes[pipe->at++];
}

static int next_unit(Pipe *pipe) {
  int first = next_byte(pipe);
  if (pipe->encoding == PIPE_UNSEEN) {
    pipe->encoding = first == 0xff   ? PIPE_UTF16_LITTLE
                     : first == 0xfe ? PIPE_UTF16_BIG
                                     : PIPE_BYTES;
  }
  if (pipe->encoding == PIPE_BYTES || first == END) return first;
  int second = next_byte(pipe);
  if (second == END) return END;
  return pipe->encoding == PIPE_UTF16_LITTLE ? second << 8 | first : first << 8 | second;
}

static void add_unit(Pipe *pipe, Buffer *line, int unit) {
  if (pipe->encoding == PIPE_BYTES) {
    buffer_char(line, (char)unit);
    return;
  }
  int low = unit >> 10 == 0xd800 >> 10 ? next_unit(pipe) : END;
  if (low >= 0xdc00 && low <= 0xdfff) unit = 0x10000 + ((unit & 0x3ff) << 10 | (low & 0x3ff));
  utf8_put(line, (uint32_t)unit);
}

bool pipe_read(Pipe *pipe, Buffer *line) {
  for (;;) {
    int unit = next_unit(pipe);
    if (unit == END) return pipe->ended && line->length > 0;
    bool rest_of_crlf = unit == '\n' && pipe->after_return;
    pipe->after_return = unit == '\r';
    if (rest_of_crlf) continue;
    if (unit == '\n' || unit == '\r') return true;
    if (line->length <= LIMIT_LINE_BYTES) add_unit(pipe, line, unit);
  }
}
