#include "web/host/tell.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/text.h"
#include "game/explain.h"
#include "player/again.h"
#include "web/host/reply.h"

static void tell_file(const char *owner, char *path, const char *text) {
  Buffer object = reply_begin("file");
  json_text(&object, "owner", owner);
  json_text(&object, "path", path);
  reply_end(&object, text);
  free(path);
}

// The file of a word such as map=@cave.txt. One that a terminal's save has from another folder is
// named after its setting, since a link has no folders to go by.
static void tell_data(const Setup *setup, char **word) {
  char *name = word_file(*word);
  const DataFile *file = name ? data_find(&setup->data, name) : NULL;
  for (size_t i = 0; name && !file && i < setup->config.data.count; i++) {
    const DataFile *each = &setup->config.data.items[i];
    if (each->path && strcmp(each->path, name) == 0) file = each;
  }
  if (file && file->text) {
    int key = (int)strcspn(*word, "=");
    bool plain = !strpbrk(name, "/=") && !strchr(".-", *name);
    char *path =
        plain ? memory_string(name) : string_printf("%.*s%s", key, *word, strrchr(name, '.'));
    char *renamed = string_printf("%.*s=@%s", key, *word, path);
    free(*word);
    *word = renamed;
    tell_file("", path, file->text);
  }
  free(name);
}

// Each file, by the path that it would have in a folder of mods. The caller frees the name.
static char *tell_package(const Package *package, bool program) {
  char *name = package_name(package);
  for (const SourceFile *file = package->files; file < package->files + package->count; file++) {
    bool beside =
        package->folder ? text_begins(file->name, "lib/") && !program : file != package->files;
    char *path = beside            ? memory_string(file->name)
                 : package->folder ? string_printf("%s/%s", name, file->name)
                                   : string_printf("%s.lua", name);
    tell_file(name, path, file->text);
  }
  for (size_t i = 0; i < package->data.count; i++) {
    const DataFile *file = &package->data.items[i];
    const char *own = file->name + (text_begins(file->name, "./") ? 2 : 0);
    if (!file->text) continue;
    tell_file(name, package->folder ? string_printf("%s/%s", name, own) : memory_string(own),
              file->text);
  }
  return name;
}

void tell_setup(Game *game) {
  const Journal *journal = game_journal(game);
  const Setup *setup = &journal->setup;
  Ending ending = ending_new(game);
  Strings mods = {0};
  char *name = tell_package(&setup->game, setup->classic);
  for (size_t i = 0; i < setup->mod_count; i++)
    strings_adopt(&mods, tell_package(&setup->mods[i], false));
  for (size_t i = 0; i < ending.settings.count; i++) tell_data(setup, &ending.settings.items[i]);
  strings_extend(&ending.settings, &ending.answers);
  Buffer object = reply_begin("setup");
  json_text(&object, "game", name);
  reply_strings(&object, "mods", &mods);
  reply_strings(&object, "set", journal->daily ? &(Strings){0} : &ending.settings);
  json_text(&object, "daily", journal->daily);
  const char *seed = journal->seed_word ? journal->seed_word : ending.score.field[SCORE_SEED];
  json_text(&object, "seed", journal->daily ? NULL : seed);
  reply_flag(&object, "classic", setup->classic);
  reply_end(&object, NULL);
  ending_free(&ending);
  strings_free(&mods);
  free(name);
}

static void put_words(Buffer *object, const Language *language) {
  static const char *const COMMANDS[] = {"hint", "undo", "rules"};
  static const char *const PHRASES[] = {"thinking", "button_follow", "button_stop",
                                        "button_recover", "word_thousands"};
  json_key(object, "words");
  buffer_char(object, '{');
  for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
    json_text(object, COMMANDS[i], language_shown(language, COMMANDS[i]));
  for (size_t i = 0; i < COUNT_OF(PHRASES); i++)
    json_value(object, PHRASES[i], value_get(language->phrases, PHRASES[i]));
  buffer_char(object, '}');
}

void tell_about(const Playing *playing) {
  Game *game = playing->game;
  const Journal *journal = game_journal(game);
  Strings mods = {0};
  for (size_t i = 0; i < journal->setup.mod_count; i++)
    strings_adopt(&mods, package_name(&journal->setup.mods[i]));
  Buffer object = reply_begin("about");
  json_text(&object, "game", journal->game);
  json_value(&object, "title", value_get(game_about(game), "title"));
  reply_strings(&object, "mods", &mods);
  json_text(&object, "daily", journal->daily);
  reply_id(&object, "id", journal->id);
  json_text(&object, "name", journal->name);
  reply_flag(&object, "own", playing->own);
  reply_flag(&object, "practice", playing->practice);
  reply_flag(&object, "advisor", game_has(game, "best"));
  put_words(&object, game_language(game));
  reply_end(&object, NULL);
  strings_free(&mods);
}

void tell_hint(Event hint) {
  const char *whole = value_text(value_get(value_get(hint.value, "data"), "line"));
  Buffer object = reply_begin("advice"), line = {0}, lead = {0};
  answer_put(&line, hint.question, hint.answer);
  PHRASE(&lead, hint.language, "hint");
  json_text(&object, "lead", lead.data);
  json_text(&object, "line", whole ? whole : buffer_text(&line));
  reply_styled(&object, value_text(value_get(hint.value, "why")));
  buffer_free(&line);
  buffer_free(&lead);
}

bool tell_scene(Game *game, const char *entry, size_t width, size_t sought, bool has_next) {
  Buffer object = reply_begin("scene"), expected = {0}, picture = {0};
  const Question *question = game_question(game);
  if (question) {
    explain_expected(&expected, question);
    json_value(&object, "buttons", game_look(game, "buttons", NO_VALUE));
    json_value(&object, "tip", game_look(game, "tip", NO_VALUE));
  } else {
    Question again = again_question(game_language(game), has_next);
    explain_prompt(&expected, &again);
    again_free(&again);
  }
  json_text(&object, "expected", buffer_text(&expected));
  json_value(&object, "answered", &INTEGER_VALUE(game_answered(game)));
  char sight[48];
  snprintf(sight, sizeof sight, "%zu %zu", width, sought);
  const Value *scene = entry ? game_look(game, entry, TEXT_VALUE(sight)) : NULL;
  if (scene) json_value(&object, "board", value_get(scene, "board"));
  if (scene) json_value(&object, "replaced", value_get(scene, "replaced"));
  const char *drawn = scene ? value_text(value_get(scene, "picture")) : NULL;
  if (drawn) text_clean_picture(&picture, drawn);
  reply_end(&object, picture.data);
  buffer_free(&picture);
  buffer_free(&expected);
  return scene;
}

void tell_ending(const Playing *playing, const Ending *ending) {
  Game *game = playing->game;
  const Journal *journal = game_journal(game);
  const Value *review = game_look(game, "review", NO_VALUE);
  if (review && value_text(review))
    reply_event((Event){EVENT_INFO, value_text(review), .name = "review"});
  Buffer object = reply_begin("ending"), result = {0}, daily = {0};
  if (journal->setup.classic) PHRASE(&result, game_language(game), "program_ended");
  if (!journal->setup.classic) ending_put_result(&result, game, ending, false);
  if (journal->daily) ending_put_daily(&daily, game, ending, playing->streak);
  game_filter(game, &result);
  json_text(&object, "outcome", ending->score.field[SCORE_OUTCOME]);
  json_text(&object, "reason", ending->score.field[SCORE_REASON]);
  json_text(&object, "verdict",
            language_shown(game_language(game), ending->score.field[SCORE_VERDICT]));
  json_text(&object, "daily", daily.data);
  reply_flag(&object, "next", ending->next.count > 0);
  reply_styled(&object, result.data);
  buffer_free(&result);
  buffer_free(&daily);
}
