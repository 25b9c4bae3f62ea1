// An interval that comes out of arithmetic holds every result of its operands.

#include "Random.h"
#include "llvm/ADT/DynamicAPInt.h"
#include "llvm/ADT/StringRef.h"
#include "gtest/gtest.h"

namespace cutidy {
namespace {

using Exact = llvm::DynamicAPInt;

Exact exact(Int X) {
  return Exact(llvm::APInt(256, llvm::StringRef(toString(X)), 10));
}

bool holds(Interval Range, const Exact &X) {
  return (Range.Lo == -Interval::Infinity || exact(Range.Lo) <= X) &&
         (Range.Hi == Interval::Infinity || X <= exact(Range.Hi));
}

/// An interval, and a member of it that may lie beyond an unbounded end.
std::pair<Interval, Exact> sample(Random &Choose) {
  auto Number = [&] {
    return Choose.edgeIn({-power2(64), power2(64)}) *
           (Choose.oneIn(4) ? power2(54) : 1);
  };
  const auto [Lo, Hi] = std::minmax({Number(), Number()});
  if (Choose.oneIn(8))
    return {{.Lo = Lo}, exact(Hi) + exact(Choose.oneIn(2) ? power2(125) : 0)};
  if (Choose.oneIn(8))
    return {{.Hi = Hi}, exact(Lo) - exact(Choose.oneIn(2) ? power2(125) : 0)};
  return {{Lo, Hi}, exact(Choose.pick<Int>({Lo, Hi, Choose.between(Lo, Hi)}))};
}

TEST(Interval, ArithmeticHoldsEveryResult) {
  Random Choose(1);
  for (unsigned Try = 0; Try < 5000; ++Try) {
    const auto [A, X] = sample(Choose);
    const auto [B, Y] = sample(Choose);
    const Int D = Choose.edgeIn({1, power2(64)});
    ASSERT_TRUE(holds(A + B, X + Y)) << Try;
    ASSERT_TRUE(holds(A * B, X * Y)) << Try;
    ASSERT_TRUE(holds(A.dividedBy(D), floorDiv(X, exact(D)))) << Try;
    ASSERT_TRUE(holds(A.join(B), X) && holds(A.join(B), Y)) << Try;
    ASSERT_EQ(holds(A.meet(B), X), holds(B, X)) << Try;
  }
}

TEST(Interval, SmallResultsAreTight) {
  EXPECT_EQ((Interval{-2, 3} + Interval{5, 7}), (Interval{3, 10}));
  EXPECT_EQ((Interval{-2, 3} * Interval{-5, 7}), (Interval{-15, 21}));
  EXPECT_EQ((Interval{-7, 7}.dividedBy(2)), (Interval{-4, 3}));
  EXPECT_EQ(Interval() * Interval::point(0), Interval::point(0));
}

TEST(Interval, WideIntegerHelpers) {
  EXPECT_EQ(toString(-power2(64)), "-18446744073709551616");
  EXPECT_EQ(toString(gcd(-6 * power2(70), 15 * power2(65))),
            toString(3 * power2(65)));
  EXPECT_EQ(toString(floorModulo(-1, 8)), "7");
  EXPECT_EQ(floorLog2(power2(100) - 1), 99U);
}

} // namespace
} // namespace cutidy
