// Text as people save and pipe it, brought to UTF-8.
#ifndef TYPEIN_POSIX_DECODE_H
#define TYPEIN_POSIX_DECODE_H

#include "core/buffer.h"

// Rewrites `text` from `encoding`, which is "UTF-16LE" or "UTF-16BE". With NULL it is UTF-8, but
// for lines that are not, which are Windows-1252. Zero bytes stay, for the caller to refuse.
void decode(Buffer *text, const char *encoding);

const char *decode_utf16_name(const Buffer *file); // from its first two bytes; or NULL

// Both of those, and then no byte-order mark and plain newlines.
void decode_file(Buffer *text);

#endif
