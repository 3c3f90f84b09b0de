#include "front/console.h"

#include <errno.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "core/text.h"
#include "core/text_file.h"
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

static void greet(Console *console, const Event *event) {
  Buffer *welcome = &console->welcome;
  buffer_cut(welcome, 0);
  if (event->type == EVENT_END) return;
  buffer_put(welcome, STYLE_FAINT);
  PHRASE(welcome, event->language, "welcome");
  buffer_put(welcome, STYLE_END);
  console->welcome_row = console->out.rows;
  screen_printf(&console->out, "%s\n", welcome->data);
}

// The pointer to /help is repeated if the first picture has scrolled it away.
static void greet_again(Console *console) {
  enum { PROMPT_ROWS = 2 };
  Screen *screen = &console->out;
  if (console->welcome.length > 0 &&
      screen->rows - console->welcome_row + PROMPT_ROWS > screen_height(screen))
    screen_put(screen, console->welcome.data, LAYOUT_PROSE);
  buffer_cut(&console->welcome, 0);
}

bool console_show(Console *console, Event event) {
  Buffer text = {0};
  report(console, &event);
  if (console->json) {
    json_event(&text, &event);
    if (text.length > 0) fwrite(text.data, 1, text.length, stdout);
  } else {
    prose_event(&console->out, &event, &console->last_why);
    if (event.type == EVENT_START || event.type == EVENT_END) greet(console, &event);
  }
  buffer_free(&text);
  return !ferror(stdout);
}

bool console_tell(Console *console, EventType type, const char *format, ...) {
  Buffer text = {0};
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(&text, format, arguments);
  va_end(arguments);
  bool heard = console_show(console, (Event){type, .text = buffer_text(&text)});
  buffer_free(&text);
  return heard;
}

// An answer that nobody typed is shown after its prompt, so that the output reads as a dialogue.
static bool read_pipe(Console *console, const char *prompt, Buffer *line) {
  Buffer shown = {0};
  screen_render(&console->out, &shown, prompt, LAYOUT_PROSE);
  printf("%s ", buffer_text(&shown));
  buffer_free(&shown);
  bool got = pipe_read(&console->pipe, line);
  const char *echo = got ? buffer_text(line) : "";
  if (text_begins(echo, UTF8_BOM)) echo += strlen(UTF8_BOM);
  if (!got || !console->interactive) screen_put(&console->out, echo, LAYOUT_VERBATIM);
  return got;
}

// The game refuses each such line, and only here is it known where they come from.
static void name_bad_line(Console *console, const Buffer *line) {
  if (console->misencoded || line->length > LIMIT_LINE_BYTES ||
      utf8_valid(buffer_text(line), line->length))
    return;
  Buffer text = {0};
  text_file_refuse(&text, console->pipe.lines);
  console_tell(console, EVENT_WARNING, "the standard input %s", text.data);
  console->misencoded = true;
  buffer_free(&text);
}

bool console_read(Console *console, const char *prompt, const Completions *completions,
                  Buffer *line) {
  buffer_set(line, "");
  if (console->editing) greet_again(console);
  if (console->editing) return terminal_read(&console->out, prompt, completions, line);
  bool got = console->json ? pipe_read(&console->pipe, line) : read_pipe(console, prompt, line);
  if (got && !console->interactive) name_bad_line(console, line);
  return got;
}

// Slow enough to follow at first, and then quicker, so that a long game is no ordeal.
void console_pace(Console *console) {
  if (!console->out.terminal || console->json) return;
  fflush(stdout);
  nanosleep(&(struct timespec){.tv_nsec = 600000000L / (20 + console->paces++) * 20}, NULL);
}

void console_init(Console *console, const ConsoleOptions *options) {
  *console = (Console){.json = options->json, .interactive = isatty(STDIN_FILENO)};
  screen_init(&console->out, stdout, options->color);
  screen_init(&console->err, stderr, options->color);
  bool watched = console->out.terminal && !options->json;
  When pictures = options->json ? WHEN_NEVER : options->pictures;
  console->editing = console->interactive && watched;
  if (pictures == WHEN_ALWAYS || (pictures == WHEN_AUTO && watched))
    console->pictures = PICTURES_UNASKED;
  if (options->plain) console->pictures = PICTURES_NEVER;
}

bool console_close(Console *console) {
  terminal_free();
  buffer_free(&console->last_why);
  buffer_free(&console->welcome);
  if (!ferror(stdout) && fflush(stdout) == 0) return true;
  // The stream has forgotten why it failed, and one more byte finds out.
  if (write(STDOUT_FILENO, "\n", 1) == 1 || errno == EPIPE || errno == EIO) return true;
  screen_printf(&console->err, "typein: can't write the output: %s.", strerror(errno));
  return false;
}
