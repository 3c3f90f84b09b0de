// Takes a request apart and hands it on.
#include <stdio.h>
#include <stdlib.h>

#include "core/memory.h"
#include "core/text.h"
#include "posix/files.h"
#include "posix/letters.h"
#include "posix/package_read.h"
#include "web/host/clock.h"
#include "web/host/page.h"
#include "web/host/reply.h"

#define SHIPPED "/typein"

static const struct {
  const char *name;
  void (*run)(Request request);
  bool has_setup;
} REQUESTS[] = {
    {"start", page_start, true},
    {"resume", page_resume, false},
    {"send", page_send, false},
    {"click", page_click, false},
    {"again", page_again, false},
    {"reload", page_reload, false},
    {"resize", page_resize, false},
    {"rules", page_rules, false},
    {"seek", page_seek, false},
    {"share", page_share, false},
    {"name", page_name, false},
    {"catalog", page_catalog, false},
    {"identify", page_identify, true},
    {"declarations", page_declarations, true},
    {"form", page_form, true},
    {"vet", page_vet, true},
    {"test", page_test, true},
    {"scaffold", page_scaffold, false},
    {"decode", page_decode, false},
    {"dailies", page_dailies, false},
    {"levels", page_levels, false},
    {"scores", page_scores, false},
    {"worth-keeping", page_worth_keeping, false},
    {"adopt", page_adopt, false},
    {"leads", page_leads, false},
    {"class-add", page_class_add, false},
    {"class-rank", page_class_rank, false},
    {"add-trial", page_add_trial, true},
    {"play-trials", page_play_trials, false},
    {"report", page_report, false},
};

// Before its name, a request has the date, the time and the player's name.
enum { WORD_DAY, WORD_TIME, WORD_PLAYER, WORD_REQUEST, FIRST_WORD };

static Host host = {.no_shell = true};
static Moment moment;

static Moment now(void) {
  return moment;
}

static void tell(void *self, Event event) {
  (void)self;
  reply_event(event);
}

static Player player = {
    .places = {.shipped = SHIPPED, .data = "/mods"}, .host = &host, .now = now, .tell = tell};

static void take_value(const char *word, const char *flag, const char **value) {
  if (text_begins(word, flag)) *value = word + strlen(flag);
}

// The words are those that engine/setup.ts writes: the game, and then flags and settings.
static void read_wish(Request *request) {
  Wish *wish = &request->wish;
  wish->game = request->words[0];
  for (size_t i = 1; i < request->count; i++) {
    const char *word = request->words[i];
    if (text_begins(word, "--mod=")) strings_add(&wish->mods, word + strlen("--mod="));
    if (!text_begins(word, "--")) strings_add(&wish->words, word);
    take_value(word, "--seed=", &wish->seed);
    take_value(word, "--daily=", &wish->daily);
    take_value(word, "--bot=", &wish->bot);
    if (text_begins(word, "--effort="))
      request->effort = (int)strtol(strchr(word, '=') + 1, NULL, 10);
    request->from_link |= strcmp(word, "--link") == 0;
    wish->classic |= strcmp(word, "--classic") == 0;
    request->views |= strcmp(word, "--json") == 0;
  }
}

static void dispatch(const Strings *words) {
  Request request = {&player, words->items + FIRST_WORD, .count = words->count - FIRST_WORD};
  if (!host.read_library) {
    host.fold = letters_fold;
    clock_attach(&host);
    setenv("XDG_STATE_HOME", "/state", true);
    package_open_host(&host, SHIPPED "/scripts/lib");
  }
  snprintf(moment.day, sizeof moment.day, "%s", words->items[WORD_DAY]);
  snprintf(moment.time, sizeof moment.time, "%s", words->items[WORD_TIME]);
  player.name = words->items[WORD_PLAYER];
  for (size_t i = 0; i < COUNT_OF(REQUESTS); i++) {
    if (strcmp(REQUESTS[i].name, words->items[WORD_REQUEST]) != 0) continue;
    if (REQUESTS[i].has_setup) read_wish(&request);
    REQUESTS[i].run(request);
  }
  strings_free(&request.wish.mods);
  strings_free(&request.wish.words);
}

void serve(void) {
  Buffer text = {0};
  Strings words = {0};
  file_read("/request", LIMIT_SAVE_BYTES, &text);
  for (size_t at = 0; at < text.length; at += strlen(text.data + at) + 1)
    strings_add(&words, text.data + at);
  if (words.count >= FIRST_WORD) dispatch(&words);
  strings_free(&words);
  buffer_free(&text);

  text = reply_take();
  FILE *reply = fopen("/reply", "wb");
  if (!reply || fwrite(buffer_text(&text), 1, text.length, reply) < text.length || fclose(reply))
    memory_fail();
  buffer_free(&text);
}
