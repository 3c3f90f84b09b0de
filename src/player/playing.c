#include "player/playing.h"

#include <stdlib.h>

#include "core/memory.h"
#include "core/quote.h"
#include "game/catch_up.h"
#include "player/levels.h"
#include "player/reload.h"
#include "player/save_format_1.h"
#include "posix/save_file.h"
#include "posix/signals.h"

static bool is_recorded(const Playing *playing) {
  const Journal *journal = game_journal(playing->game);
  return playing->counts && journal->game && !journal->setup.classic;
}

// A try stays with the name that it was begun under, whatever its save is named later.
static Daily daily_of(const Record *record, const Journal *journal) {
  const Score *try = record_try(record, journal->id);
  return (Daily){try ? try->field[SCORE_NAME] : journal->name, journal->game, journal->daily};
}

// Any other try may have shown the way, even one that was begun after this.
static void compare_tries(Playing *playing, const Record *record, bool ending) {
  Journal *journal = game_journal(playing->game);
  if (!journal->daily || !playing->own) return;
  Daily daily = daily_of(record, journal);
  const Score *first = record_next_try(record, daily, NULL);
  playing->practice = first && score_id(first) != journal->id;
  bool other = playing->practice || (ending && first && record_next_try(record, daily, first));
  if (other && (ending || !journal->finished)) journal->marks |= MARK_RETRY;
  if (ending && record_has_seen(record, daily)) journal->marks |= MARK_HINT;
}

static void find_open_tries(Playing *playing, const Record *record) {
  const Journal *journal = game_journal(playing->game);
  if (!playing->practice || journal->marks & MARK_BOT) return;
  Score like = score_new(journal);
  for (const Score *try = NULL; playing->open_count < MOST_OPEN_TRIES &&
                                (try = record_next_try(record, daily_of(record, journal), try));) {
    if (score_is(try, SCORE_SETUP, like.field[SCORE_SETUP]) &&
        !record_ending(record, score_id(try)))
      playing->open_tries[playing->open_count++] = score_id(try);
  }
  score_free(&like);
}

static void seat(Playing *playing, Journal *journal) {
  game_free(playing->game);
  playing->own = true;
  playing->practice = playing->noted = false;
  playing->noted_marks = 0;
  playing->open_count = playing->streak = 0;
  playing->scored = journal->finished;
  playing->game = game_new(journal, playing->player->host, playing->options);
}

static void seat_new(Playing *playing, Journal *journal) {
  seat(playing, journal);
  if (!is_recorded(playing) || !game_journal(playing->game)->daily) return;
  Record record;
  record_read(&record, NULL);
  compare_tries(playing, &record, false);
  find_open_tries(playing, &record);
  record_free(&record);
}

static void move_to_level(Playing *playing, Buffer *remark) {
  Record record;
  record_read(&record, NULL);
  Levels levels = levels_reached(playing->player, &record);
  const Level *level = levels_find(playing->player, &levels, game_journal(playing->game));
  Journal journal = {0};
  Game *game = NULL;
  if (level) {
    journal_copy(&journal, game_journal(playing->game));
    strings_extend(&journal.setup.words, &level->words);
    game = game_new(&journal, playing->player->host, playing->options);
  }
  if (game && game_state(game) == GAME_LOADED) { // or the scripts have changed, and lost that level
    Buffer words = {0};
    quote_words(&words, &level->words);
    const char *value = level->words.count == 1 ? strchr(level->words.items[0], '=') : NULL;
    PHRASE(remark, game_language(game), "level_reached", "level", value ? value + 1 : words.data);
    buffer_free(&words);
    game_free(playing->game);
    playing->game = game;
  } else {
    game_free(game);
  }
  levels_free(&levels);
  record_free(&record);
}

int playing_start(Playing *playing, const Wish *wish, Buffer *remark) {
  Journal journal;
  int fault = gather_journal(playing->player, &journal, wish);
  if (fault) {
    journal_free(&journal);
    return fault;
  }
  seat_new(playing, &journal);
  if (is_recorded(playing) && wish->words.count == 0 && !wish->seed && !wish->daily && !wish->bot)
    move_to_level(playing, remark);
  playing->own_words = game_journal(playing->game)->setup.words.count;
  return 0;
}

static void find_in_record(Playing *playing, const char *path, bool (*is_kept)(const char *path)) {
  Journal *journal = game_journal(playing->game);
  Record record;
  record_read(&record, NULL);
  const Score *try = record_try(&record, journal->id);
  playing->own = try ? !score_is(try, SCORE_OUTCOME, SCORE_OPENED)
                     : !journal_is_begun(journal) ||
                           (save_format_1_is_unrecorded(journal) && is_kept && is_kept(path));
  playing->noted = try;
  playing->noted_marks = try && playing->own ? score_marks(try) : 0;
  playing->opened_answers = journal->count;
  playing->opened_marks = journal->marks;
  if (playing->counts) compare_tries(playing, &record, false);
  record_free(&record);
}

SaveState playing_open(Playing *playing, const char *path, bool (*is_kept)(const char *path),
                       Buffer *trouble) {
  Journal journal = {0};
  SaveState state = save_read(path, &journal, trouble);
  if (state != SAVE_UNREADABLE) {
    playing->own_words = journal.setup.words.count;
    seat(playing, &journal);
    SaveState played = catch_up(playing->game, path, trouble);
    if (played != SAVE_WHOLE) state = played;
  }
  if (state != SAVE_UNREADABLE) find_in_record(playing, path, is_kept);
  journal_free(&journal);
  return state;
}

void playing_tell_whose(const Playing *playing, Buffer *remark) {
  if (playing->own || !is_recorded(playing)) return;
  if (remark->length > 0) buffer_char(remark, ' ');
  PHRASE(remark, game_language(playing->game), "not_yours");
}

void playing_branch(Playing *playing) {
  game_journal(playing->game)->id = entropy();
  playing->noted = playing->scored = false;
}

// The same set-up has the same answers to its set-up questions, and a new game asks them again.
void playing_again(Playing *playing, Again again) {
  Ending ending = ending_new(playing->game);
  Journal journal;
  journal_copy(&journal, game_journal(playing->game));
  Strings *words = &journal.setup.words;
  if (again == AGAIN_SAME) {
    strings_extend(words, &ending.answers);
    if (journal_is_begun(&journal)) journal.marks |= MARK_RETRY;
    journal.marks &= MARK_SEED | MARK_BOT | MARK_RETRY;
    if (journal.daily && strcmp(journal.daily, playing->player->now().day) != 0)
      journal.marks |= MARK_SEED; // its day is over
  } else {
    while (words->count > playing->own_words) free(words->items[--words->count]);
    for (size_t i = 0; again == AGAIN_NEXT && i < ending.next.count; i++)
      words_set(words, ending.next.items[i]);
    playing->own_words = words->count;
    journal.seed = rng_next_seed(journal.seed);
    journal.marks &= MARK_SEED;
    free(journal.daily);
    free(journal.seed_word);
    journal.daily = journal.seed_word = NULL;
  }
  ending_free(&ending);
  journal_cut(&journal, 0);
  journal.id = entropy();
  if (playing->player->name || !playing->own) journal_set_name(&journal, playing->player->name);
  seat_new(playing, &journal);
  game_start(playing->game, 0);
}

bool playing_reload(Playing *playing, Buffer *remark) {
  Game *game = reload(playing->player, playing->game, playing->options, remark);
  if (!game) return false;
  game_free(playing->game);
  playing->game = game;
  return true;
}

static bool add_line(Playing *playing, const Record *record, Score *line) {
  const Score *try = record_try(record, score_id(line));
  Buffer error = {0};
  if (try && playing->own) score_set(line, SCORE_NAME, try->field[SCORE_NAME]);
  buffer_put(&error, "this score is not kept: ");
  bool added = record_add(playing->player, line, &error);
  if (!added && !playing->warned) {
    playing->player->tell(playing->player->self, (Event){EVENT_WARNING, .text = error.data});
    playing->warned = true;
  }
  buffer_free(&error);
  return added;
}

// Somebody else's game is noted under the name of the player who opens it.
static Score line_for(const Playing *playing) {
  const Journal *journal = game_journal(playing->game);
  Score line = score_new(journal);
  score_set(&line, SCORE_OUTCOME, playing->own ? SCORE_BEGUN : SCORE_OPENED);
  if (!playing->own) score_set(&line, SCORE_NAME, playing->player->name);
  return line;
}

// Theirs is a hint for the same day's game, once it has shown more than where they had got to.
static unsigned marks_to_note(const Playing *playing) {
  const Journal *journal = game_journal(playing->game);
  if (playing->own) return journal->marks;
  bool shown = journal->finished || journal->count != playing->opened_answers ||
               journal->marks != playing->opened_marks;
  return journal->daily && shown ? MARK_HINT : 0;
}

// Each new mark is noted too, so that going back to an earlier copy of the save does not shed it.
static bool has_news(Playing *playing) {
  const Journal *journal = game_journal(playing->game);
  playing->scored &= journal->finished;
  bool news = !playing->noted || marks_to_note(playing) & ~playing->noted_marks;
  return news && is_recorded(playing) && journal_is_begun(journal);
}

static void note(Playing *playing, const Record *record) {
  if (!playing->noted) compare_tries(playing, record, false);
  Score line = line_for(playing);
  score_set_marks(&line, marks_to_note(playing));
  add_line(playing, record, &line);
  playing->noted = true;
  playing->noted_marks |= marks_to_note(playing);
  score_free(&line);
}

void playing_note(Playing *playing) {
  if (!has_news(playing)) return;
  Record record = {0};
  if (game_journal(playing->game)->daily) record_read(&record, NULL); // another may have begun
  note(playing, &record);
  record_free(&record);
}

static Ending score(Playing *playing, Record *record) {
  Journal *journal = game_journal(playing->game);
  const Score *try = record_try(record, journal->id);
  if (try) journal->marks |= score_marks(try);
  if (record_ending(record, journal->id)) journal->marks |= MARK_UNDO;
  compare_tries(playing, record, true);
  Ending ending = ending_new(playing->game);
  if (add_line(playing, record, &ending.score)) record_take_ending(record, &ending.score);
  playing->noted = playing->scored = true;
  playing->noted_marks = journal->marks;
  return ending;
}

// The record may be long, so it is read once for all that an ending needs of it.
Ending playing_conclude(Playing *playing) {
  const Journal *journal = game_journal(playing->game);
  bool by_bot = playing->options.vm.bot || journal->setup.bot.count > 0, news = has_news(playing);
  bool scoring = !playing->scored && playing->own && !by_bot && is_recorded(playing);
  Record record = {0};
  if (scoring || (journal->daily && playing->counts)) record_read(&record, NULL);
  if (news) note(playing, &record);
  Ending ending = scoring ? score(playing, &record) : ending_new(playing->game);
  playing->streak = 0;
  if (journal->daily && playing->own && playing->scored) {
    bool today = strcmp(journal->daily, playing->player->now().day) == 0;
    playing->streak = (today ? record_streak : record_run)(&record, daily_of(&record, journal));
  }
  record_free(&record);
  return ending;
}
