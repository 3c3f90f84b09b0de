// The player's language: the host's sentences, the words for choices and commands, and how what is
// typed is compared with those.
#ifndef TYPEIN_CORE_LANGUAGE_H
#define TYPEIN_CORE_LANGUAGE_H

#include "core/value.h"

typedef struct {
  const Value *phrases;            // scripts/lib/text/host.lua, as the mods left it
  const Value *words;              // by the inner name, in the order of its bytes
  uint32_t (*fold)(uint32_t code); // gives both cases of a letter one code; NULL for ASCII alone
} Language;

// PHRASE(out, language, "took_back", "answers", text) adds that sentence, with its placeholders
// filled from the pairs that follow.
#define PHRASE(out, language, ...) language_put(out, language, (const char *[]){__VA_ARGS__, NULL})
void language_put(Buffer *out, const Language *language, const char *const *name_and_pairs);

// With the language's thousands marks. As an argument, numeral(...).text lasts for the call.
typedef struct {
  char text[64];
} Numeral;
Numeral numeral(const Language *language, int64_t number);

const char *language_word(const Language *language, const char *name);  // or NULL
const char *language_shown(const Language *language, const char *name); // or else `name`

// Each is tried only if the one before has found nothing.
typedef enum { ASCII_CASE, ANY_CASE, ANY_ACCENTS, LENIENCIES } Leniency;
typedef enum { UNLIKE, BEGUN, ALIKE } Likeness;

Likeness language_compare(const Language *language, Leniency leniency, const char *name,
                          const char *typed);

// Adds `text` in the one form that all have which are ALIKE to it, from ANY_CASE on.
void language_fold(Buffer *out, const Language *language, Leniency leniency, const char *text);

// The ASCII that an East Asian input method's letter, digit or mark stands for, or else `code`.
uint32_t language_plain(uint32_t code);

#endif
