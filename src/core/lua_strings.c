#include "core/lua_strings.h"

#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyz"

// Of "[==[", that is 4; and 0 if no long bracket opens there.
static size_t long_bracket(const char *at) {
  size_t level = *at == '[' ? strspn(at + 1, "=") : 0;
  return *at == '[' && at[level + 1] == '[' ? level + 2 : 0;
}

// These return what follows the string or the comment that starts at `at`.
static const char *after_long(const char *at) {
  size_t length = long_bracket(at);
  for (at += length; *(at += strcspn(at, "]")); at++) {
    if (strspn(at + 1, "=") == length - 2 && at[length - 1] == ']') return at + length;
  }
  return at;
}

static const char *after_quoted(const char *at) {
  char quote = *at++;
  while (*at && *at != quote && *at != '\n') at += *at == '\\' && at[1] ? 2 : 1;
  return at + (*at == quote);
}

static const char *after_comment(const char *at) {
  return long_bracket(at + 2) ? after_long(at + 2) : at + strcspn(at, "\n");
}

typedef struct {
  void (*take)(void *self, LuaString string);
  void *self;
} Taker;

// Reads a line of code, and returns the next. A `taker` is given the line's strings.
static const char *read_line(const char *at, bool *required, const Taker *taker) {
  while (*(at += strcspn(at, "\n\"'[-r")) && *at != '\n') {
    size_t opening = *at == '"' || *at == '\'' ? 1 : long_bracket(at);
    if (opening > 0) {
      const char *text = at + opening;
      at = opening == 1 ? after_quoted(at) : after_long(at);
      if (taker && (size_t)(at - text) > opening)
        taker->take(taker->self, (LuaString){text, (size_t)(at - text) - opening, *required});
    } else if (at[0] == '-' && at[1] == '-') {
      at = after_comment(at);
    } else {
      *required |= *at == 'r' && at[1] == 'e' && strncmp(at, "require", strlen("require")) == 0 &&
                   strspn(at, LETTERS) == strlen("require");
      at++;
    }
  }
  return at + (*at == '\n');
}

// Strings after this need no look. Of the word's letters, q is the rarest.
static const char *last_require(const char *source) {
  const char *last = source;
  for (const char *at = source; (at = strchr(at, 'q')); at++) {
    if (strncmp(at, "quire", strlen("quire")) == 0) last = at;
  }
  return last;
}

void lua_strings_each(const char *source, bool only_required,
                      void (*take)(void *self, LuaString string), void *self) {
  const char *end = only_required ? last_require(source) : source + strlen(source);
  while (source < end) {
    bool required = false;
    const char *next = read_line(source, &required, NULL);
    if (required || !only_required) read_line(source, &required, &(Taker){take, self});
    source = next;
  }
}
