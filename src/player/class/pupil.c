#include "player/class/pupil.h"

#include <stdlib.h>
#include <string.h>

#include "core/hash.h"
#include "core/memory.h"
#include "core/text.h"
#include "game/ending.h"
#include "player/catalog.h"
#include "player/reload.h"
#include "player/sheet.h"
#include "posix/files.h"
#include "posix/save_file.h"

#define UNFINISHED "unfinished"

void class_pass_over(Class *class, const char *format, ...) {
  Buffer text = {0};
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(&text, format, arguments);
  va_end(arguments);
  if (!strings_has(&class->passed_over, text.data)) strings_add(&class->passed_over, text.data);
  buffer_free(&text);
}

void pupil_note(Pupil *pupil, const char *format, ...) {
  Buffer text = {0};
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(&text, format, arguments);
  va_end(arguments);
  if (pupil->note.length > 0) buffer_put(&pupil->note, "; ");
  sheet_put_line(&pupil->note, text.data);
  buffer_free(&text);
}

static void copy_scripts(Setup *copy, const Setup *setup) {
  copy->classic = setup->classic;
  copy->save_version = setup->save_version;
  package_copy(&copy->game, &setup->game);
  for (size_t i = 0; i < setup->mod_count; i++) package_copy(setup_add_mod(copy), &setup->mods[i]);
  data_free(&copy->data); // a map that has been edited is another edition, as a script is
  data_copy(&copy->data, &setup->data);
}

static bool is_here(const Places *places, const Package *package) {
  char *found = setup_is_path(package->given) ? NULL : places_resolve(places, package->given);
  bool here = found || file_exists(package->path) || file_exists(package->given);
  free(found);
  return here;
}

static bool is_installed(const Places *places, const Setup *setup) {
  bool here = is_here(places, &setup->game);
  for (size_t i = 0; i < setup->mod_count; i++) here = here && is_here(places, &setup->mods[i]);
  return here && !reload_would_change(places, setup);
}

static size_t edition_of(Class *class, const Setup *setup) {
  uint64_t hash = hash_number(setup_hash(setup, true), setup->classic);
  for (size_t i = 0; i < class->edition_count; i++) {
    if (class->editions[i].hash == hash) return i;
  }
  class->editions =
      memory_grow(class->editions, class->edition_count, &class->edition_capacity, sizeof(Edition));
  Edition *edition = &class->editions[class->edition_count];
  *edition = (Edition){.hash = hash, .installed = is_installed(&class->player->places, setup)};
  copy_scripts(&edition->setup, setup);
  return class->edition_count++;
}

static Ending ending_of(Game *game) {
  Ending ending = ending_new(game);
  if (!*ending.score.field[SCORE_OUTCOME]) score_set(&ending.score, SCORE_OUTCOME, UNFINISHED);
  return ending;
}

static bool is_playable(const Game *game) {
  return game_state(game) == GAME_ASKING || game_state(game) == GAME_ENDED;
}

bool pupil_agrees(const Class *class, Pupil *pupil, size_t edition, bool adopt) {
  static const ScoreField SAME[] = {SCORE_OUTCOME, SCORE_REASON, SCORE_SCORE};
  static const ScoreField ADOPTED[] = {SCORE_BEST, SCORE_VERDICT};
  if (pupil->edition == edition) return true;
  Journal journal;
  journal_copy(&journal, &pupil->journal);
  copy_scripts(&journal.setup, &class->editions[edition].setup);
  Game *game = game_new(&journal, class->player->host, (GameOptions){0});
  game_refit(game);
  bool same = is_playable(game) && game_journal(game)->count == pupil->journal.count;
  Ending ending = same ? ending_of(game) : (Ending){0};
  char *const *field = ending.score.field;
  for (size_t i = 0; same && i < COUNT_OF(SAME); i++)
    same = score_is(&pupil->score, SAME[i], field[SAME[i]]);
  for (size_t i = 0; same && adopt && i < COUNT_OF(ADOPTED); i++) {
    if (*field[ADOPTED[i]]) score_set(&pupil->score, ADOPTED[i], field[ADOPTED[i]]);
  }
  if (same && adopt) pupil->chance = game_used_chance(game);
  ending_free(&ending);
  game_free(game);
  return same;
}

// It goes by the save's own copy, since the language may not be installed here.
static void drop_translations(Player *player, Setup *setup, Buffer *names) {
  size_t kept = 0;
  for (size_t i = 0; i < setup->mod_count; i++) {
    Listing listing;
    listing_of(&listing, player, &setup->mods[i]);
    if (listing.translation) {
      char *name = package_name(&setup->mods[i]);
      buffer_printf(names, "%s%s", names->length ? ", " : "", name);
      free(name);
      package_free(&setup->mods[i]);
    } else {
      setup->mods[kept++] = setup->mods[i];
    }
    listing_free(&listing);
  }
  setup->mod_count = kept;
}

// A translation is no part of the set-up. Nor is it of the edition, unless it changes the ending.
static void take_scripts(Class *class, Pupil *pupil) {
  Setup *setup = &pupil->journal.setup;
  Buffer languages = {0}, variant = {0}, whole = {0};
  pupil->edition = edition_of(class, setup);
  drop_translations(class->player, setup, &languages);
  size_t untranslated = edition_of(class, setup);
  journal_put_setup(&variant, &pupil->journal, &(Strings){0});
  journal_put_setup(&whole, &pupil->journal, &pupil->words);
  pupil->variant = memory_string(buffer_text(&variant));
  score_set(&pupil->score, SCORE_SETUP, whole.data);
  package_free(&setup->game);
  while (setup->mod_count > 0) package_free(&setup->mods[--setup->mod_count]);
  if (pupil_agrees(class, pupil, untranslated, true)) pupil->edition = untranslated;
  if (languages.data) pupil_note(pupil, "played with %s", languages.data);
  buffer_free(&languages);
  buffer_free(&variant);
  buffer_free(&whole);
}

// "ann" for class/ann.save, and for ann.SAVE.txt too.
static void name_after_file(Pupil *pupil) {
  const char *slash = strrchr(pupil->file, '/'), *start = slash ? slash + 1 : pupil->file;
  size_t length = *start != '\0';
  while (start[length] && !text_begins(start + length, ".save")) length++;
  char *name = memory_copy(start, length);
  score_set(&pupil->score, SCORE_NAME, name);
  free(name);
}

static Pupil pupil_of(Game *game, const char *file) {
  const Question *question = game_question(game);
  Pupil pupil = {.file = memory_string(file),
                 .setting_up = question && question->setup,
                 .chance = game_used_chance(game)};
  Ending ending = ending_of(game);
  pupil.score = ending.score;
  ending.score = (Score){0};
  strings_extend(&pupil.words, &ending.settings);
  strings_extend(&pupil.words, game_setup_answers(game));
  strings_sort(&pupil.words);
  ending_free(&ending);
  journal_copy(&pupil.journal, game_journal(game));
  if (!*pupil.score.field[SCORE_NAME]) name_after_file(&pupil);
  return pupil;
}

void class_add(Class *class, const char *path, const char *name) {
  Journal journal = {0};
  Buffer trouble = {0};
  Game *game = NULL;
  if (save_read_as(path, name, &journal, &trouble) == SAVE_WHOLE) {
    game = game_new(&journal, class->player->host, (GameOptions){0});
    game_start(game, game_journal(game)->count);
  }
  if (game && is_playable(game)) {
    class->pupils = memory_grow(class->pupils, class->count, &class->capacity, sizeof(Pupil));
    class->pupils[class->count] = pupil_of(game, name);
    take_scripts(class, &class->pupils[class->count++]);
  } else if (game) {
    const char *error = game_error(game); // whose other lines quote the script
    class_pass_over(class, "%s does not play as recorded: %.*s", name, (int)strcspn(error, "\n"),
                    error);
  } else if (text_ends(name, ".zip")) {
    class_pass_over(class, "%s is an archive, which must be unpacked first.", name);
  } else if (!text_ends(name, ".save") && save_target(path, &journal) == TARGET_NOT_A_SAVE) {
    class_pass_over(class, "%s holds no save that typein can read.", name);
  } else {
    class_pass_over(class, "%s", trouble.data);
  }
  game_free(game);
  journal_free(&journal);
  buffer_free(&trouble);
}

bool pupil_same_name(const Pupil *a, const Pupil *b) {
  return player_names_match(a->score.field[SCORE_NAME], b->score.field[SCORE_NAME]);
}

int pupil_by_setup(const Pupil *a, const Pupil *b) {
  int order = strcmp(a->score.field[SCORE_GAME], b->score.field[SCORE_GAME]);
  return order ? order : strcmp(a->score.field[SCORE_SETUP], b->score.field[SCORE_SETUP]);
}

void pupil_free(Pupil *pupil) {
  score_free(&pupil->score);
  journal_free(&pupil->journal);
  strings_free(&pupil->words);
  buffer_free(&pupil->note);
  free(pupil->variant);
  free(pupil->file);
}
