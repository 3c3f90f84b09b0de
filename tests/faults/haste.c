// A library for LD_PRELOAD that makes the program's clock run four times as fast. It needs glibc.
#include <dlfcn.h>
#include <sys/time.h>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int setitimer(__itimer_which_t which, const struct itimerval *timer, struct itimerval *before) {
  struct itimerval quick = *timer;
  quick.it_value.tv_usec /= 4;
  quick.it_interval.tv_usec /= 4;
  return (__extension__(__typeof__(&setitimer)) dlsym(RTLD_NEXT, "setitimer"))(which, &quick,
                                                                               before);
}
