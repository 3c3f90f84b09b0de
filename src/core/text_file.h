// Text as people save it: UTF-8, with or without a byte-order mark, and with any line ending.
#ifndef TYPEIN_CORE_TEXT_FILE_H
#define TYPEIN_CORE_TEXT_FILE_H

#include "core/buffer.h"

// Drops the mark, and makes each line ending a newline. Returns the first line, from 1, that is not
// UTF-8 or has a zero byte; or else 0.
size_t text_file_tidy(Buffer *text);

// Adds what follows the file's name in a refusal of that line, and returns false.
bool text_file_refuse(Buffer *out, size_t line);

#endif
