#include "web/host/dialog.h"

#include <string.h>

#include "game/explain.h"
#include "game/match.h"
#include "player/again.h"
#include "web/host/reply.h"

static Reading read_typed(Line *line, const char *typed, const Question *question, Answer *answer) {
  line_set(line, typed, strlen(typed));
  return line_read(line, question, answer);
}

static void tell(Game *game, EventType type, Buffer *text) {
  game_filter(game, text);
  reply_event((Event){type, text->data, .name = type == EVENT_INFO ? "help" : NULL});
}

void dialog_again(Game *game, bool has_next, const char *typed) {
  static const char *const HOW[] = {
      [AGAIN_NEW] = "new", [AGAIN_SAME] = "same", [AGAIN_NEXT] = "next"};
  Question question = again_question(game_language(game), has_next);
  Line line = {0};
  Buffer help = {0};
  Answer answer;
  Again again;
  Reading reading = read_typed(&line, typed, &question, &answer);
  if (reading == LINE_ANSWER) {
    reply_command(again_is_wanted(&answer, &again) ? HOW[again] : "menu");
  } else if (reading == LINE_REFUSED) {
    tell(game, EVENT_REFUSED, &line.refusal);
  } else if (reading == LINE_COMMAND &&
             (line.command == COMMAND_HELP || line.command == COMMAND_EXPLAIN)) {
    explain_question(&help, &question);
    explain_commands(&help, &question, line.command == COMMAND_HELP);
    tell(game, EVENT_INFO, &help);
  } else if (reading == LINE_COMMAND) {
    game_command(game, line.command, line.argument);
  }
  buffer_free(&help);
  line_free(&line);
  again_free(&question);
}

bool dialog_is_guarded(const Game *game, const char *typed) {
  const Question *question = game_question(game);
  Atom value;
  if (!question->exact.count || match(question, (Atom){.text = typed}, &value) != MATCH)
    return false;
  for (size_t i = 0; i < question->exact.count; i++) {
    Atom exact = atoms_at(question->exact, i);
    if (atom_compare_any_case(&exact, &value) == 0) return true;
  }
  return false;
}

void dialog_confirm(Game *game, const char *answer) {
  const Language *language = game_language(game);
  Buffer object = reply_begin("confirm"), prompt = {0};
  PHRASE(&prompt, language, "ask_sure", "answer", answer);
  game_filter(game, &prompt);
  json_text(&object, "yes", language_shown(language, "yes"));
  json_text(&object, "no", language_shown(language, "no"));
  reply_styled(&object, prompt.data);
  buffer_free(&prompt);
}

// A number is meant for the game. Undo takes back what was to be confirmed, and no more.
Confirmation dialog_read_confirmation(const Game *game, const char *typed) {
  if (*typed >= '0' && *typed <= '9') return PASSED_BY;
  Question question = {.language = game_language(game), .kind = QUESTION_YESNO};
  Line line = {0};
  Answer answer;
  Reading reading = read_typed(&line, typed, &question, &answer);
  bool other = reading == LINE_REFUSED || (reading == LINE_COMMAND && line.command != COMMAND_UNDO);
  bool agreed = reading == LINE_ANSWER && strcmp(answer.items[0].text, "yes") == 0;
  line_free(&line);
  return other ? PASSED_BY : agreed ? CONFIRMED : DECLINED;
}
