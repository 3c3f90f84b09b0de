#include "cli/csv.h"

#include <errno.h>
#include <string.h>

#include "core/text.h"
#include "core/utf8.h"
#include "posix/save_file.h"

FILE *csv_open(const char *path, Buffer *error) {
  if (text_ends(path, ".lua") || save_target(path, &(Journal){0}) == TARGET_OTHER_SAVE) {
    buffer_printf(error, "%s is a script or a save, so it is left alone. Give --csv another name.",
                  path);
    return NULL;
  }
  FILE *file = strcmp(path, "-") == 0 ? stdout : fopen(path, "w");
  if (!file) buffer_printf(error, "can't write %s: %s.", path, strerror(errno));
  return file;
}

bool csv_close(FILE *file) {
  if (file == stdout) return true; // its troubles are the console's
  bool sound = !ferror(file);
  return fclose(file) == 0 && sound;
}

int csv_write(Cli *cli, const char *text) {
  const char *path = cli->options.given[FLAG_CSV];
  Buffer error = {0};
  FILE *file = csv_open(path, &error);
  int status = file ? EXIT_PLAYED : cli_fail(cli, EXIT_TROUBLE, "%s", error.data);
  // Without the byte-order mark, Excel reads accents as Windows-1252.
  if (file) fprintf(file, "%s%s", file == stdout ? "" : UTF8_BOM, text);
  if (file && !csv_close(file))
    status = cli_fail(cli, EXIT_TROUBLE, "can't write %s: %s.", path, strerror(errno));
  buffer_free(&error);
  return status;
}
