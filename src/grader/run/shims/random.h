// Stand-ins for <random>. The prelude comes before this, and a line for each engine after it.
#include <random>
namespace std {
inline uint64_t simcraps_last_start;

template <class Real> struct simcraps_engine : Real {
  const void *drawer = nullptr;
  simcraps_engine() {}
  explicit simcraps_engine(uint64_t value) { seed(value); }
  explicit simcraps_engine(seed_seq &values) : Real(values) {}
  void seed(seed_seq &values) { Real::seed(values); }
  void seed(uint64_t value = Real::default_seed) { Real::seed(value), simcraps_seed(value), simcraps_last_start = 0; }
  typename Real::result_type operator()() { return advance(), simcraps_draw('b', 64 - __builtin_clzll(Real::max())); }
  /** One that is copied, or made with no seed, for each roll starts from the same seed each time. */
  void advance() {
    uint64_t number = Real::operator()();
    if (drawer == this) return;
    if (number == simcraps_last_start) simcraps_seed(number);
    drawer = this, simcraps_last_start = number;
  }
};
template <class Real> void simcraps_advance(simcraps_engine<Real> &engine) { engine.advance(); }
template <class Other> void simcraps_advance(Other &) {}

struct simcraps_device : random_device {
  using random_device::random_device;
  result_type operator()() { return SIMCRAPS_DEVICE_ROLLS ? simcraps_draw('b', 32) : simcraps_entropy(); }
};

template <class Whole = int> struct simcraps_uniform : uniform_int_distribution<Whole> {
  using Real = uniform_int_distribution<Whole>;
  using Real::Real;
  template <class Engine> Whole operator()(Engine &engine) { return (*this)(engine, this->param()); }
  template <class Engine> Whole operator()(Engine &engine, const typename Real::param_type &range) {
    uint64_t count = uint64_t(range.b()) - uint64_t(range.a()) + 1;
    return simcraps_advance(engine), range.a() + (count ? simcraps_draw('<', count) : simcraps_draw('b', 64));
  }
};
template <class Whole> simcraps_uniform(Whole, Whole) -> simcraps_uniform<Whole>;

// Every other distribution takes its fractions from generate_canonical.
#define SIMCRAPS_FRACTION(Number, bits, Engine) \
  template <> inline Number generate_canonical<Number, bits, Engine>(Engine &engine) { \
    return simcraps_advance(engine), (simcraps_draw('f', 0) >> (53 - bits)) / Number(1ull << bits); }
#define SIMCRAPS_LOAD(Engine) SIMCRAPS_FRACTION(double, 53, Engine) SIMCRAPS_FRACTION(float, 24, Engine)
SIMCRAPS_LOAD(simcraps_device)
}
#define random_device simcraps_device
#define uniform_int_distribution simcraps_uniform
