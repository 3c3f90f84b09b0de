// The browser's front: plain C, which calls no JavaScript. The page leaves the
// scripts in a file system in memory, so games, mods and libraries are found by src/player/ as on a
// terminal. It then writes a request to a file, calls `serve`, and reads the events from another.
// engine/protocol.ts lists the requests and the events.
#ifndef TYPEIN_WEB_PAGE_H
#define TYPEIN_WEB_PAGE_H

#include "player/gather.h"

// A request's words, after its name. Where they name a set-up, `wish` has them parsed.
typedef struct {
  Player *player;
  char *const *words;
  size_t count;
  Wish wish;
  int effort; // as in VmOptions
  bool from_link;
  bool views; // each question is to come with the view, as a program gets it from --json
} Request;

void serve(void);

// play.c: the one game in progress.
void page_start(Request request);
void page_resume(Request request);
void page_send(Request request);
void page_click(Request request);
void page_again(Request request);
void page_reload(Request request);
void page_resize(Request request);
void page_rules(Request request);
void page_seek(Request request);
void page_share(Request request);
void page_name(Request request);

// describe.c
void page_catalog(Request request);
void page_identify(Request request);
void page_declarations(Request request);
void page_form(Request request);
void page_vet(Request request);
void page_test(Request request);
void page_scaffold(Request request);
void page_decode(Request request);

// standing.c
void page_dailies(Request request);
void page_levels(Request request);
void page_scores(Request request);
void page_worth_keeping(Request request);
void page_adopt(Request request);
void page_leads(Request request);

// class.c
void page_class_add(Request request);
void page_class_rank(Request request);

// simulate.c
void page_add_trial(Request request);
void page_play_trials(Request request);
void page_report(Request request);

#endif
