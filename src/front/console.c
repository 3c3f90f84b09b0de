#include "front/console.h"

#include <errno.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "core/text.h"
#include "core/utf8.h"
#include "front/json.h"
#include "front/prose.h"
#include "front/terminal.h"

// Errors, warnings and a script's `print` go to standard error, with --json too.
static void report(Console *console, const Event *event) {
  const char *lead = event->type == EVENT_ERROR     ? STYLE_DANGER "typein:" STYLE_END " "
                     : event->type == EVENT_WARNING ? STYLE_WARNING "typein: warning:" STYLE_END " "
                     : event->type == EVENT_PRINT   ? ""
                                                    : NULL;
  if (!lead) return;
  Buffer text = {0};
  buffer_printf(&text, "%s%s", lead, event->text);
  screen_put(&console->err, text.data, event->type == EVENT_PRINT ? LAYOUT_VERBATIM : LAYOUT_PROSE);
  buffer_free(&text);
}

static bool emit(void *self, const Event *event) {
  Console *console = self;
  Buffer text = {0};
  report(console, event);
  if (console->front.structured) {
    json_event(&text, event);
    if (text.length > 0) fwrite(text.data, 1, text.length, stdout);
  } else {
    prose_event(&console->out, event, &console->last_why);
  }
  buffer_free(&text);
  return !ferror(stdout);
}

static ReadResult read_terminal(void *self, const char *prompt, const Value *completions,
                                Buffer *line) {
  return terminal_read(&((Console *)self)->out, prompt, completions, line) ? READ_LINE : READ_END;
}

// An answer that nobody typed is shown after its prompt, so that the output reads as a dialogue.
static ReadResult read_pipe(void *self, const char *prompt, const Value *completions,
                            Buffer *line) {
  (void)completions;
  Console *console = self;
  if (console->front.structured) return pipe_read(&console->pipe, line) ? READ_LINE : READ_END;
  Buffer shown = {0};
  screen_render(&console->out, &shown, prompt, LAYOUT_PROSE);
  printf("%s ", buffer_text(&shown));
  buffer_free(&shown);
  bool got = pipe_read(&console->pipe, line);
  const char *echo = got ? buffer_text(line) : "";
  if (text_begins(echo, UTF8_BOM)) echo += strlen(UTF8_BOM);
  if (!got || !console->front.interactive) screen_put(&console->out, echo, LAYOUT_VERBATIM);
  return got ? READ_LINE : READ_END;
}

static size_t width(void *self) {
  return screen_width(&((Console *)self)->out);
}

static void progress(void *self, double done) {
  screen_progress(&((Console *)self)->err, "Thinking", done);
}

// Slow enough to follow at first, and then quicker, so that a long game is no ordeal.
static void pace(void *self) {
  Console *console = self;
  fflush(stdout);
  nanosleep(&(struct timespec){.tv_nsec = 600000000L / (20 + console->paces++) * 20}, NULL);
}

void console_init(Console *console, const ConsoleOptions *options) {
  *console = (Console){0};
  screen_init(&console->out, stdout, options->color);
  screen_init(&console->err, stderr, options->color);
  bool typed = isatty(STDIN_FILENO), watched = console->out.terminal && !options->json;
  When pictures = options->plain || options->json ? WHEN_NEVER : options->pictures;
  console->front = (Front){
      .self = console,
      .emit = emit,
      .read = typed && watched ? read_terminal : read_pipe,
      .width = width,
      .progress = options->plain ? NULL : progress,
      .pace = watched ? pace : NULL,
      .interactive = typed,
      .structured = options->json,
      .completes = typed && watched,
      .pictures_unasked = pictures == WHEN_ALWAYS || (pictures == WHEN_AUTO && watched),
      .pictures_never = options->plain,
  };
}

bool console_close(Console *console) {
  terminal_free();
  buffer_free(&console->last_why);
  if (!ferror(stdout) && fflush(stdout) == 0) return true;
  // The stream has forgotten why it failed, and one more byte finds out.
  if (write(STDOUT_FILENO, "\n", 1) == 1 || errno == EPIPE || errno == EIO) return true;
  screen_printf(&console->err, "typein: can't write the output: %s.", strerror(errno));
  return false;
}
