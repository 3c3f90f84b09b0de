// Text files as people save them, brought to one form: UTF-8 with plain newlines.
#ifndef TYPEIN_SCRIPT_SOURCE_H
#define TYPEIN_SCRIPT_SOURCE_H

#include <stdbool.h>

#include "core/buffer.h"

// Adds all that `fd` has to `out`. False with errno set, to EFBIG if there is more than `limit`.
bool source_read(int fd, size_t limit, Buffer *out);
bool source_read_path(const char *path, size_t limit, Buffer *out);

// Rewrites `text` from UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark, with any
// line ending. Zero bytes stay, for the caller to refuse.
void source_decode(Buffer *text);

// Why decoded `text` can't be a script, or NULL.
const char *source_refusal(const Buffer *text);

// Line `number` of `text`, counted from 1, or NULL.
const char *source_line(const char *text, int number, size_t *length);

#endif
