#include "front/prose.h"

#include <stdlib.h>

#include "core/text.h"
#include "engine/answer.h"

static void put_start(Screen *screen, const Event *event) {
  const Setup *setup = &event->journal->setup;
  Buffer mods = {0};
  for (size_t i = 0; i < setup->mod_count; i++) {
    char *name = package_name(&setup->mods[i]);
    buffer_printf(&mods, "%s%s", i ? ", " : ", with ", name);
    free(name);
  }
  screen_printf(screen,
                STYLE_STRONG "%s" STYLE_END "%s\n" STYLE_FAINT
                             "Type /rules to learn the game, or /help for the rest." STYLE_END "\n",
                value_text(value_get(event->value, "title")), buffer_text(&mods));
  buffer_free(&mods);
}

// "Move or shoot? move", or "Hint: move", and then why.
static void put_answer(Screen *screen, const char *lead, const Answer *answer, const char *why) {
  Buffer text = {0};
  answer_put(&text, answer);
  screen_printf(screen, "%s " STYLE_STRONG "%s" STYLE_END, lead, buffer_text(&text));
  if (why && *why) screen_printf(screen, "  %s", why);
  buffer_free(&text);
}

void prose_event(Screen *screen, const Event *event) {
  switch (event->type) {
  case EVENT_START:
    put_start(screen, event);
    break;
  case EVENT_PICTURE:
    screen_put(screen, event->text, LAYOUT_VERBATIM);
    break;
  case EVENT_SAY:
  case EVENT_NOTE:
  case EVENT_INFO:
    screen_put(screen, event->text, event->picture ? LAYOUT_VERBATIM : LAYOUT_PROSE);
    break;
  case EVENT_REFUSED:
    screen_printf(screen, STYLE_WARNING "%s", event->text);
    break;
  case EVENT_ANSWER:
    if (event->text) put_answer(screen, event->text, event->answer, event->why);
    break;
  case EVENT_HINT: {
    const char *picture = value_text(value_get(event->value, "picture"));
    if (picture) screen_put(screen, picture, LAYOUT_VERBATIM);
    put_answer(screen, "Hint:", event->answer, value_text(value_get(event->value, "why")));
    break;
  }
  case EVENT_END:
    if (event->text) screen_put(screen, event->text, LAYOUT_VERBATIM);
    break;
  default: // a prompt is shown when its line is read, and the rest belong on standard error
    break;
  }
}
