// Seeded choices that are the same with every standard library.

#ifndef CUTIDY_UNITTESTS_RANDOM_H
#define CUTIDY_UNITTESTS_RANDOM_H

#include "cutidy/Model/Interval.h"
#include <random>
#include <vector>

namespace cutidy {

class Random {
public:
  explicit Random(unsigned Seed) : Engine(Seed) {}

  /// Both ends are included.
  Int between(Int Lo, Int Hi) {
    const Int High = Engine() >> 2;
    return Lo + (High << 64 | Engine()) % (Hi - Lo + 1);
  }
  bool oneIn(unsigned N) { return Engine() % N == 0; }
  template <typename T> T pick(const std::vector<T> &Choices) {
    return Choices[Engine() % Choices.size()];
  }

  /// Mostly small, or next to an end of `Range` or to a power of two.
  Int edgeIn(Interval Range) {
    const Int Power = power2(between(0, 64));
    const Int Near = pick<Int>({0, 0, 0, 0, 4, 8, Range.Lo, Range.Hi, Power,
                                -Power, power2(31), -power2(31), power2(32)});
    const Int Value = Near + between(-3, 3);
    return Range.contains(Value) ? Value
           : oneIn(2)            ? std::clamp(Value, Range.Lo, Range.Hi)
                                 : between(Range.Lo, Range.Hi);
  }

private:
  std::mt19937_64 Engine;
};

} // namespace cutidy

#endif
