// Read before each of the student's files, since C++ keeps its streams in headers.
#pragma GCC system_header
#ifndef __cplusplus
unsigned simcraps_entropy(void);
#else
#include <cstdint>
#include <cstdio>
#include <cxxabi.h>
#include <iostream>
#include <typeinfo>
extern "C" void simcraps_crash(const char *), simcraps_seed(uint64_t);
extern "C" unsigned simcraps_entropy();
extern "C" uint64_t simcraps_draw(char, uint64_t);

namespace std {
/** Reads from stdin with no buffer of its own, so that cin and scanf can be mixed. */
inline struct simcraps_keyboard : streambuf {
  int last = EOF;
  int underflow() override { return ungetc(getc(stdin), stdin); }
  int uflow() override { return last = getc(stdin); }
  int pbackfail(int letter) override { return ungetc(letter == EOF ? last : letter, stdin); }
  simcraps_keyboard() {
    cin.rdbuf(this);
    set_terminate([] {
      type_info *type = abi::__cxa_current_exception_type();
      if (!type) simcraps_crash("a call of std::terminate");
      string error = string("an uncaught ") + abi::__cxa_demangle(type->name(), 0, 0, 0);
      try { throw; } catch (const exception &thrown) { error += string(": ") + thrown.what(); } catch (...) {}
      simcraps_crash(error.c_str());
    });
  }
} simcraps_console;
}
// With `false`, cin would get another buffer, and cout would hold back its text.
#define sync_with_stdio(...) sync_with_stdio(true)
#endif
