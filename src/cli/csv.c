#include "cli/csv.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/text.h"
#include "core/utf8.h"
#include "posix/files.h"
#include "posix/save_file.h"
#include "posix/scores.h"
#include "posix/whole_file.h"

// The same for every way of naming a file, even one that is not there yet.
static char *full_path(const char *path) {
  char *real = file_real_path(path), *folder = file_folder(real), *place = file_real_path(folder);
  const char *slash = strrchr(real, '/');
  char *full = string_printf("%s/%s", place, slash ? slash + 1 : real);
  free(place);
  free(folder);
  free(real);
  return full;
}

static bool is_state(const char *path, const char *name) {
  char *own = places_state(name);
  if (!own) return false;
  char *first = full_path(path), *second = full_path(own);
  bool same = strcmp(first, second) == 0;
  free(second);
  free(first);
  free(own);
  return same;
}

// What it is, if it is something to leave alone.
static const char *precious(const char *path) {
  if (text_ends(path, ".lua")) return "a script";
  if (save_target(path, &(Journal){0}) == TARGET_OTHER_SAVE) return "a save";
  if (is_state(path, "scores") || scores_are_at(path)) return "a file of scores";
  return is_state(path, "history") ? "the history of typed lines" : NULL;
}

// The rows gather in a file with no name, so that a long run that is killed leaves nothing behind.
static FILE *open_spool(const char *path) {
  WholeFile whole;
  if (!whole_file_begin(&whole, path)) return NULL;
  int fd = dup(whole.fd);
  whole_file_end(&whole, false);
  FILE *spool = fd >= 0 ? fdopen(fd, "w+") : NULL;
  if (!spool && fd >= 0) close(fd);
  return spool;
}

static bool copy_spool(FILE *spool, const char *path) {
  WholeFile whole;
  if (fseek(spool, 0, SEEK_SET) != 0 || !whole_file_begin(&whole, path)) return false;
  char block[BUFSIZ];
  bool sound = true;
  while (sound && !feof(spool)) {
    size_t length = fread(block, 1, sizeof block, spool);
    sound = !ferror(spool) && file_write(whole.fd, block, length);
  }
  return whole_file_end(&whole, sound);
}

bool csv_open(Csv *csv, const char *path, Buffer *error) {
  const char *what = precious(path);
  if (what) {
    return buffer_fail(error, "%s is %s, so it is left alone. Give --csv another name.", path,
                       what);
  }
  bool stream = text_begins(path, "/dev/std") || text_begins(path, "/dev/fd/") ||
                (file_exists(path) && !file_is_regular(path));
  *csv = strcmp(path, "-") == 0 ? (Csv){stdout, NULL}
         : stream               ? (Csv){fopen(path, "w"), NULL}
                                : (Csv){open_spool(path), path};
  return csv->file || buffer_fail(error, "can't write %s: %s.", path, strerror(errno));
}

bool csv_close(Csv *csv) {
  if (csv->file == stdout) return true; // its troubles are the console's
  bool sound = fflush(csv->file) == 0 && !ferror(csv->file) &&
               (!csv->path || copy_spool(csv->file, csv->path));
  int cause = errno;
  fclose(csv->file);
  errno = cause;
  return sound;
}

int csv_write(Cli *cli, const char *text) {
  const char *path = cli->options.given[FLAG_CSV];
  Buffer error = {0};
  Csv csv = {0};
  if (csv_open(&csv, path, &error)) {
    // Without the byte-order mark, Excel reads accents as Windows-1252.
    fprintf(csv.file, "%s%s", csv.file == stdout ? "" : UTF8_BOM, text);
    if (!csv_close(&csv)) buffer_printf(&error, "can't write %s: %s.", path, strerror(errno));
  }
  int status = error.length ? cli_fail(cli, EXIT_TROUBLE, "%s", error.data) : EXIT_PLAYED;
  buffer_free(&error);
  return status;
}
