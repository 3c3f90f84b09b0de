#include "cli/sim/workers.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/memory.h"
#include "posix/files.h"
#include "posix/signals.h"

enum { BATCH_BYTES = 16384, LONGEST_REASON = 4000, WAIT_MILLISECONDS = 100 };
#define BATCH_SECONDS 0.05
#define NO_MORE UINT64_MAX

// What goes down the pipe, followed by the reason and its zero byte. A worker's last has the number
// NO_MORE, so a pipe that ends without it shows a death.
typedef struct {
  uint64_t number;
  Result result;
  size_t reason_bytes;
} Packet;

typedef struct {
  pid_t pid;
  int fd;
  char bytes[BATCH_BYTES];
  size_t at, filled;
} Worker;

struct Workers {
  Worker *items;
  struct pollfd *waits;
  size_t count;
  _Atomic uint64_t *taken; // how many games; all the processes share it
  uint64_t games, received;
};

static void play(const Work *work, uint64_t number, Buffer *batch) {
  Packet packet;
  memset(&packet, 0, sizeof packet); // its padding is sent too
  packet.number = number;
  if (number != NO_MORE) work->play(work->self, number, &packet.result);
  const char *reason = packet.result.reason ? packet.result.reason : "";
  packet.reason_bytes = strnlen(reason, LONGEST_REASON) + 1;
  buffer_add(batch, (const char *)&packet, sizeof packet);
  buffer_add(batch, reason, packet.reason_bytes - 1);
  buffer_char(batch, '\0');
}

// A worker whose parent is gone finds out at its next write.
static _Noreturn void toil(const Work *work, _Atomic uint64_t *taken, int fd) {
  signals_start_worker();
  Buffer batch = {0};
  double sent = seconds_now();
  for (bool more = true; more;) {
    uint64_t number = atomic_fetch_add(taken, 1);
    more = number < work->games;
    play(work, more ? number : NO_MORE, &batch);
    if (more && !work->slow && batch.length < BATCH_BYTES / 2 &&
        seconds_now() - sent < BATCH_SECONDS)
      continue;
    if (!file_write(fd, batch.data, batch.length)) break;
    buffer_cut(&batch, 0);
    sent = seconds_now();
  }
  _exit(0);
}

Workers *workers_new(Work work, size_t jobs) {
  void *shared =
      mmap(NULL, sizeof(uint64_t), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED) return NULL;
  if (jobs > work.games) jobs = (size_t)work.games;
  Workers *workers = memory_zeroed(1, sizeof *workers);
  *workers =
      (Workers){memory_zeroed(jobs, sizeof(Worker)), memory_zeroed(jobs, sizeof(struct pollfd)),
                .taken = shared, .games = work.games};
  fflush(NULL); // or a worker could print it again
  for (size_t i = 0; i < jobs; i++) {
    int ends[2] = {-1, -1};
    pid_t pid = pipe(ends) == 0 ? fork() : -1;
    if (pid == 0) {
      close(ends[0]);
      for (size_t other = 0; other < i; other++) close(workers->items[other].fd);
      toil(&work, workers->taken, ends[1]);
    }
    int cause = errno;
    close(ends[1]);
    if (pid < 0) {
      close(ends[0]);
      workers_free(workers);
      errno = cause;
      return NULL;
    }
    workers->items[i].pid = pid;
    workers->items[workers->count++].fd = ends[0];
  }
  return workers;
}

// False if its next packet has not all come yet.
static bool peek(const Worker *worker, Packet *packet) {
  size_t length = worker->filled - worker->at;
  if (length < sizeof *packet) return false;
  memcpy(packet, worker->bytes + worker->at, sizeof *packet);
  return length >= sizeof *packet + packet->reason_bytes;
}

static bool receive(Worker *worker) {
  worker->filled -= worker->at;
  memmove(worker->bytes, worker->bytes + worker->at, worker->filled);
  worker->at = 0;
  ssize_t got = read(worker->fd, worker->bytes + worker->filled, BATCH_BYTES - worker->filled);
  if (got > 0) worker->filled += (size_t)got;
  return got > 0;
}

// A worker's own numbers rise, so the one that is due can only be at the head of a pipe.
WorkersState workers_next(Workers *workers, Result *result) {
  for (size_t i = 0; i < workers->count; i++) {
    Worker *worker = &workers->items[i];
    Packet packet;
    bool whole = peek(worker, &packet);
    workers->waits[i] = (struct pollfd){whole ? -1 : worker->fd, .events = POLLIN};
    if (!whole || packet.number != workers->received) continue;
    *result = packet.result;
    result->reason = worker->bytes + worker->at + sizeof packet;
    worker->at += sizeof packet + packet.reason_bytes;
    workers->received++;
    return WORKERS_READY;
  }
  if (poll(workers->waits, (nfds_t)workers->count, WAIT_MILLISECONDS) < 0 && errno != EINTR)
    return WORKERS_DIED;
  for (size_t i = 0; i < workers->count; i++) {
    if (workers->waits[i].revents && !receive(&workers->items[i])) return WORKERS_DIED;
  }
  return WORKERS_BUSY;
}

void workers_free(Workers *workers) {
  for (size_t i = 0; i < workers->count; i++) {
    if (workers->received < workers->games) kill(workers->items[i].pid, SIGKILL);
    close(workers->items[i].fd);
    waitpid(workers->items[i].pid, NULL, 0);
  }
  munmap((void *)workers->taken, sizeof(uint64_t));
  free(workers->items);
  free(workers->waits);
  free(workers);
}
