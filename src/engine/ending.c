// How a game ends: its result, its score, the command that shares it, and "again?".
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "core/hash.h"
#include "core/memory.h"
#include "core/number.h"
#include "core/quote.h"
#include "core/text.h"
#include "engine/autosave.h"
#include "engine/scores.h"
#include "engine/sitting.h"
#include "script/watchdog.h"

static void put_word(Buffer *out, const char *before, const char *word) {
  buffer_put(out, before);
  quote_shell(out, word);
}

void command_put(Buffer *out, const Setup *setup, const Strings *words, uint64_t seed,
                 const char *bot) {
  put_word(out, "typein ", setup->game.given);
  for (size_t i = 0; i < setup->mod_count; i++) put_word(out, " --mod ", setup->mods[i].given);
  for (size_t i = 0; i < words->count; i++) put_word(out, " ", words->items[i]);
  buffer_printf(out, " --seed %" PRIu64, seed);
  if (bot) put_word(out, " --bot ", bot);
}

void ending_farewell(Sitting *sitting, const Value *view) {
  static const Value NO_SCORE = {.type = VALUE_INTEGER}, NO_VIEW = {.type = VALUE_ARRAY};
  sitting->left = true;
  Buffer text = {0};
  if (sitting->save.path) {
    buffer_put(&text, "The game is saved. To go on:\n");
    keeping_put_resume(sitting, &text);
  } else if (sitting->watching && sitting->run.asked == sitting->journal.count) {
    buffer_put(&text, "The record ends here, with the game unfinished.");
  }
  if (text.length > 0) run_emit(&sitting->run, (Event){EVENT_NOTE, .text = text.data});
  run_emit(&sitting->run, (Event){EVENT_END, .name = "quit", .why = "quit", .score = &NO_SCORE,
                                  .value = view ? view : &NO_VIEW});
  buffer_free(&text);
}

bool ending_quit(Sitting *sitting) {
  const Value *view = NULL;
  watchdog_clear_interrupt();
  if (sitting->options.front->structured && !run_peek(&sitting->run, "view", NO_ARGUMENT, &view))
    return false;
  ending_farewell(sitting, view);
  return run_stop(&sitting->run, RUN_QUIT);
}

// Whether a set-up answer, as ID=ANSWER, stands in for an unset setting of that name.
static bool stands_for_setting(const Sitting *sitting, const char *word) {
  char *id = memory_copy(word, strcspn(word, "="));
  bool unset = strings_has(&sitting->unset, id);
  free(id);
  return unset;
}

// The settings, and the set-up answers: all of them, or those that a command line can give.
static void gather_words(const Sitting *sitting, Strings *words, bool all) {
  const Strings *answers = &sitting->run.setup_answers;
  strings_extend(words, &sitting->words);
  for (size_t i = 0; i < answers->count; i++) {
    if (all || stands_for_setting(sitting, answers->items[i]))
      strings_add(words, answers->items[i]);
  }
  if (all) strings_sort(words);
}

static uint64_t hash_package(uint64_t hash, const Package *package) {
  for (size_t i = 0; i < package->count; i++) hash = hash_text(hash, package->files[i].text);
  return hash;
}

static void describe_setup(const Sitting *sitting, Buffer *label, Buffer *scripts) {
  const Setup *setup = &sitting->journal.setup;
  Strings words = {0};
  gather_words(sitting, &words, true);
  uint64_t hash =
      places_is_path(setup->game.given) ? hash_package(HASH_START, &setup->game) : HASH_START;
  for (size_t i = 0; i < setup->mod_count; i++) {
    char *name = package_name(&setup->mods[i]);
    put_word(label, label->length ? " --mod " : "--mod ", name);
    hash = hash_package(hash, &setup->mods[i]);
    free(name);
  }
  for (size_t i = 0; i < words.count; i++)
    put_word(label, label->length ? " " : "", words.items[i]);
  buffer_printf(scripts, hash == HASH_START ? "-" : "%06" PRIx32, hash_short(hash));
  strings_free(&words);
}

static void record_score(Sitting *sitting, const Event *end) {
  const Journal *journal = &sitting->journal;
  Buffer text[SCORE_FIELDS] = {{0}}, error = {0};
  char date[32] = "";
  time_t now = time(NULL);
  struct tm parts;
  if (gmtime_r(&now, &parts)) strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", &parts);
  buffer_printf(&text[SCORE_ID], "%016" PRIx64, journal->id);
  buffer_put(&text[SCORE_DATE], date);
  buffer_put(&text[SCORE_GAME], journal->game);
  describe_setup(sitting, &text[SCORE_SETUP], &text[SCORE_SCRIPTS]);
  buffer_printf(&text[SCORE_SEED], "%" PRIu64, journal->seed);
  buffer_put(&text[SCORE_OUTCOME], end->name);
  buffer_put(&text[SCORE_REASON], end->why);
  value_json(&text[SCORE_SCORE], end->score);
  Buffer *marks = &text[SCORE_MARKS];
  for (int bit = 0; bit < MARK_KINDS; bit++) {
    if (journal->marks >> bit & 1U)
      buffer_printf(marks, "%s%s", marks->length ? "," : "", MARK_NAMES[bit]);
  }
  if (!journal->marks) buffer_char(marks, '-');

  const char *fields[SCORE_FIELDS];
  for (int i = 0; i < SCORE_FIELDS; i++) fields[i] = buffer_text(&text[i]);
  char *path = places_state("scores");
  if (path && !scores_record(path, fields, &error) && !sitting->warned) {
    sitting_tell(sitting, EVENT_WARNING, NULL, "this score is not kept: %s", error.data);
    sitting->warned = true;
  }
  free(path);
  buffer_free(&error);
  for (int i = 0; i < SCORE_FIELDS; i++) buffer_free(&text[i]);
}

static bool show_review(Sitting *sitting) {
  Run *run = &sitting->run;
  const Value *review;
  if (!run->has.review || !run->front->interactive || run->front->structured) return true;
  if (!run_peek(run, "review", NO_ARGUMENT, &review)) return false;
  return !value_text(review) || run_emit(run, (Event){EVENT_SAY, .text = value_text(review)});
}

// The reason is named again, since a closing picture may have scrolled the story away.
static bool tell_result(Sitting *sitting, const Event *end) {
  Buffer *text = &sitting->run.reason;
  buffer_set(text, strcmp(end->name, "win") == 0    ? "\nWon"
                   : strcmp(end->name, "loss") == 0 ? "\nLost"
                                                    : "\nDrawn");
  if (strcmp(end->why, end->name) != 0) buffer_printf(text, " (%s)", end->why);
  buffer_put(text, ", with a score of ");
  if (end->score->type == VALUE_INTEGER) {
    number_put(text, end->score->integer);
  } else {
    value_json(text, end->score);
  }
  return sitting_tell(sitting, EVENT_NOTE, NULL, "%s. To play or share this set-up:", text->data);
}

static bool conclude(Sitting *sitting, Event end) {
  Run *run = &sitting->run;
  Journal *journal = &sitting->journal;
  if (!run->recapped) run_recap(run);
  if (!keeping_describe(sitting)) return false;
  bool own = run->front->interactive && !run->bot && !sitting->watching;
  if (own && !journal->finished) record_score(sitting, &end);
  journal->finished = sitting->over = true;
  if (!keeping_update(sitting)) return false;
  if (own) autosave_prune();
  if (!show_review(sitting)) return false;
  if (run->front->structured && !run_peek(run, "view", NO_ARGUMENT, &end.value)) return false;

  Strings words = {0};
  gather_words(sitting, &words, false);
  buffer_set(&run->text, "");
  command_put(&run->text, &journal->setup, &words, journal->seed, NULL);
  strings_free(&words);
  end.text = run->text.data;
  return (run->front->structured || tell_result(sitting, &end)) && run_emit(run, end);
}

bool ending_show(Sitting *sitting) {
  const Value *result = sitting->run.result;
  char *outcome = memory_string(value_text(value_get(result, "outcome")));
  char *reason = memory_string(value_text(value_get(result, "reason")));
  Value score = *value_get(result, "score");
  bool shown =
      conclude(sitting, (Event){EVENT_END, .name = outcome, .why = reason, .score = &score});
  free(outcome);
  free(reason);
  return shown;
}

// The same set-up has the same answers to its set-up questions, and a new game asks them again.
static void keep_setup_answers(Sitting *sitting, bool same) {
  Strings *words = &sitting->journal.setup.words;
  const Strings *answers = &sitting->run.setup_answers;
  for (; !same && sitting->kept_answers > 0; sitting->kept_answers--)
    free(words->items[--words->count]);
  for (size_t i = 0; same && i < answers->count; i++) {
    if (!stands_for_setting(sitting, answers->items[i])) continue;
    strings_add(words, answers->items[i]);
    sitting->kept_answers++;
  }
}

static bool numbered(const Question *question, const char *word, Atom *meaning) {
  (void)question;
  *meaning = (Atom){.text = strcmp(word, "1") == 0 ? "yes" : strcmp(word, "0") == 0 ? "no" : NULL};
  return meaning->text;
}

bool ending_again(Sitting *sitting) {
  static const Atom CHOICES[] = {{.text = "yes"}, {.text = "no"}, {.text = "same"}};
  static const Question AGAIN = {
      .id = "again",
      .prompt = "Again?",
      .help = "\"yes\" starts a new game, and \"same\" this set-up once more. /undo takes back "
              "your last line.",
      .choices = {.items = CHOICES, .count = COUNT_OF(CHOICES)},
      .alias = numbered,
  };
  Run *run = &sitting->run;
  Journal *journal = &sitting->journal;
  Answer answer;
  if (run->bot || run->front->structured || sitting->watching) return false;
  line_drop(&run->line); // words meant for the game must not start another
  if (!dialogue_answer(run, &AGAIN, &answer, commands_run) ||
      answer.items[0].text == CHOICES[1].text)
    return false;

  bool same = answer.items[0].text == CHOICES[2].text;
  keep_setup_answers(sitting, same);
  journal_restart(journal, same ? journal->seed : rng_next_seed(journal->seed),
                  same ? MARK_SEED : journal->marks & MARK_SEED);
  keeping_next_game(sitting);
  sitting->announced = sitting->described = false;
  return true;
}
