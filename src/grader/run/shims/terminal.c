// The console, clock and crashes of a C or C++ program. What stands in for a function of the
// library is weak, so that a student's own function of that name wins.
#define _GNU_SOURCE
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/uio.h>
#include <time.h>
#include <unistd.h>
#define STAND_IN __attribute__((weak))

static FILE *replies;
static int channel;
static long repeatsLeft, repeatsTaken;

static void endRepeat(void) {
  if (repeatsLeft || repeatsTaken) dprintf(channel, "%csimcraps%crepeated %ld\n", 0, 0, repeatsTaken);
  repeatsLeft = repeatsTaken = 0;
}

static void tell(const char *message) {
  fflush(stdout);
  endRepeat();
  dprintf(channel, "%csimcraps%c%s\n", 0, 0, message);
}

static char *ask(const char *request, char **reply) {
  size_t size = 0;
  tell(request);
  free(*reply), *reply = NULL;
  if (getdelim(reply, &size, '\n', replies) < 0) _exit(0);
  return *reply;
}

static void end(const char *message, const char *rest) {
  flockfile(stdout);  // No other thread may print from here on.
  tell(message);
  dprintf(channel, "%s\n", rest);
  _exit(1);
}

void simcraps_crash(const char *error) { end("crash\n", error); }  // The line for the place is empty.

static void onSignal(int number) {
  simcraps_crash(
      number == SIGFPE    ? "an arithmetic error (SIGFPE), such as a division by zero"
      : number == SIGABRT ? "an abort (SIGABRT), as after a failed assertion or a misuse of memory"
      : number == SIGSEGV ? "a segmentation fault (SIGSEGV), as from a bad pointer or index, a scanf without &, or endless recursion"
                          : strsignal(number));
}

/** Gives one line a read, as a terminal does. */
static ssize_t keyboard(void *unused, char *buffer, size_t size) {
  static char *line, *rest = "";
  if (!*rest) rest = ask("line", &line);
  size_t count = strnlen(rest, size);
  memcpy(buffer, rest, count);
  rest += count;
  return count;
}

STAND_IN ssize_t read(int file, void *buffer, size_t size) {
  return file ? readv(file, &(struct iovec){buffer, size}, 1) : keyboard(NULL, buffer, size);
}
STAND_IN int system(const char *command) { return 0; }
STAND_IN unsigned sleep(unsigned seconds) { return 0; }
STAND_IN int usleep(useconds_t microseconds) { return 0; }
STAND_IN int nanosleep(const struct timespec *span, struct timespec *left) { return 0; }
/** It races, since beginners pause by watching it. */
STAND_IN clock_t clock(void) { static clock_t now; return now += CLOCKS_PER_SEC / 100 + 1; }

__attribute__((constructor(101))) static void start(void) {
  static char spareStack[1 << 16];
  sigaltstack(&(stack_t){.ss_sp = spareStack, .ss_size = sizeof spareStack}, NULL);
  for (int *each = (int[]){SIGSEGV, SIGFPE, SIGABRT, SIGBUS, SIGILL, SIGTRAP, 0}; *each; each++)
    sigaction(*each, &(struct sigaction){.sa_handler = onSignal, .sa_flags = SA_ONSTACK}, NULL);
  replies = fdopen(dup(0), "r");
  channel = dup(1);
  dup2(1, 2);
  setvbuf(stdout, NULL, _IONBF, 0);
#ifdef __APPLE__
  stdin = fropen(NULL, (int (*)(void *, char *, int))keyboard);
#else
  stdin = fopencookie(NULL, "r", (cookie_io_functions_t){.read = keyboard});
#endif
  atexit(endRepeat);
  tell("ready");
}
