#include "cutidy/Model/Interval.h"
#include <bit>
#include <cstdint>
#include <format>
#include <numeric>

namespace cutidy {

namespace {

constexpr Int Infinity = Interval::Infinity;

bool isSmall(Int X) { return X == static_cast<std::int64_t>(X); }
bool isInfinite(Int X) { return magnitude(X) >= Infinity; }

Int saturatedProduct(Int A, Int B) {
  if (isSmall(A) && isSmall(B))
    return Int(static_cast<std::int64_t>(A)) * static_cast<std::int64_t>(B);
  Int Product = 0;
  if (__builtin_mul_overflow(A, B, &Product))
    return (A < 0) == (B < 0) ? Infinity : -Infinity;
  return Product;
}

/// A lower bound is never plus infinity, nor an upper bound minus infinity.
Interval widened(Int Lo, Int Hi) {
  return {std::clamp(Lo, -Infinity, Infinity - 1),
          std::clamp(Hi, 1 - Infinity, Infinity)};
}

} // namespace

Int gcd(Int A, Int B) {
  A = magnitude(A);
  B = magnitude(B);
  if (isSmall(A) && isSmall(B))
    return std::gcd(static_cast<std::int64_t>(A), static_cast<std::int64_t>(B));
  return B == 0 ? A : gcd(B, A % B);
}

unsigned floorLog2(Int X) {
  return X < 2 ? 0 : std::bit_width(static_cast<unsigned __int128>(X)) - 1;
}

std::string toString(Int X) { return std::format("{}", X); }

Interval Interval::operator+(Interval O) const {
  return widened(isInfinite(Lo) || isInfinite(O.Lo) ? -Infinity : Lo + O.Lo,
                 isInfinite(Hi) || isInfinite(O.Hi) ? Infinity : Hi + O.Hi);
}

Interval Interval::operator*(Interval O) const {
  // The prover's most frequent step: a coefficient times an atom's range.
  if (isPoint()) {
    Int A = saturatedProduct(Lo, O.Lo), B = saturatedProduct(Lo, O.Hi);
    return widened(std::min(A, B), std::max(A, B));
  }
  auto [Least, Most] =
      std::minmax({saturatedProduct(Lo, O.Lo), saturatedProduct(Lo, O.Hi),
                   saturatedProduct(Hi, O.Lo), saturatedProduct(Hi, O.Hi)});
  return widened(Least, Most);
}

Interval Interval::dividedBy(Int D) const {
  return {isInfinite(Lo) ? Lo : floorDivide(Lo, D),
          isInfinite(Hi) ? Hi : floorDivide(Hi, D)};
}

} // namespace cutidy
