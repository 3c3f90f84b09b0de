// A library for LD_PRELOAD that makes one call of the program go wrong. It needs glibc.
//   FAULT_CALLS  "memory" for allocations, the C library's own too; "files" for changes to files
//   FAULT_AT     which of those calls, from 1; 0 for none
//   FAULT_HOW    "once" it fails; "ever" after too; "short": a write does half, and says so;
//                "torn": it does half, and the next call fails; "crash": half, and the program dies
//   FAULT_LOCKS  "nfs": an exclusive lock needs a file that is open for writing; "none": all fail
//   FAULT_CLOCK  "racing": an hour goes by at each look at the monotonic clock
//   FAULT_COUNT  a file of 8 bytes that gets the number of calls
// A crash writes its stack to standard error, innermost first.
#undef _FORTIFY_SOURCE // NOLINT(*-reserved-macro-identifier)

#include <dlfcn.h>
#include <errno.h>
#include <execinfo.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

// NOLINTBEGIN(*-reserved-identifier,readability-inconsistent-declaration-parameter-name)
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);

#define REAL(name) (__extension__(__typeof__(&(name))) dlsym(RTLD_NEXT, #name))

static const char *calls = "", *how = "";
static uint64_t count, at, *most; // a forked worker counts on by itself

static bool is(const char *setting, const char *word) {
  return strcmp(setting, word) == 0;
}

static const char *setting(const char *name) {
  const char *value = getenv(name);
  return value ? value : "";
}

static void on_crash(int number) {
  void *frames[32];
  int depth = backtrace(frames, sizeof frames / sizeof *frames); // NOLINT(bugprone-signal-handler)
  backtrace_symbols_fd(frames, depth, STDERR_FILENO);            // NOLINT(bugprone-signal-handler)
  signal(number, SIG_DFL);
}

__attribute__((constructor)) static void start(void) {
  backtrace((void *[1]){0}, 1); // its first call allocates
  signal(SIGSEGV, on_crash);
  int fd = open(setting("FAULT_COUNT"), O_RDWR);
  most = mmap(NULL, sizeof *most, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
  if (most == MAP_FAILED) abort();
  close(fd);
  at = strtoull(setting("FAULT_AT"), NULL, 10);
  how = setting("FAULT_HOW");
  calls = setting("FAULT_CALLS");
}

static bool is_due(const char *kind) {
  if (!is(calls, kind)) return false;
  if (++count > *most) *most = count;
  return at > 0 &&
         (count == at || (is(how, "ever") && count > at) || (is(how, "torn") && count == at + 1));
}

static bool fail_with(int cause) {
  if (is(how, "crash")) raise(SIGKILL);
  errno = cause;
  return !is(how, "short");
}

static bool no_memory(void) {
  return is_due("memory") && fail_with(ENOMEM);
}

static bool no_space(void) {
  return is_due("files") && fail_with(ENOSPC);
}

void *malloc(size_t size) {
  return no_memory() ? NULL : __libc_malloc(size);
}

void *calloc(size_t items, size_t size) {
  return no_memory() ? NULL : __libc_calloc(items, size);
}

void *realloc(void *block, size_t size) {
  return no_memory() ? NULL : __libc_realloc(block, size);
}

ssize_t write(int fd, const void *bytes, size_t length) {
  if (fd <= STDERR_FILENO || length == 0 || !is_due("files")) return REAL(write)(fd, bytes, length);
  bool half = count == at && !is(how, "once") && !is(how, "ever");
  ssize_t done = half ? REAL(write)(fd, bytes, (length + 1) / 2) : -1;
  fail_with(ENOSPC);
  return done;
}

int fsync(int fd) {
  (void)fd; // the disk is not under test, and waiting for it would take most of the time
  return no_space() ? -1 : 0;
}

int rename(const char *from, const char *to) {
  return no_space() ? -1 : REAL(rename)(from, to);
}

int link(const char *from, const char *to) {
  return no_space() ? -1 : REAL(link)(from, to);
}

int ftruncate(int fd, off_t size) {
  return no_space() ? -1 : REAL(ftruncate)(fd, size);
}

int flock(int fd, int operation) {
  bool read_only = (fcntl(fd, F_GETFL) & O_ACCMODE) == O_RDONLY;
  bool no_locks = is(setting("FAULT_LOCKS"), "none");
  if (no_locks || (is(setting("FAULT_LOCKS"), "nfs") && read_only && operation & LOCK_EX)) {
    errno = no_locks ? ENOLCK : EBADF;
    return -1;
  }
  return REAL(flock)(fd, operation);
}

int mkstemp(char *name) {
  return no_space() ? -1 : REAL(mkstemp)(name);
}

int clock_gettime(clockid_t clock, struct timespec *now) {
  static time_t ahead;
  int status = REAL(clock_gettime)(clock, now);
  if (clock == CLOCK_MONOTONIC && is(setting("FAULT_CLOCK"), "racing"))
    now->tv_sec += ahead += 3600;
  return status;
}
// NOLINTEND(*-reserved-identifier,readability-inconsistent-declaration-parameter-name)
