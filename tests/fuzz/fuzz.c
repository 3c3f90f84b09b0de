#include "fuzz.h"

#include <unistd.h>

#include "core/utf8.h"
#include "lua/state.h"
#include "posix/files.h"
#include "posix/letters.h"
#include "posix/package_read.h"
#include "posix/signals.h"

// Every Lua object is a block of its own here, so deep stacks for each would take most of the time.
const char *__asan_default_options(void) { // NOLINT(*-reserved-identifier)
  return "malloc_context_size=4:quarantine_size_mb=32:allocator_may_return_null=1";
}

void fuzz_fail(const char *file, int line, const char *message) {
  fprintf(stderr, "%s:%d: BROKEN: %s\n", file, line, message);
  abort();
}

void fuzz_require_same(const char *file, int line, const char *a, const char *b) {
  if (strcmp(a, b) != 0) fuzz_fail(file, line, string_printf("\"%s\" is not \"%s\"", a, b));
}

Input input_of(const uint8_t *data, size_t size) {
  return (Input){(const char *)data, (const char *)data + size};
}

unsigned input_byte(Input *input) {
  return input->at < input->end ? (unsigned char)*input->at++ : 0;
}

const char *input_line(Input *input, Buffer *line) {
  const char *start = input->at;
  while (input->at < input->end && *input->at != '\n') input->at++;
  buffer_cut(line, 0);
  buffer_add(line, start, (size_t)(input->at - start));
  input_byte(input);
  return line->data;
}

bool is_printable(const char *text, size_t length) {
  for (const char *end = text + length; text < end;) {
    uint32_t code = utf8_next(&text, end);
    if (code == UTF8_INVALID || utf8_is_control(code)) return false;
  }
  return true;
}

void read_package(Package *package, const char *path) {
  Buffer error = {0};
  if (!package_read(package, path, path, &error)) FAIL(error.data);
}

static char *scratch_folder;
static Strings scratch_paths;

static void remove_scratch(void) {
  for (size_t i = 0; i < scratch_paths.count; i++) unlink(scratch_paths.items[i]);
  rmdir(scratch_folder);
}

// In memory if that can be had, since a score or a save waits for the disk.
const char *scratch_file(const char *name, const void *bytes, size_t length) {
  if (!scratch_folder) {
    scratch_folder =
        string_printf("%s/typein-fuzz-XXXXXX", access("/dev/shm", W_OK) == 0 ? "/dev/shm" : "/tmp");
    REQUIRE(mkdtemp(scratch_folder));
    atexit(remove_scratch);
  }
  char *path = string_printf("%s/%s", scratch_folder, name);
  FILE *file = fopen(path, "wb");
  REQUIRE(file && fwrite(bytes, 1, length, file) == length && fclose(file) == 0);
  size_t known = 0;
  while (known < scratch_paths.count && strcmp(scratch_paths.items[known], path) != 0) known++;
  if (known == scratch_paths.count) strings_add(&scratch_paths, path);
  free(path);
  return scratch_paths.items[known];
}

__attribute__((section("__libfuzzer_extra_counters"))) static uint8_t lua_lines[1 << 15];

__attribute__((no_sanitize("coverage"))) static void on_line(lua_State *L, lua_Debug *event) {
  lua_getinfo(L, "S", event);
  size_t slot = event->srclen * 7919 + (size_t)event->lastlinedefined * 251;
  lua_lines[(slot + (size_t)event->currentline) % sizeof lua_lines] = 1;
}

static bool covering;

void cover_lua(bool on) {
  covering = on;
}

// NOLINTBEGIN(*-reserved-identifier): the linker's --wrap gives these names
lua_State *__real_lua_newthread(lua_State *L);

lua_State *__wrap_lua_newthread(lua_State *L) {
  lua_State *thread = __real_lua_newthread(L);
  if (covering) lua_sethook(thread, on_line, LUA_MASKLINE, 0);
  return thread;
}
// NOLINTEND(*-reserved-identifier)

const Places *fuzz_places(void) {
  static Places places;
  if (!places.shipped) places.shipped = file_real_path(".");
  return &places;
}

Host *fuzz_host(void) {
  static Host *host;
  if (host) return host;
  host = signals_start();
  host->fold = letters_fold;
  signal(SIGINT, SIG_DFL);
  package_open_host(host, "scripts/lib");
  return host;
}

Game *load_game(const Setup *setup, uint64_t seed, VmOptions options) {
  Journal journal = {.seed = seed};
  setup_copy(&journal.setup, setup);
  return game_new(&journal, fuzz_host(), (GameOptions){.vm = options});
}

void load_stranger(const Setup *setup, bool identify) {
  Game *game = load_game(setup, 0, (VmOptions){.identify = identify});
  if (game_state(game) != GAME_LOADED) {
    REQUIRE(game_state(game) == GAME_FAILED);
    REQUIRE(*game_error(game));
  }
  game_free(game);
}
