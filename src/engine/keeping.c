// Keeping the session's save up to date. Trouble with it is one warning, and play goes on.
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/quote.h"
#include "engine/autosave.h"
#include "engine/sitting.h"
#include "script/files.h"

static void add_texts(Strings *strings, const Value *items, size_t count, size_t stride) {
  strings_free(strings);
  for (size_t i = 0; i < count; i++) strings_add(strings, value_text(&items[i * stride]));
}

bool keeping_describe(Sitting *sitting) {
  if (sitting->described) return true;
  const Value *record;
  if (!run_peek(&sitting->run, "record", NO_ARGUMENT, &record)) return false;
  const Value *words = value_get(record, "words"), *unset = value_get(record, "unset");
  add_texts(&sitting->words, words->items, value_length(words), 1);
  add_texts(&sitting->unset, unset->items, unset->type == VALUE_MAP ? unset->count : 0, 2);
  // A save carries this game's values from the config file, and nothing else of it.
  Package *config = &sitting->journal.setup.config;
  const char *values = value_text(value_get(record, "config"));
  if (config->count > 0 && record->type == VALUE_MAP) {
    free(config->files[0].text);
    config->files[0].text = memory_string(values ? values : "return {}");
  }
  return (sitting->described = true);
}

static const char *cause(void) {
  if (errno == EWOULDBLOCK) return "another typein has it open";
  return errno == EFBIG ? "it would be over the limit for a save (64 MiB) or for a file"
                        : strerror(errno);
}

// `save` is closed afterwards, so that nobody is told to resume what is not there.
static void warn(Sitting *sitting, const char *path) {
  const char *why = cause();
  if (!sitting->warned) {
    sitting_tell(sitting, EVENT_WARNING, NULL,
                 "can't save to %s: %s. Play goes on unsaved; "
                 "/save FILE saves elsewhere.",
                 path, why);
  }
  sitting->warned = true;
  save_close(&sitting->save);
}

// Why `path` must not be written, which the caller frees; or NULL.
static char *objection(Sitting *sitting, const char *path, SaveTarget target) {
  if (target == TARGET_NOT_A_SAVE) {
    return string_printf("%s is not a typein save, so it is left alone. Choose another name.",
                         path);
  }
  if (target != TARGET_OTHER_SAVE) return NULL;
  SaveFile held = {0};
  if (!save_lock(&held, path) && errno == EWOULDBLOCK) {
    return string_printf("%s is in use by another typein. Choose another name.", path);
  }
  save_close(&held);
  char *prompt = string_printf("%s holds another game. Overwrite it?", path);
  bool agreed = dialogue_confirm(sitting->options.front, prompt);
  free(prompt);
  if (agreed) return NULL;
  Buffer text = {0};
  buffer_printf(&text,
                "%s holds another game, so it is left alone. Choose another name, or go on "
                "with that game: typein resume ",
                path);
  quote_shell(&text, path);
  return buffer_take(&text);
}

bool keeping_adopt(Sitting *sitting, const char *path) {
  SaveTarget target = save_target(path, &sitting->journal);
  char *refusal = objection(sitting, path, target);
  if (refusal) sitting_tell(sitting, EVENT_ERROR, NULL, "%s", refusal);
  if (!refusal) sitting->save_name = memory_string(path);
  free(refusal);
  return sitting->save_name;
}

static bool write_to(SaveFile *save, const char *path, const Journal *journal) {
  errno = ENODEV;
  return (!file_exists(path) || file_is_regular(path)) && save_write(save, path, journal);
}

static void create(Sitting *sitting) {
  const Journal *journal = &sitting->journal;
  bool interactive = sitting->options.front->interactive;
  if (interactive) autosave_prune();
  char *path = sitting->save_name ? memory_string(sitting->save_name) : autosave_new_path(journal);
  if (!path || !write_to(&sitting->save, path, journal)) {
    int why = errno;
    if (!path) path = places_state("saves");
    errno = why;
    warn(sitting, path ? path : "a home folder, since HOME names none");
  } else if (interactive && sitting->save_name) {
    autosave_link(journal, path);
  }
  free(path);
}

bool keeping_update(Sitting *sitting) {
  bool wanted =
      sitting->save_name || (sitting->options.front->interactive && !sitting->options.bot);
  if (sitting->save_tried) {
    if (sitting->save.path && !save_append(&sitting->save, &sitting->journal)) {
      warn(sitting, sitting->save.path);
    }
  } else if (wanted && !sitting->watching) {
    if (!keeping_describe(sitting)) return false;
    sitting->save_tried = true;
    create(sitting);
  }
  return true;
}

void keeping_rewrite(Sitting *sitting, bool back_up) {
  SaveFile *save = &sitting->save;
  if (!save->path) return;
  char *backup = back_up ? save_back_up(save->path) : NULL;
  if ((back_up && !backup) || !write_to(save, save->path, &sitting->journal))
    warn(sitting, save->path);
  if (backup) buffer_printf(&sitting->remark, " The save as it was is kept as %s.", backup);
  free(backup);
}

void keeping_put_resume(const Sitting *sitting, Buffer *out) {
  buffer_put(out, "typein resume ");
  quote_shell(out, sitting->save.path);
}

static bool tell_saved(Sitting *sitting, const char *path, const char *lead) {
  Buffer command = {0};
  quote_shell(&command, path);
  bool heard =
      sitting_tell(sitting, EVENT_INFO, "save", "%s\ntypein resume %s", lead, command.data);
  buffer_free(&command);
  return heard;
}

static bool copy_to(Sitting *sitting, const char *path) {
  if (save_is_at(&sitting->save, path))
    return tell_saved(sitting, path, "Every answer is saved as you go. To come back:");
  char *refusal = objection(sitting, path, save_target(path, &sitting->journal));
  SaveFile copy = {0};
  if (!refusal && !write_to(&copy, path, &sitting->journal)) {
    refusal = string_printf("Can't save to %s: %s.", path, cause());
  }
  bool heard = refusal ? sitting_tell(sitting, EVENT_INFO, "save", "%s", refusal)
                       : tell_saved(sitting, path, "Saved. To come back to this point:");
  save_close(&copy);
  free(refusal);
  return heard;
}

bool keeping_copy(Sitting *sitting, const char *path) {
  if (!*path && sitting->save.path) path = sitting->save.path;
  if (!*path) return sitting_tell(sitting, EVENT_INFO, "save", "Name a file, as in: /save my.save");
  if (!keeping_describe(sitting)) return false;
  // No shell has seen this name, and people type it as if one had.
  size_t length = strlen(path);
  size_t quoted = length > 2 && strchr("'\"", *path) && path[length - 1] == *path;
  const char *home = strncmp(path + quoted, "~/", 2) == 0 ? getenv("HOME") : NULL;
  size_t skipped = quoted + (home != NULL);
  char *plain =
      string_printf("%s%.*s", home ? home : "", (int)(length - skipped - quoted), path + skipped);
  bool heard = copy_to(sitting, plain);
  free(plain);
  return heard;
}

// After FILE.save comes FILE-2.save, since each game has a journal of its own.
void keeping_next_game(Sitting *sitting) {
  save_close(&sitting->save);
  sitting->save_tried = false;
  free(sitting->save_name);
  sitting->save_name = NULL;
  const char *first = sitting->options.save;
  if (!first || !file_is_regular(first)) return;
  const char *dot = strrchr(first, '.');
  if (!dot || dot == first || dot[-1] == '/' || strchr(dot, '/')) dot = first + strlen(first);
  for (unsigned n = 2; !sitting->save_name || file_exists(sitting->save_name); n++) {
    free(sitting->save_name);
    sitting->save_name = string_printf("%.*s-%u%s", (int)(dot - first), first, n, dot);
  }
  sitting->remark_for = NULL;
  buffer_printf(&sitting->remark, "This game is saved as %s.", sitting->save_name);
}
