// Integers wide enough for every C++ value, and ranges of them.

#ifndef CUTIDY_MODEL_INTERVAL_H
#define CUTIDY_MODEL_INTERVAL_H

#include <algorithm>
#include <string>

namespace cutidy {

using Int = __int128;

constexpr Int power2(unsigned Exponent) { return Int(1) << Exponent; }
constexpr Int magnitude(Int X) { return X < 0 ? -X : X; }
constexpr bool isPower2(Int X) { return X > 0 && (X & (X - 1)) == 0; }

/// Rounds towards minus infinity. `D` is positive.
constexpr Int floorDivide(Int X, Int D) { return X / D - (X % D < 0); }
constexpr Int floorModulo(Int X, Int D) { return X - floorDivide(X, D) * D; }

Int gcd(Int A, Int B);
unsigned floorLog2(Int X);
std::string toString(Int X);

/// The integers from Lo to Hi. An end at `Infinity` is unbounded, and
/// arithmetic that would overflow widens to it.
struct Interval {
  static constexpr Int Infinity = power2(120);
  Int Lo = -Infinity;
  Int Hi = Infinity;

  static Interval point(Int X) { return {X, X}; }
  bool isPoint() const { return Lo == Hi; }
  bool contains(Int X) const { return Lo <= X && X <= Hi; }
  bool contains(Interval O) const { return Lo <= O.Lo && O.Hi <= Hi; }
  Interval meet(Interval O) const {
    return {std::max(Lo, O.Lo), std::min(Hi, O.Hi)};
  }
  Interval join(Interval O) const {
    return {std::min(Lo, O.Lo), std::max(Hi, O.Hi)};
  }
  Interval operator+(Interval O) const;
  Interval operator*(Interval O) const;
  /// Rounds towards minus infinity. `D` is positive.
  Interval dividedBy(Int D) const;
  bool operator==(const Interval &) const = default;
};

} // namespace cutidy

#endif
