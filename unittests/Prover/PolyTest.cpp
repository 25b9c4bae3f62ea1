// Arithmetic on polynomials agrees with arithmetic on their values.

#include "Prover/EvaluatePoly.h"
#include "Random.h"
#include "gtest/gtest.h"

namespace cutidy {
namespace {

struct PolyTest : testing::Test {
  Poly random() {
    Poly Sum = Choose.between(-9, 9);
    for (Int Count = Choose.between(0, 4); Count > 0; --Count) {
      Poly Product = Choose.between(-6, 6);
      for (Int Degree = Choose.between(1, 2); Degree > 0; --Degree)
        Product = Product * Choose.pick(Symbols);
      Sum = Sum + Product;
    }
    return Sum;
  }

  Int at(const Poly &P, const std::array<Int, 3> &Point) const {
    EXPECT_TRUE(P.valid());
    return PolyEvaluator(Atoms,
                         [&](const Atom &A) { return Point[A.Version]; })(P);
  }

  Random Choose{1};
  AtomTable Atoms;
  std::vector<Poly> Symbols = {Atoms.symbol(nullptr, 0, {}),
                               Atoms.symbol(nullptr, 1, {}),
                               Atoms.symbol(nullptr, 2, {})};
};

TEST_F(PolyTest, OperationsAgreeWithValues) {
  const AtomId X = Symbols[0].asAtom();
  for (unsigned Try = 0; Try < 5000; ++Try) {
    const Poly A = random(), B = random();
    const Interval Range{-power2(20), power2(20)};
    const std::array Point{Choose.edgeIn(Range), Choose.edgeIn(Range),
                           Choose.edgeIn(Range)};
    const Int U = at(A, Point), V = at(B, Point);
    ASSERT_EQ(at(A + B, Point), U + V) << Try;
    ASSERT_EQ(at(A - B, Point), U - V) << Try;
    ASSERT_EQ(at(A * B, Point), U * V) << Try;
    ASSERT_EQ(at(-A, Point), -U) << Try;
    ASSERT_EQ(at(tightened(A), Point) >= 0, U >= 0) << Try;
    ASSERT_EQ(at(Atoms.nonNegative(A), Point), U >= 0) << Try;
    ASSERT_EQ(at(Atoms.isZero(A), Point), U == 0) << Try;
    ASSERT_EQ(at((A * 6 + 5).dividedBy(3), Point), U * 2 + 1) << Try;
    if (const Poly Slope = A.coefficientOf(X); Slope.valid()) {
      ASSERT_EQ(Slope * Symbols[0] + A.substitute(X, 0), A) << Try;
      ASSERT_EQ(at(A.substitute(X, B), Point), at(A, {V, Point[1], Point[2]}))
          << Try;
    }
  }
}

TEST_F(PolyTest, EqualPolynomialsCompareAndHashEqual) {
  for (unsigned Try = 0; Try < 2000; ++Try) {
    const Poly A = random(), B = random(), C = random();
    ASSERT_EQ(A * (B + C), C * A + B * A) << Try;
    ASSERT_EQ(Poly::Hash()(A + B - A), Poly::Hash()(B)) << Try;
  }
}

TEST_F(PolyTest, WhatOutgrowsTheLimitsIsInvalidAndStaysSo) {
  Poly Power = 1;
  for (unsigned Degree = 0; Degree <= Monomial::MaxDegree; ++Degree)
    Power = Power * Symbols[0];
  const Poly Huge = Symbols[0] * power2(64) * power2(64);
  for (const Poly &P : {Power, Huge}) {
    EXPECT_FALSE(P.valid());
    EXPECT_FALSE((P + 1).valid());
    EXPECT_FALSE((P * Symbols[1]).valid());
    EXPECT_FALSE(Atoms.nonNegative(P).valid());
    EXPECT_NE(P, Poly::invalid());
  }
}

} // namespace
} // namespace cutidy
