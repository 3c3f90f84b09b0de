// /reload: moving a game onto the scripts now on disk.
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "engine/sitting.h"
#include "script/files.h"

// A name is looked up afresh, so that a save from another machine finds this one's scripts.
static bool reread(const Places *places, Package *package, Buffer *error) {
  char *found = places_is_path(package->given) ? NULL : places_resolve(places, package->given);
  const char *path = found ? found : file_exists(package->path) ? package->path : package->given;
  Package fresh = {0};
  bool read = file_is_regular(path) || file_is_folder(path)
                  ? package_read(&fresh, package->given, path, error)
                  : buffer_fail(error, "%s is not there any more.", package->path);
  free(found);
  package_free(package);
  *package = fresh;
  return read;
}

static bool differs(const Places *places, const Package *saved) {
  Package now = {0};
  Buffer error = {0};
  package_copy(&now, saved);
  bool readable = reread(places, &now, &error), same = now.count == saved->count;
  for (size_t i = 0; readable && same && i < now.count; i++) {
    same = strcmp(now.files[i].text, saved->files[i].text) == 0;
  }
  package_free(&now);
  buffer_free(&error);
  return readable && !same;
}

bool reload_would_change(const Places *places, const Setup *setup) {
  for (size_t i = 0; i < setup->mod_count; i++) {
    if (differs(places, &setup->mods[i])) return true;
  }
  return differs(places, &setup->game);
}

// Rehearses on a copy of the answers, since that renews their check values.
static bool try_setup(Sitting *sitting, Journal *trial, Buffer *error) {
  const Journal *journal = &sitting->journal;
  for (size_t i = 0; i < journal->count; i++) {
    const Entry *entry = &journal->entries[i];
    journal_add(trial, entry->id, entry->text, entry->check, entry->starts_line);
  }
  Run run;
  RunStop stop = recall_rehearse(sitting, &run, &trial->setup, trial, true);
  if (stop == RUN_FAILED || stop == RUN_QUIT)
    buffer_put(error, stop == RUN_QUIT ? "Stopped." : run.message.data);
  journal_cut(trial, run.asked);
  trial->finished = journal->finished && stop == RUN_ENDED;
  run_free(&run);
  return error->length == 0;
}

void reload_run(Sitting *sitting) {
  Journal *journal = &sitting->journal;
  Journal trial = {.seed = journal->seed, .id = journal->id, .marks = journal->marks | MARK_RELOAD};
  Buffer error = {0}, *remark = &sitting->remark;
  setup_copy(&trial.setup, &journal->setup);
  bool sound = reread(sitting->options.places, &trial.setup.game, &error);
  for (size_t i = 0; sound && i < trial.setup.mod_count; i++) {
    sound = reread(sitting->options.places, &trial.setup.mods[i], &error);
  }
  sitting->remark_for = "reload";
  if (sound && try_setup(sitting, &trial, &error)) {
    bool dropped = trial.count < journal->count;
    buffer_printf(remark, "Reloaded, with %zu of %zu answers kept.", trial.count, journal->count);
    if (dropped) {
      const Entry *misfit = &journal->entries[trial.count];
      buffer_printf(remark, " It stopped at answer %zu, \"%s\" to \"%s\", which no longer fits.",
                    trial.count + 1, misfit->text, misfit->id);
    }
    trial.game = memory_string(journal->game);
    run_free(&sitting->run); // its script points into the old set-up
    journal_free(journal);
    *journal = trial;
    sitting->described = false;
    keeping_rewrite(sitting, dropped);
  } else {
    buffer_printf(remark, "%s\nNothing was reloaded: the game goes on with the old scripts.",
                  error.data);
    journal_free(&trial);
  }
  buffer_free(&error);
}
