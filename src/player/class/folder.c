#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "player/class/pupil.h"
#include "posix/files.h"

static bool has_room(const Class *class, const Strings *files) {
  return files->count + class->passed_over.count <= MOST_CLASS_FILES;
}

static void add_file(Strings *files, const char *path) {
  if (!strings_has(files, path)) strings_add(files, path);
}

// A link to a folder may lead round in a circle, or to the whole disk. A pipe would never end.
static void add_folder(Class *class, const char *folder, Strings *files) {
  Strings names = {0};
  if (!file_list_all(folder, &names))
    class_pass_over(class, "can't read %s: %s.", folder, strerror(errno));
  for (size_t i = 0; i < names.count && has_room(class, files); i++) {
    char *path = string_printf("%s%s%s", folder, text_ends(folder, "/") ? "" : "/", names.items[i]);
    if (file_kind(path) == FILE_FOLDER) {
      add_folder(class, path, files);
    } else if (file_is_regular(path)) {
      add_file(files, path);
    } else if (file_is_folder(path)) {
      class_pass_over(class, "%s is a link to a folder, which is read only if you name it.", path);
    } else {
      class_pass_over(class, "%s is not a file that can be read.", path);
    }
    free(path);
  }
  strings_free(&names);
}

bool class_find(Class *class, const char *given, Strings *files) {
  if (file_is_folder(given)) {
    add_folder(class, given, files);
  } else {
    add_file(files, given);
  }
  return has_room(class, files);
}
