// A game at the console: its events are shown and saved here. Who answers its questions
// is up to the loop that holds it, in play.c or replay.c.
#ifndef TYPEIN_SESSION_H
#define TYPEIN_SESSION_H

#include "cli/cli.h"
#include "cli/saver.h"
#include "player/playing.h"

typedef struct {
  Cli *cli;
  Playing playing;
  Saver saver;
  Buffer remark; // to show after the title
  Buffer prompt; // of the question that was last announced
  size_t tipped; // the last question, from 1, whose tip was shown
  bool by_bot;
  bool has_next;  // the ending leads to another level
  bool watching;  // a replay in which the player has no hand yet
  bool announced; // the title has been shown
  bool over;
  int status; // to exit with
} Session;

Session session_new(Cli *cli);
int session_free(Session *session);   // returns its status
void session_greet(Session *session); // a game that its Playing has just been given

// Deals with every event until the game asks or ends. False if the session is over.
bool session_run(Session *session);

void session_announce(Session *session); // the open question
const Value *session_look(Session *session, const char *entry);
void session_note(Session *session, const char *phrase);
void session_save(Session *session);
void session_quit(Session *session);
void session_again(Session *session, Again again); // starts another game in place of this one

#endif
