// One pass through a game's `play`. It listens to the script, gives it the answers that are known
// already, from the journal or a bot, and writes new ones into the journal.
// A Playback starts as {0} but for its first five fields.
#ifndef TYPEIN_GAME_PLAYBACK_H
#define TYPEIN_GAME_PLAYBACK_H

#include "game/line.h"
#include "game/output.h"
#include "game/think/think.h"

// What is shown of the answers that are given again.
typedef enum {
  REPLAY_SILENT,    // nothing, until the last of them has been given
  REPLAY_LAST_TURN, // what followed the last typed line
  REPLAY_REFIT,     // the same, and any answer that fits is taken, with a new check value
  REPLAY_STANDING,  // where things stand, and not what happened: from the last picture on
} Replay;

typedef struct {
  Journal *journal;
  Output *output;
  Line *line;
  bool by_bot, unheard;

  Replay how;
  size_t known;      // answers to give without waiting
  size_t heard_from; // answers after which the script is heard
  size_t recap_at;   // where in the output that starts
  enum { PICTURED_NEVER, PICTURED_EARLIER, PICTURED_IN_RECAP } pictured;

  const Question *question; // the latest
  size_t answered;
  bool departed;
  uint64_t said; // a hash of the text since the last answer
  Strings setup_answers;
  Buffer unused; // what game:flush dropped of the typed line
  Buffer words, refusal;

  // For `think`.
  Thinker *thinker;
  Buffer given; // the answers so far
  bool keeps_given;
} Playback;

Listener playback_listener(Playback *playback);
void playback_free(Playback *playback);
Position playback_position(const Playback *playback); // at the open question

// Runs `play` from its beginning, past so many known answers.
VmStatus playback_run(Playback *playback, size_t known, Replay how);

// Runs it again, traced and unheard, up to where it failed.
VmStatus playback_trace(Playback *playback);

// Either of these settles the open question, and playback_resume then runs on. playback_next takes
// the journal's next answer, or else the bot's; it is false if the Vm fails or the game departs.
void playback_record(Playback *playback, const Answer *answer, bool starts_line);
bool playback_next(Playback *playback, Answer *answer, const char **why);
VmStatus playback_resume(Playback *playback, const Answer *answer);

#endif
