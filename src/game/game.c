#include "game/game.h"

#include <stdlib.h>

#include "core/memory.h"
#include "core/text.h"
#include "game/commands.h"
#include "game/daily.h"
#include "game/hint.h"

// What game_next does once the waiting events are gone.
typedef enum { STEP_NONE, STEP_READ, STEP_THINK, STEP_RESUME } Step;

struct Game {
  Journal journal;
  const Host *host;
  Vm *vm;
  Output output;
  Playback playback;
  Line line;
  GameState state;
  Step step;
  Answer answer;
  Hint hint;
};

static void add_event(Game *game, EventType type) {
  output_add(&game->output, (Event){.type = type});
}

static bool looks_classic(const Setup *setup) {
  const Package *game = &setup->game;
  bool talks = package_mentions(game, "io.") || package_mentions(game, "print");
  return !setup->classic && talks && !package_mentions(game, "outcome") &&
         !package_mentions(game, "game = \"");
}

static void fail(Game *game, VmStatus status) {
  output_fail(&game->output, status, vm_message(game->vm));
  game->state = status == VM_STOPPED ? GAME_STOPPED : GAME_FAILED;
  game->step = STEP_NONE;
  if (status == VM_STOPPED) return;
  if (vm_message_is_vague(game->vm) && playback_trace(&game->playback) == status)
    output_fail(&game->output, status, vm_message(game->vm));
  if (game_about(game)->type == VALUE_NIL && looks_classic(&game->journal.setup)) {
    buffer_put(&game->output.error, "\nIs it an ordinary Lua program, with print and io.read?");
    if (!game->host->no_shell) buffer_put(&game->output.error, " Then add --classic.");
  }
  output_add(&game->output, (Event){EVENT_ERROR, game_error(game), .status = status});
}

static void depart(Game *game) {
  char *message = string_printf("the game went differently when its answers were given again, at "
                                "answer %zu. Its scripts are not repeatable%s.",
                                game->playback.answered + 1,
                                game->host->no_shell ? "" : ": `typein check` may say why");
  output_fail(&game->output, VM_ERROR, message);
  output_add(&game->output, (Event){EVENT_ERROR, message, .status = VM_ERROR});
  free(message);
  game->state = GAME_DEPARTED;
  game->step = STEP_NONE;
}

// Takes stock when the script has run as far as it can.
static void arrive(Game *game, VmStatus status) {
  bool caught_up = game->playback.answered >= game->journal.count;
  if (status >= VM_STOPPED) {
    fail(game, status);
  } else if (game->playback.departed || (status == VM_OK && !caught_up)) {
    depart(game);
  } else {
    bool ended = status == VM_OK;
    game->state = ended ? GAME_ENDED : GAME_ASKING;
    game->step = ended ? STEP_NONE : STEP_READ;
    if (caught_up) game->journal.finished = ended;
    // An answer is saved here and no sooner, so one whose turn fails never reaches the file.
    add_event(game, ended ? EVENT_END : EVENT_RECORD);
  }
}

Game *game_new(Journal *journal, Host *host, GameOptions options) {
  Game *game = memory_zeroed(1, sizeof *game);
  game->journal = *journal;
  *journal = (Journal){0};
  journal = &game->journal;
  options.vm.daily = journal->daily;
  game->line.for_program = journal->setup.classic;
  game->output = (Output){.pictures = options.pictures, .width = options.width};
  game->playback = (Playback){journal, &game->output, &game->line,
                              .by_bot = options.vm.bot || journal->setup.bot.count > 0,
                              .unheard = options.vm.unheard};
  game->host = host;
  game->vm = game->output.vm =
      vm_new(&journal->setup, host, options.vm, playback_listener(&game->playback));
  if (vm_failure(game->vm)) fail(game, vm_failure(game->vm));
  const char *name = value_text(value_get(game_about(game), "name"));
  if (!name) return game;
  free(journal->game);
  journal->game = memory_string(name);
  if (journal->daily) journal->seed = daily_seed(name, journal->daily);
  journal->config = memory_string(value_text(value_get(game_about(game), "config")));
  return game;
}

void game_free(Game *game) {
  if (!game) return;
  vm_free(game->vm);
  journal_free(&game->journal);
  output_free(&game->output);
  playback_free(&game->playback);
  line_free(&game->line);
  hint_free(&game->hint);
  free(game);
}

static void start(Game *game, size_t answers, Replay how) {
  if (game_about(game)->type == VALUE_NIL) return; // it never loaded
  if (game->state != GAME_LOADED) output_clear(&game->output);
  line_drop(&game->line);
  add_event(game, EVENT_START);
  arrive(game, playback_run(&game->playback, answers, how));
}

void game_start(Game *game, size_t answers) {
  start(game, answers, REPLAY_LAST_TURN);
}

void game_refit(Game *game) {
  start(game, game->journal.count, REPLAY_REFIT);
  if (game->state != GAME_DEPARTED) return;
  journal_cut(&game->journal, game->playback.answered);
  game_start(game, game->journal.count);
}

GameState game_play_out(Game *game) {
  start(game, SIZE_MAX, REPLAY_SILENT);
  return game->state;
}

static void undo(Game *game) {
  Journal *journal = &game->journal;
  if (journal->count == 0) {
    OUTPUT_PHRASE(&game->output, EVENT_INFO, "undo", "no_undo");
    return;
  }
  size_t kept = journal_turn_start(journal, journal->count - 1);
  Buffer answers = {0};
  for (const Entry *entry = journal->entries + kept; entry < journal->entries + journal->count;
       entry++)
    buffer_printf(&answers, " %s", entry->label ? entry->label : entry->text);
  OUTPUT_PHRASE(&game->output, EVENT_INFO, "undo", "took_back", "answers", answers.data + 1);
  buffer_free(&answers);
  journal_cut(journal, kept);
  journal->marks |= MARK_UNDO;
  arrive(game, playback_run(&game->playback, kept, REPLAY_STANDING));
}

static void mark_hinted(Game *game) {
  game->journal.marks |= MARK_HINT;
  add_event(game, EVENT_RECORD);
}

static void hint(Game *game) {
  const Question *question = game_question(game);
  hint_give(&game->hint, &game->playback, question, &game->answer);
  if (game->hint.doubtful) game->step = STEP_THINK;
  if (vm_failure(game->vm)) fail(game, vm_failure(game->vm));
  if (!game->hint.value) return;
  add_event(game, EVENT_HINT);
  if (value_get(game->hint.value, "answer")->type != VALUE_NIL) mark_hinted(game); // by an advisor
}

static void second_opinion(Game *game) {
  game->step = STEP_READ;
  if (hint_second_opinion(&game->playback)) mark_hinted(game);
}

static void tell_unused(Game *game, const char *words) {
  if (*words) OUTPUT_PHRASE(&game->output, EVENT_NOTE, NULL, "not_used", "words", words);
}

void game_command(Game *game, Command command, const char *argument) {
  if (command != COMMAND_SAVE) tell_unused(game, argument);
  if (command == COMMAND_UNDO) {
    undo(game);
  } else if (command == COMMAND_HINT) {
    hint(game);
  } else if (command == COMMAND_SAVE || command == COMMAND_RELOAD || command == COMMAND_QUIT ||
             command == COMMAND_RESTART || command == COMMAND_MENU) {
    output_add(&game->output, (Event){EVENT_COMMAND, argument, .name = COMMAND_NAMES[command]});
  } else {
    command_show(&game->output, command, game_question(game));
    if (command == COMMAND_STATE && game_question(game)) mark_hinted(game);
  }
}

// A refused answer must leave no trace, since it is not in the journal. So the script's `check`
// runs under a mark, and once more for an answer that passes, as it will when that is replayed.
static Reading read_carefully(Game *game, const Question *question, VmStatus *failure) {
  size_t printed = game->output.waiting.length;
  vm_mark(game->vm);
  Reading reading = line_read(&game->line, question, &game->answer);
  *failure = vm_restore(game->vm);
  if (*failure || reading != LINE_ANSWER) return reading;
  buffer_cut(&game->output.waiting, printed);
  vm_start_clock(game->vm);
  question->check(question, &game->answer, &game->line.refusal);
  return reading;
}

// The game's `read` has all that is left of the line before any of it is used, and leaves no trace.
// False if it refuses the line, or fails.
static bool read_whole(Game *game, const Question *question, VmStatus *failure) {
  Line *line = &game->line;
  while (vm_has(game->vm, "read") && line_is_unsettled(line, question)) {
    const Value *meant;
    *failure =
        vm_look(game->vm, line->unread ? "read" : "read_on", TEXT_VALUE(line_rest(line)), &meant);
    if (*failure) return false;
    const char *refusal = value_text(value_get(meant, "refusal"));
    const char *answers = value_text(value_get(meant, "answers"));
    if (refusal) {
      buffer_set(&line->refusal, refusal);
      line_drop(line);
      return false;
    }
    if (!answers) break; // as it was typed
    line_settle(line, answers, value_text(value_get(meant, "rest")));
  }
  return true;
}

static void read_line(Game *game) {
  const Question *question = game->playback.question;
  Line *line = &game->line;
  VmStatus failure = VM_OK;
  Reading reading = LINE_REFUSED;
  if (read_whole(game, question, &failure)) {
    bool checked = question->check && line_has_more(line, question);
    reading = checked ? read_carefully(game, question, &failure)
                      : line_read(line, question, &game->answer);
  }
  if (failure || (failure = vm_failure(game->vm))) {
    fail(game, failure);
  } else if (reading == LINE_ANSWER) {
    playback_record(&game->playback, &game->answer, line->first);
    game->step = STEP_RESUME;
  } else if (reading == LINE_REFUSED) {
    output_tell(&game->output, EVENT_REFUSED, NULL, line->refusal.data);
  } else if (reading == LINE_COMMAND) {
    game_command(game, line->command, line->argument);
  } else {
    tell_unused(game, buffer_text(&game->playback.unused));
    buffer_cut(&game->playback.unused, 0);
    add_event(game, EVENT_ASK);
    game->step = STEP_NONE;
  }
}

void game_send(Game *game, const char *line, size_t length) {
  if (game->state != GAME_ASKING) return;
  line_set(&game->line, line, length);
  game->step = STEP_READ;
}

void game_advance(Game *game) {
  if (game->state != GAME_ASKING) return;
  const char *why = NULL;
  if (!playback_next(&game->playback, &game->answer, &why)) {
    arrive(game, vm_failure(game->vm) ? vm_failure(game->vm) : VM_WAITING);
    return;
  }
  Buffer reason = {0};
  if (why) buffer_put(&reason, why);
  if (why) output_filter(&game->output, &reason);
  output_add(&game->output, (Event){EVENT_ANSWER, .text = reason.data});
  buffer_free(&reason);
  game->step = STEP_RESUME;
}

bool game_next(Game *game, Event *event) {
  while (!output_take(&game->output, event)) {
    if (game->step == STEP_NONE) return false;
    if (game->step == STEP_READ) {
      read_line(game);
    } else if (game->step == STEP_THINK) {
      second_opinion(game);
    } else {
      arrive(game, playback_resume(&game->playback, &game->answer));
    }
  }
  event->journal = &game->journal;
  event->language = game_language(game);
  event->question = game_question(game);
  event->answer = &game->answer;
  if (event->type == EVENT_START) event->value = game_about(game);
  if (event->type == EVENT_HINT) event->value = game->hint.value;
  if (event->type == EVENT_END) event->value = game_result(game);
  return true;
}

const Value *game_look(Game *game, const char *entry, Value argument) {
  return output_look(&game->output, entry, argument);
}

void game_filter(Game *game, Buffer *text) {
  output_filter(&game->output, text);
}

void game_resize(Game *game, size_t width) {
  game->output.width = width;
}

void game_put_title(Buffer *out, const Journal *journal, const Value *about,
                    const Language *language) {
  Buffer mods = {0};
  for (size_t i = 0; i < journal->setup.mod_count; i++) {
    char *name = package_name(&journal->setup.mods[i]);
    buffer_printf(&mods, "%s%s", i ? ", " : "", name);
    free(name);
  }
  buffer_printf(out, STYLE_STRONG "%s" STYLE_END, value_text(value_get(about, "title")));
  if (mods.data) PHRASE(out, language, "with_mods", "mods", mods.data);
  buffer_free(&mods);
}

GameState game_state(const Game *game) {
  return game->state;
}

Journal *game_journal(Game *game) {
  return &game->journal;
}

size_t game_answered(const Game *game) {
  return game->playback.answered;
}

const Question *game_question(const Game *game) {
  return game->state == GAME_ASKING ? game->playback.question : NULL;
}

const Value *game_about(const Game *game) {
  return vm_about(game->vm);
}

bool game_used_chance(const Game *game) {
  Rng fresh;
  rng_seed(&fresh, game->journal.seed);
  return memcmp(fresh.word, vm_rng(game->vm)->word, sizeof fresh.word) != 0;
}

bool game_bot_solves(const Game *game) {
  return vm_bot_solves(game->vm);
}

bool game_bot_guesses(const Game *game) {
  return thinker_met_unbounded(game->playback.thinker);
}

const Language *game_language(const Game *game) {
  return vm_language(game->vm);
}

bool game_has(const Game *game, const char *name) {
  return vm_has(game->vm, name);
}

const Value *game_result(const Game *game) {
  return vm_result(game->vm);
}

const Strings *game_setup_answers(const Game *game) {
  return &game->playback.setup_answers;
}

VmStatus game_failure(const Game *game) {
  return game->output.failure;
}

const char *game_error(const Game *game) {
  return buffer_text(&game->output.error);
}
