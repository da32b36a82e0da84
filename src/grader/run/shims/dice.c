// The generators of the C library, which ask the grader for each number. It follows terminal.c.
#include <dlfcn.h>
#include <execinfo.h>
#include <locale.h>
#include <stdint.h>
enum { KEPT = 4096, SITE_FRAMES = 4, OWN_FRAMES = 3 };

static struct { char kind; uint64_t size, reply; } history[KEPT];
static uint64_t draws, unspentEntropy, entropy;

/** The student's innermost calls, by their offsets in the program, which stay as addresses move. */
static unsigned site(void) {
  void *frames[32];
  Dl_info program, frame;
  unsigned hash = 0;
  dladdr(site, &program);
  for (int count = backtrace(frames, 32), at = OWN_FRAMES, found = 0; at < count && found < SITE_FRAMES; at++) {
    if (!dladdr(frames[at], &frame) || frame.dli_fbase != program.dli_fbase) continue;
    const char *name = frame.dli_sname ? frame.dli_sname : "";
    if (name[0] == '_' && !strncmp(name + strspn(name, "_ZNK"), "St", 2)) continue;  // In namespace std.
    hash = hash * 16777619 ^ ((char *)frames[at] - (char *)frame.dli_fbase), found++;
  }
  return hash;
}

/** `kind` is '<' for a number below `size`, 'b' for `size` bits, and 'f' for a fraction of 2^53. */
uint64_t simcraps_draw(char kind, uint64_t size) {
  static _Thread_local int isDrawer;
  static _Atomic int drawers;
  static char *reply;
  static long period;
  if (!isDrawer && drawers++) end("unsupported", "The program rolls dice in more than one thread, which the grader cannot follow.");
  isDrawer = 1;
  for (;;) {
    __typeof__(*history) draw = history[(draws - period) % KEPT];
    if (repeatsLeft && draw.kind == kind && draw.size == size) {
      repeatsTaken++;
      if (!--repeatsLeft) endRepeat();
      return (history[draws++ % KEPT] = draw).reply;
    }
    char request[64];
    if (kind == 'f') sprintf(request, "fraction %x", site());
    else sprintf(request, "%s %llu %x", kind == 'b' ? "bits" : "below", (unsigned long long)size, site());
    flockfile(stdout), ask(request, &reply), funlockfile(stdout);
    if (sscanf(reply, "repeat %ld %ld", &period, &repeatsLeft) == 2) continue;
    char *point = strchr(reply, '.');
    if (point) *point = *localeconv()->decimal_point;  // atof follows the student's locale.
    draw.kind = kind, draw.size = size;
    draw.reply = kind == 'f' ? (uint64_t)(atof(reply) * 0x1p53) : strtoull(reply, NULL, 10);
    return (history[draws++ % KEPT] = draw).reply;
  }
}

/** A number that is meant for a seed, and is no die. */
unsigned simcraps_entropy(void) { return ++unspentEntropy, entropy = entropy * 1664525 + 1013904223; }

void simcraps_seed(uint64_t value) {
  char message[32];
  sprintf(message, "seed %llu", (unsigned long long)value);
  int isDrawn = value > 0xffff && value == history[(draws - 1) % KEPT].reply;
  if (unspentEntropy) unspentEntropy--;
  else if (!isDrawn) tell(message);
}

STAND_IN int rand(void) { return simcraps_draw('b', 31); }
STAND_IN int rand_r(unsigned *state) { return simcraps_draw('b', 31); }
STAND_IN long random(void) { return simcraps_draw('b', 31); }
STAND_IN long lrand48(void) { return simcraps_draw('b', 31); }
STAND_IN double drand48(void) { return simcraps_draw('f', 0) * 0x1p-53; }
STAND_IN uint32_t arc4random(void) { return simcraps_draw('b', 32); }
STAND_IN uint32_t arc4random_uniform(uint32_t bound) { return bound ? simcraps_draw('<', bound) : 0; }
STAND_IN void srand(unsigned value) { simcraps_seed(value); }
STAND_IN void srandom(unsigned value) { simcraps_seed(value); }
STAND_IN void srand48(long value) { simcraps_seed(value); }
