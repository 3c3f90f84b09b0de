// Keeping text as text: one function for each place where it might be taken for something else.
#ifndef TYPEIN_CORE_QUOTE_H
#define TYPEIN_CORE_QUOTE_H

#include <stdbool.h>

#include "core/buffer.h"

void quote_json(Buffer *out, const char *text, size_t length); // without its styles
void quote_shell(Buffer *out, const char *text);
void quote_words(Buffer *out, const Strings *words); // each for the shell, after a space if need be
void quote_csv(Buffer *out, const char *text);       // never read as a formula

// Splits a line into words at spaces, but not inside quotes.
bool unquote_words(const char *line, Strings *words, Buffer *error);

// Whether typein would take `word` for a name, and not for a flag or a setting; and a path made so.
bool is_plain_argument(const char *word);
void quote_argument(Buffer *out, const char *path);

// A field of a save or of the scores: printable UTF-8 with no tab, newline or final space.
void quote_field(Buffer *out, const char *text, size_t length);
bool unquote_field(Buffer *out, const char *text, size_t length); // false for a bad escape

#endif
