#include "engine/dialogue.h"

#include <string.h>

#include "core/memory.h"
#include "core/text.h"
#include "engine/answer.h"
#include "engine/explain.h"
#include "script/watchdog.h"

const char *const COMMAND_NAMES[] = {"help", "rules",  "look",     "hint", "undo",
                                     "save", "reload", "settings", "quit"};
const size_t COMMAND_COUNT = COUNT_OF(COMMAND_NAMES);

static bool is_games(const Run *run, const Question *question) {
  return run->script && question->owner;
}

bool dialogue_announce(Run *run, const Question *question) {
  const Value *details = NULL;
  buffer_set(&run->text, "");
  if (run->front->structured) {
    buffer_put(&run->text, question->prompt);
  } else {
    explain_prompt(&run->text, question);
  }
  if (!run_filter(run, &run->text)) return false;
  if (run->front->structured && !run_peek(run, "question", NO_ARGUMENT, &details)) return false;
  return run_emit(
      run, (Event){EVENT_ASK, .text = run->text.data, .question = question, .value = details});
}

// For the host's own questions, whose choices are a few words.
static Value own_completions(const Question *question, Value items[], size_t most) {
  size_t count = 0;
  for (size_t i = 0; i < question->choices.count && count < most; i++) {
    const char *word = question->choices.items[i].text;
    if (word) items[count++] = TEXT_ARGUMENT(word);
  }
  return (Value){VALUE_ARRAY, (uint32_t)count, .items = items};
}

static bool refuse(Run *run) {
  line_drop(&run->line);
  return run_filter(run, &run->reason) &&
         run_emit(run, (Event){EVENT_REFUSED, .text = run->reason.data});
}

static bool read_line(Run *run, const Question *question) {
  const Front *front = run->front;
  for (;;) {
    Value words[32], pair[] = {TEXT_ARGUMENT("legal"), NO_ARGUMENT};
    const Value own = {VALUE_MAP, 1, .items = pair}, *completions = &own;
    if (!dialogue_announce(run, question)) return false;
    if (!is_games(run, question)) {
      pair[1] = own_completions(question, words, COUNT_OF(words));
    } else if (front->completes && !run_peek(run, "completions", NO_ARGUMENT, &completions)) {
      return false;
    }
    buffer_set(&run->reason, "");
    if (front->read(front->self, run->text.data, completions, &run->reason) == READ_END) {
      return run_stop(run, RUN_QUIT);
    }
    watchdog_reset(); // each line's `check` gets its own time
    line_set(&run->line, run->reason.data, run->reason.length);
    if (run->reason.length <= LIMIT_LINE_BYTES) return true;
    buffer_set(&run->reason, "That line is over the limit of 4,096 bytes. None of it was used.");
    if (!refuse(run)) return false;
  }
}

static const char *find_command(const char *word, size_t length, bool slashed) {
  const char *found = NULL;
  if (length == 1 && *word == '?') return "?";
  for (size_t i = 0; length > 0 && i < COMMAND_COUNT; i++) {
    const char *name = COMMAND_NAMES[i];
    size_t same = 0;
    while (same < length && text_lower(word[same]) == name[same]) same++;
    if (same < length || (!slashed && name[same])) continue;
    if (found) return NULL;
    found = name;
  }
  return found;
}

static bool plain_command(Run *run, const Question *question, const char *name,
                          const char *argument) {
  (void)argument;
  if (strcmp(name, "quit") == 0) return run_stop(run, RUN_QUIT);
  buffer_set(&run->reason, "");
  explain_question(&run->reason, question);
  return run_emit(run, (Event){EVENT_INFO, .name = "help", .text = run->reason.data});
}

static bool refuse_command(Run *run, const char *word, size_t length) {
  Strings names = {0};
  for (size_t i = 0; i < COMMAND_COUNT; i++)
    strings_adopt(&names, string_printf("/%s", COMMAND_NAMES[i]));
  buffer_cut(&run->text, 0);
  buffer_add(&run->text, word, length);
  buffer_cut(&run->reason, 0);
  buffer_printf(&run->reason, "There is no command %s.", run->text.data);
  text_suggest(&run->reason, run->text.data, &names);
  buffer_put(&run->reason, " /help lists them.");
  strings_free(&names);
  return refuse(run);
}

typedef enum { TRY_ACCEPTED, TRY_AGAIN, TRY_LEAVE } Try;

static Try try_words(Run *run, const Question *question, Answer *answer, CommandRunner *command) {
  const char *word = line_rest(&run->line);
  bool first = run->line.taken == 0, slashed = *word == '/';
  size_t length = strcspn(word, " ");
  Atoms given = line_take(&run->line, question);
  const char *name = slashed || (first && !answer_matches(question, given))
                         ? find_command(word + slashed, length - slashed, slashed)
                         : NULL;
  bool stay;
  if (name) {
    line_drop(&run->line);
    stay = (command ? command : plain_command)(run, question, name,
                                               word + length + strspn(word + length, " "));
  } else if (slashed) {
    stay = refuse_command(run, word, length);
  } else if (answer_check(question, given, answer, &run->reason)) {
    run->starts_line = first;
    return TRY_ACCEPTED;
  } else {
    stay = refuse(run);
  }
  return stay ? TRY_AGAIN : TRY_LEAVE;
}

bool dialogue_answer(Run *run, const Question *question, Answer *answer, CommandRunner *command) {
  Line *line = &run->line;
  if (line_is_spent(line) && line->taken > 1 && question->at_line_end.count > 0) {
    line_drop(line);
    run->starts_line = false;
    if (answer_check(question, question->at_line_end, answer, &run->reason)) return true;
  }
  for (;;) {
    if (line_is_spent(line) && !read_line(run, question)) return false;
    if (!line_is_spent(line)) {
      Try result = try_words(run, question, answer, command);
      if (result != TRY_AGAIN) return result == TRY_ACCEPTED;
    } else if (question->fallback.count > 0) {
      run->starts_line = true;
      if (answer_check(question, question->fallback, answer, &run->reason)) return true;
      if (!refuse(run)) return false;
    }
  }
}

bool dialogue_ask(const Front *front, const Question *question, Answer *answer, Buffer *rest) {
  Run run = {.front = front};
  bool answered = dialogue_answer(&run, question, answer, NULL);
  if (rest) buffer_put(rest, line_rest(&run.line));
  run_free(&run);
  return answered;
}

bool dialogue_confirm(const Front *front, const char *prompt) {
  Question question = {.id = "confirm", .prompt = prompt, .kind = QUESTION_YESNO};
  Answer answer;
  return front->interactive && !front->structured &&
         dialogue_ask(front, &question, &answer, NULL) && answer.items[0].text[0] == 'y';
}
