#include "web/host/reply.h"

#include <inttypes.h>

#include "core/quote.h"
#include "core/text.h"
#include "player/sheet.h"
#include "web/host/clock.h"

enum { KEPT_LINES = 2000 }; // a turn may say millions, and the page shows only the last

static Buffer waiting;
static size_t line_count;

static bool is_line(const char *object) {
  return text_begins(object, "{\"type\":\"say\"") || text_begins(object, "{\"type\":\"print\"");
}

static void drop_early_lines(void) {
  Buffer kept = {0};
  for (size_t at = 0, size; at < waiting.length; at += size) {
    const char *object = waiting.data + at;
    size = strlen(object) + 1;
    size += strlen(object + size) + 1;
    bool early = line_count > KEPT_LINES && is_line(object);
    line_count -= early;
    if (!early) buffer_add(&kept, object, size);
  }
  buffer_free(&waiting);
  waiting = kept;
  clock_show_life();
}

static void add(Buffer *object, const char *text) {
  buffer_add(&waiting, object->data, object->length + 1);
  buffer_add(&waiting, text ? text : "", (text ? strlen(text) : 0) + 1);
  if (is_line(object->data) && ++line_count > 10 * KEPT_LINES) drop_early_lines();
  buffer_free(object);
}

Buffer reply_begin(const char *type) {
  Buffer object = {0};
  buffer_char(&object, '{');
  json_text(&object, "type", type);
  return object;
}

void reply_end(Buffer *object, const char *text) {
  buffer_char(object, '}');
  add(object, text);
}

void reply_styled(Buffer *object, const char *text) {
  Buffer clean = {0};
  if (text) text_clean(&clean, text, strlen(text), true);
  reply_end(object, clean.data);
  buffer_free(&clean);
}

void reply_event(Event event) {
  Buffer object = {0}, styled = {0};
  if (event.text) text_clean(&styled, event.text, strlen(event.text), true);
  if (event.type == EVENT_PRINT) {
    object = reply_begin("print");
    reply_end(&object, styled.data);
  } else {
    json_event(&object, &event);
    if (object.data) add(&object, styled.data);
  }
  buffer_free(&styled);
}

void reply_command(const char *name) {
  Buffer object = reply_begin("command");
  reply_end(&object, name);
}

void reply_flag(Buffer *object, const char *key, bool flag) {
  json_value(object, key, &(Value){VALUE_BOOLEAN, .boolean = flag});
}

void reply_id(Buffer *object, const char *key, uint64_t id) {
  json_key(object, key);
  buffer_printf(object, "\"%" PRIu64 "\"", id);
}

void reply_strings(Buffer *object, const char *key, const Strings *strings) {
  json_key(object, key);
  buffer_char(object, '[');
  for (size_t i = 0; i < strings->count; i++) {
    if (i > 0) buffer_char(object, ',');
    quote_json(object, strings->items[i], strlen(strings->items[i]));
  }
  buffer_char(object, ']');
}

void reply_variety(Buffer *object, const Score *score) {
  Strings mods = {0}, set = {0};
  reply_flag(object, "isDaily", score_split_setup(score, &mods, &set));
  reply_strings(object, "mods", &mods);
  reply_strings(object, "set", &set);
  strings_free(&mods);
  strings_free(&set);
}

void reply_score(Buffer *object, const Score *score) {
  Buffer points = {0}, marks = {0};
  score_put_points(&points, score);
  sheet_put_marks(&marks, score);
  json_text(object, "outcome", score->field[SCORE_OUTCOME]);
  json_text(object, "verdict", score->field[SCORE_VERDICT]);
  json_text(object, "points", points.data);
  json_text(object, "marks", buffer_text(&marks));
  json_text(object, "date", score->field[SCORE_DATE]);
  buffer_free(&points);
  buffer_free(&marks);
}

Buffer reply_take(void) {
  if (line_count > KEPT_LINES) drop_early_lines();
  line_count = 0;
  Buffer all = waiting;
  waiting = (Buffer){0};
  return all;
}
