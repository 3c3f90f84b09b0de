#include "front/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <readline/history.h>
#include <readline/readline.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

#include "core/limits.h"
#include "core/memory.h"
#include "front/complete.h"
#include "posix/files.h"
#include "posix/places.h"
#include "posix/signals.h"

enum { HISTORY_LINES = 500, LONGEST_PROMPT = 2000 };

// Readline's callbacks take no context.
static struct {
  bool started, reading;
  locale_t c_locale;
  char *history;
  const Completions *completions;
  Strings matches;
  size_t next_match;
  enum { TYPING, CLEARED, ENDED } state;
  Buffer pasted; // lines that came at once, and where the next of them starts
  size_t pasted_at;
} terminal;

static char *next_match(const char *word, int again) {
  (void)word;
  if (!again) terminal.next_match = 0;
  if (terminal.next_match == terminal.matches.count) return NULL;
  return memory_string(terminal.matches.items[terminal.next_match++]);
}

static char **complete(const char *word, int start, int end) {
  (void)end;
  char *before = memory_copy(rl_line_buffer, (size_t)start);
  rl_attempted_completion_over =
      complete_word(terminal.completions, before, word, &terminal.matches);
  char **matches = rl_attempted_completion_over ? rl_completion_matches(word, next_match) : NULL;
  strings_free(&terminal.matches);
  free(before);
  return matches;
}

// Ctrl-C feeds readline ends of file until it returns, which also gets it out of a search.
static int next_key(FILE *input) {
  while (terminal.state == TYPING) {
    if (signals_wait(fileno(input), rl_pending_signal)) {
      unsigned char key;
      ssize_t got = read(fileno(input), &key, 1);
      if (got == 1) return key;
      if (got == 0 || (errno != EINTR && errno != EAGAIN)) terminal.state = ENDED;
    }
    bool suspending = rl_pending_signal() == SIGTSTP;
    rl_check_signals();
    if (suspending) rl_forced_update_display();
    if (signals_interrupted()) terminal.state = rl_end > 0 ? CLEARED : ENDED;
  }
  if (!RL_ISSTATE(RL_STATE_ISEARCH | RL_STATE_NSEARCH)) rl_point = rl_end = 0; // or it beeps
  return EOF;
}

// History is a comfort, so trouble with its file passes in silence.
static void open_history(void) {
  terminal.history = places_state("history");
  if (!terminal.history) return;
  char *folder = file_folder(terminal.history);
  int fd = file_make_folder(folder, 0700)
               ? open(terminal.history, O_WRONLY | O_CREAT | O_NONBLOCK, 0600)
               : -1;
  free(folder);
  if (fd >= 0) close(fd);
  if (!file_is_regular(terminal.history)) {
    free(terminal.history);
    terminal.history = NULL;
    return;
  }
  if (history_is_stifled()) history_truncate_file(terminal.history, history_max_entries);
  read_history(terminal.history);
}

// Readline calls exit() when it has no memory, with the terminal still raw.
static void on_exit_call(void) {
  if (terminal.reading) memory_fail();
}

static void start(void) {
  terminal.started = true;
  atexit(on_exit_call);
  rl_readline_name = "typein";
  rl_change_environment = 0;
  rl_getc_function = next_key;
  rl_attempted_completion_function = complete;
  rl_completer_word_break_characters = " \t,";
  rl_sort_completion_matches = 0; // or 10 would come before 2
  using_history();
  stifle_history(HISTORY_LINES); // first, so that history-size in ~/.inputrc can change it
  rl_initialize();
  open_history();
}

static void remember(const char *line) {
  const HIST_ENTRY *last = history_get(history_base + history_length - 1);
  if (!line[strspn(line, " \t")] || (last && strcmp(last->line, line) == 0)) return;
  add_history(line);
  if (terminal.history && history_length > 0) append_history(1, terminal.history);
}

// False if there is no line: at the end, or because Ctrl-C has cleared it.
static bool edit(const char *prompt) {
  rl_reset_screen_size(); // readline hears of a resize only while it is reading
  terminal.state = TYPING;
  char *typed = readline(prompt);
  if (!typed && terminal.state == TYPING) terminal.state = ENDED;
  // Readline ends the line itself only where it has bracketed paste to switch off.
  const char *pasting = rl_variable_value("enable-bracketed-paste");
  if (!typed && !(pasting && strcmp(pasting, "on") == 0)) putchar('\n');
  if (terminal.state == CLEARED) signals_clear_interrupt();
  buffer_set(&terminal.pasted, typed && terminal.state == TYPING ? typed : "");
  terminal.pasted_at = 0;
  free(typed);
  return terminal.state == TYPING;
}

static void take_line(Buffer *line) {
  const char *rest = terminal.pasted.data + terminal.pasted_at;
  size_t length = strcspn(rest, "\r\n");
  buffer_add(line, rest, length <= LIMIT_LINE_BYTES ? length : LIMIT_LINE_BYTES + 1);
  terminal.pasted_at +=
      length + (strncmp(rest + length, "\r\n", 2) == 0 ? 2 : rest[length] != '\0');
  if (length <= LIMIT_LINE_BYTES) remember(buffer_text(line));
}

// Readline takes quadratic time over a prompt. Of a long one, all but the end is printed here.
static const char *put_head(const char *prompt) {
  const char *end = prompt + strlen(prompt), *newline = strrchr(prompt, '\n');
  if (end - prompt <= LONGEST_PROMPT) return prompt;
  const char *tail = newline && end - newline <= LONGEST_PROMPT ? newline + 1 : end;
  for (; prompt < tail; prompt++) {
    if (*prompt != RL_PROMPT_START_IGNORE && *prompt != RL_PROMPT_END_IGNORE) putchar(*prompt);
  }
  return tail;
}

bool terminal_read(Screen *screen, const char *prompt, const Completions *completions,
                   Buffer *line) {
  if (terminal.pasted_at < terminal.pasted.length) {
    take_line(line);
    return screen_printf(screen, "%s %s", prompt, buffer_text(line));
  }
  Buffer shown = {0};
  screen_render(screen, &shown, prompt, LAYOUT_READLINE);
  buffer_char(&shown, ' ');
  const char *tail = put_head(shown.data);
  fflush(stdout);
  // Readline sets the process's locale, and Lua's strings must follow that of C.
  if (!terminal.c_locale) terminal.c_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
  if (!terminal.c_locale) memory_fail();
  uselocale(LC_GLOBAL_LOCALE);
  terminal.reading = true;
  if (!terminal.started) start();
  terminal.completions = completions;
  while (!edit(tail) && terminal.state == CLEARED) continue;
  if (terminal.state == TYPING) take_line(line);
  terminal.reading = false;
  uselocale(terminal.c_locale);
  buffer_free(&shown);
  return terminal.state == TYPING;
}

void terminal_restore(void) {
  if (terminal.started) rl_deprep_terminal();
}

void terminal_free(void) {
  free(terminal.history);
  buffer_free(&terminal.pasted);
}
