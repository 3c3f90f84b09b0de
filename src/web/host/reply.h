// The events that answer a request. Each is a JSON object and then a text, which goes beside the
// JSON so that it keeps its style markers.
#ifndef TYPEIN_WEB_REPLY_H
#define TYPEIN_WEB_REPLY_H

#include "front/json.h"
#include "game/score.h"

Buffer reply_begin(const char *type);                // an open object, for json_text and its kin
void reply_end(Buffer *object, const char *text);    // closes and frees it; `text` may be NULL
void reply_styled(Buffer *object, const char *text); // the same, for words that a script wrote
void reply_event(Event event);                       // as --json has it
void reply_command(const char *name);                // one that only the page can do
void reply_flag(Buffer *object, const char *key, bool flag);
void reply_id(Buffer *object, const char *key, uint64_t id); // of a playing, as its save has it
void reply_strings(Buffer *object, const char *key, const Strings *strings);
void reply_score(Buffer *object, const Score *score);   // as protocol.ts has a Score
void reply_variety(Buffer *object, const Score *score); // and a Variety

Buffer reply_take(void); // all so far, with a zero byte after each part; the caller frees it

#endif
