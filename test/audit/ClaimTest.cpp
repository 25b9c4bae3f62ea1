// The audit confirms true claims and refutes false ones, for each kind of atom.

#include "Claim.h"
#include "gtest/gtest.h"

namespace cutidy {
namespace {

struct Audit : testing::Test {
  Verdict ask(const Facts &Known, const Poly &P) {
    return Z3.check(encodeClaim(Known, P));
  }

  /// Expects `Value` to be the one value that `P` can have.
  void expectValue(const Facts &Known, const Poly &P, Int Value) {
    for (const Poly &Slack : {P - Value, Poly(Value) - P}) {
      EXPECT_EQ(ask(Known, Slack), Verdict::Confirmed);
      EXPECT_EQ(ask(Known, Slack - 1), Verdict::Refuted);
    }
  }

  Facts &at(Int ValueOfX, Int ValueOfD) {
    return None.with(Atoms.isZero(X - ValueOfX))
        .with(Atoms.isZero(D - ValueOfD));
  }

  Checker Z3;
  AtomTable Atoms;
  Facts None{Atoms};
  Poly X = Atoms.symbol(nullptr, 0, {-100, 100}),
       D = Atoms.symbol(nullptr, 1, {});
};

TEST_F(Audit, AFalseClaimIsRefuted) {
  EXPECT_EQ(ask(None, X + 100), Verdict::Confirmed);
  EXPECT_EQ(ask(None, X + 99), Verdict::Refuted);
  EXPECT_EQ(ask(None.with(Atoms.nonNegative(X - D)), X - D - 1),
            Verdict::Refuted);
}

TEST_F(Audit, DivisionIsThatOfCxx) {
  const Poly Quotient = Atoms.make({AtomKind::Quotient, {X, D}}),
             Remainder = Atoms.make({AtomKind::Remainder, {X, D}});
  for (const Int Dividend : {-7, 0, 7})
    for (const Int Divisor : {-2, 0, 2, 7}) {
      const Facts &Known = at(Dividend, Divisor);
      expectValue(Known, Quotient, Divisor ? Dividend / Divisor : 0);
      expectValue(Known, Remainder, Divisor ? Dividend % Divisor : Dividend);
    }
}

TEST_F(Audit, FloorDivisionRoundsDown) {
  expectValue(at(-7, 0), Atoms.make({AtomKind::FloorDiv, {X, 4}}), -2);
  expectValue(at(-7, 0), Atoms.make({AtomKind::FloorMod, {X, 4}}), 1);
}

TEST_F(Audit, ConditionsAndChoices) {
  const Poly Both = Atoms.both(Atoms.nonNegative(X), Atoms.nonNegative(D));
  const Poly Choice = Atoms.make({AtomKind::Choice, {Both, X + 5, D}});
  expectValue(at(0, 0), Choice, 5);
  expectValue(at(0, -1), Choice, -1);
  expectValue(at(-1, 3), Choice, 3);
}

} // namespace
} // namespace cutidy
