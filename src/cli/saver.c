#include "cli/saver.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"
#include "core/memory.h"
#include "front/dialog.h"
#include "posix/autosave.h"
#include "posix/files.h"

static const char *cause(void) {
  if (errno == EWOULDBLOCK) return "another typein has it open";
  return errno == EFBIG ? "it would be over the limit for a save (64 MiB) or for a file"
                        : strerror(errno);
}

// The file is closed afterwards, so that nobody is told to resume what is not there.
static void warn(Saver *saver, const char *path) {
  if (!saver->warned) {
    console_tell(saver->console, EVENT_WARNING,
                 "can't save to %s: %s. Play goes on unsaved; /save FILE saves elsewhere.", path,
                 cause());
  }
  saver->warned = true;
  save_close(&saver->file);
}

// Adds a sentence about a file, and returns false.
static bool tell(const Saver *saver, Buffer *remark, const char *phrase, const char *path) {
  if (remark->length > 0) buffer_char(remark, ' ');
  PHRASE(remark, saver->language, phrase, "file", path, "cause", cause());
  return false;
}

static void tell_resume(const Saver *saver, Buffer *remark, const char *phrase, const char *path) {
  tell(saver, remark, phrase, path);
  buffer_char(remark, '\n');
  cli_put_resume(remark, path);
}

static bool keep_backup(const Saver *saver, const char *path, Buffer *remark) {
  char *backup = save_back_up(path);
  if (!backup) return false;
  tell(saver, remark, "backup_kept", backup);
  free(backup);
  return true;
}

// Sees that writing to `path` would lose nothing, or says in `refusal` why it must not be written.
static bool clear_way(Saver *saver, const Journal *journal, const char *path, Buffer *remark,
                      Buffer *refusal) {
  SaveTarget target = save_target(path, journal);
  if (target == TARGET_NOT_A_SAVE) return tell(saver, refusal, "not_a_save", path);
  if (target != TARGET_OTHER_SAVE && target != TARGET_OTHER_TURNS) return true;
  SaveFile held = {0};
  if (!save_lock(&held, path) && errno == EWOULDBLOCK)
    return tell(saver, refusal, "save_in_use", path);
  save_close(&held);
  if (target == TARGET_OTHER_TURNS)
    return keep_backup(saver, path, remark) || tell(saver, refusal, "save_failed", path);
  Buffer prompt = {0};
  tell(saver, &prompt, "ask_overwrite", path);
  bool agreed = dialog_confirm(saver->console, saver->language, prompt.data);
  buffer_free(&prompt);
  if (!agreed) tell_resume(saver, refusal, "not_overwritten", path);
  return agreed;
}

bool saver_name(Saver *saver, const Journal *journal, const char *path, Buffer *remark) {
  Buffer refusal = {0};
  if (clear_way(saver, journal, path, remark, &refusal)) {
    saver->name = memory_string(path);
  } else {
    console_tell(saver->console, EVENT_ERROR, "%s", refusal.data);
  }
  buffer_free(&refusal);
  return saver->name;
}

static bool write_to(SaveFile *file, const char *path, const Journal *journal) {
  errno = ENODEV;
  return (!file_exists(path) || file_is_regular(path)) && save_write(file, path, journal);
}

static void create(Saver *saver, const Journal *journal) {
  bool interactive = saver->console->interactive;
  char *path = saver->name ? memory_string(saver->name) : autosave_new_path(journal);
  if (!path || !write_to(&saver->file, path, journal)) {
    int why = errno;
    if (!path) path = places_state("saves");
    errno = why;
    warn(saver, path ? path : "a home folder, since HOME names none");
  } else if (interactive && saver->name) {
    autosave_link(journal, path);
  }
  free(path);
}

// Somebody has deleted the file, or put another in its place, so an answer appended to the old one
// would be lost. What is there now is kept, unless it is only this game at an earlier turn.
static void restore(Saver *saver, const Journal *journal) {
  char *path = memory_string(saver->file.path);
  Buffer remark = {0};
  save_close(&saver->file);
  SaveTarget target = save_target(path, journal);
  errno = ENODEV;
  bool clear =
      target == TARGET_FREE || target == TARGET_SAME_GAME ||
      (file_is_regular(path) && save_lock(&saver->file, path) && keep_backup(saver, path, &remark));
  if (!clear || !write_to(&saver->file, path, journal)) warn(saver, path);
  if (remark.length > 0) console_tell(saver->console, EVENT_NOTE, "%s", remark.data);
  buffer_free(&remark);
  free(path);
}

// The journal may end in an answer whose turn has failed, which must not reach the file.
void saver_verify(Saver *saver, const Journal *journal) {
  if (!saver->file.path || save_is_intact(&saver->file)) return;
  Journal saved = *journal; // a view, which owns nothing
  if (saved.count > saver->file.cursor.answers) saved.count = saver->file.cursor.answers;
  saved.finished &= saver->file.cursor.finished;
  restore(saver, &saved);
}

void saver_update(Saver *saver, const Journal *journal) {
  if (saver->file.path && !save_is_intact(&saver->file)) restore(saver, journal);
  if (saver->file.path && !save_append(&saver->file, journal)) warn(saver, saver->file.path);
  if (!saver->tried && (saver->name || saver->automatic)) create(saver, journal);
  saver->tried = true;
}

void saver_rewrite(Saver *saver, const Journal *journal, bool back_up, Buffer *remark) {
  const char *path = saver->file.path;
  saver->tried = true;
  if (path &&
      !((!back_up || keep_backup(saver, path, remark)) && write_to(&saver->file, path, journal)))
    warn(saver, path);
}

// No shell has seen this name, and people type it as if one had.
static char *unquoted(const char *typed) {
  size_t length = strlen(typed);
  size_t quoted = length > 2 && strchr("'\"", *typed) && typed[length - 1] == *typed;
  const char *home = strncmp(typed + quoted, "~/", 2) == 0 ? getenv("HOME") : NULL;
  size_t skipped = quoted + (home != NULL);
  return string_printf("%s%.*s", home ? home : "", (int)(length - skipped - quoted),
                       typed + skipped);
}

void saver_copy(Saver *saver, const Journal *journal, const char *typed, Buffer *remark) {
  saver_verify(saver, journal);
  if (!*typed && !saver->file.path) {
    tell(saver, remark, "name_a_file", "");
    return;
  }
  char *path = *typed ? unquoted(typed) : memory_string(saver->file.path);
  SaveFile copy = {0};
  bool own = save_is_at(&saver->file, path);
  if (own || clear_way(saver, journal, path, remark, remark)) {
    if (own || write_to(&copy, path, journal)) {
      tell_resume(saver, remark, own ? "saved_as_you_go" : "saved_copy", path);
    } else {
      tell(saver, remark, "save_failed", path);
    }
  }
  save_close(&copy);
  free(path);
}

void saver_next_game(Saver *saver, const char *first, Buffer *remark) {
  saver_free(saver);
  saver->name = NULL;
  saver->tried = false;
  if (!first || !file_is_regular(first)) return;
  const char *dot = strrchr(first, '.');
  if (!dot || dot == first || dot[-1] == '/' || strchr(dot, '/')) dot = first + strlen(first);
  for (unsigned n = 2; !saver->name || file_exists(saver->name); n++) {
    free(saver->name);
    saver->name = string_printf("%.*s-%u%s", (int)(dot - first), first, n, dot);
  }
  tell(saver, remark, "saved_as", saver->name);
}

void saver_free(Saver *saver) {
  save_close(&saver->file);
  free(saver->name);
}
