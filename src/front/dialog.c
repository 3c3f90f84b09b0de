#include "front/dialog.h"

#include "core/memory.h"
#include "game/explain.h"

enum { MOST_COMPLETED = 32 };

static bool read_line(Console *console, Game *game, const Question *question, Line *line) {
  Value words[MOST_COMPLETED], pair[] = {TEXT_VALUE("legal"), {VALUE_ARRAY, .items = words}};
  for (size_t i = 0; i < question_name_count(question) && i < COUNT_OF(words); i++) {
    const char *name = question_name(question, i).text;
    if (name) words[pair[1].count++] = TEXT_VALUE(name);
  }
  Completions completions = {question->language, &(Value){VALUE_MAP, 1, .items = pair}};
  Buffer prompt = {0}, typed = {0};
  explain_prompt(&prompt, question);
  if (game) game_filter(game, &prompt);
  bool read = console_read(console, prompt.data, &completions, &typed);
  if (read) line_set(line, typed.data, typed.length);
  buffer_free(&prompt);
  buffer_free(&typed);
  return read;
}

static void reply(Console *console, Game *game, EventType type, Buffer *text) {
  if (game) game_filter(game, text);
  console_show(console, (Event){type, .text = text->data});
}

Reading dialog_ask(Console *console, Game *game, const Question *question, Line *line,
                   Answer *answer) {
  while (read_line(console, game, question, line)) {
    Reading reading = line_read(line, question, answer);
    if (reading == LINE_ANSWER) return reading;
    if (reading == LINE_REFUSED) reply(console, game, EVENT_REFUSED, &line->refusal);
    if (reading != LINE_COMMAND) continue;
    if (line->command == COMMAND_QUIT) break;
    if (game && line->command != COMMAND_HELP && line->command != COMMAND_EXPLAIN) return reading;
    Buffer help = {0};
    explain_question(&help, question);
    if (game) explain_commands(&help, question, line->command == COMMAND_HELP);
    reply(console, game, EVENT_INFO, &help);
    buffer_free(&help);
  }
  return LINE_SPENT;
}

bool dialog_confirm(Console *console, const Language *language, const char *prompt) {
  Question question = {
      .id = "confirm", .prompt = prompt, .language = language, .kind = QUESTION_YESNO};
  Line line = {0};
  Answer answer;
  bool agreed = console->interactive && !console->json &&
                dialog_ask(console, NULL, &question, &line, &answer) == LINE_ANSWER &&
                answer.items[0].text[0] == 'y';
  line_free(&line);
  return agreed;
}
