// The prover's claims, against evaluation at every point of a small box.

#include "cutidy/Prover/Facts.h"
#include "Prover/EvaluatePoly.h"
#include "Random.h"
#include "gtest/gtest.h"
#include <list>

namespace cutidy {
namespace {

/// Random facts about three symbols, and all the points at which they hold.
class World {
public:
  explicit World(unsigned Seed) : Choose(Seed) {
    constexpr Int Side = 8;
    std::array<Int, 3> Least{};
    for (unsigned I = 0; I < 3; ++I) {
      Least[I] = Choose.pick<Int>({-7, -4, -1, 0, 0, 1});
      Pool.push_back(Atoms.symbol(nullptr, I, {Least[I], Least[I] + Side - 1}));
    }
    for (Int N = 0; N < Side * Side * Side; ++N)
      Points.emplace_back(Atoms, [=](const Atom &A) {
        return Least[A.Version] + (N >> 3 * A.Version) % Side;
      });
  }

  Poly number() {
    Poly Sum = Choose.between(-4, 4);
    for (Int Count = Choose.between(1, 2); Count > 0; --Count) {
      const Poly Factor = Choose.oneIn(5)
                              ? Choose.pick(Pool)
                              : Choose.pick<Int>({-4, -1, -1, 1, 1, 1, 2, 4});
      Sum = Sum + Choose.pick(Pool) * Factor;
    }
    return Sum.valid() ? Sum : Pool[0];
  }

  Poly condition() {
    const Poly Test =
        Choose.oneIn(8) ? Atoms.isZero(number()) : Atoms.nonNegative(number());
    return Choose.oneIn(6)   ? Atoms.both(Test, condition())
           : Choose.oneIn(6) ? Atoms.either(Test, condition())
                             : Test;
  }

  /// Leaves out a condition that holds nowhere, from which anything follows.
  void assume(const Poly &Condition) {
    auto Fails = [&](PolyEvaluator &At) { return At(Condition) == 0; };
    if (llvm::all_of(Points, Fails))
      return;
    Known = &Known->with(Condition);
    Points.remove_if(Fails);
  }

  /// Adds a division or a choice to what later numbers are made of, and
  /// returns whether the simplified form has the right value.
  bool grow() {
    const Poly X = number(), Test = condition();
    const Int K = Choose.pick<Int>({1, 2, 3, 4, 8});
    const Poly D = Choose.oneIn(3) ? Poly(K) : Choose.pick(Pool);
    const Poly Smaller = Atoms.nonNegative(D - X);
    const auto [Simple, Plain] = Choose.pick<std::pair<Poly, Atom>>({
        {Known->quotient(X, D), {AtomKind::Quotient, {X, D}}},
        {Known->remainder(X, D), {AtomKind::Remainder, {X, D}}},
        {Known->floorDiv(X, K), {AtomKind::FloorDiv, {X, K}}},
        {Known->floorMod(X, K), {AtomKind::FloorMod, {X, K}}},
        {Known->choice(Test, X, D), {AtomKind::Choice, {Test, X, D}}},
        {Known->choice(Smaller, X, D), {AtomKind::Choice, {Smaller, X, D}}},
    });
    Pool.push_back(Simple);
    return valuesOf(Simple - Atoms.make(Plain)) == Interval::point(0);
  }

  Interval valuesOf(const Poly &P) {
    Interval Hull = Interval::point(Points.front()(P));
    for (PolyEvaluator &At : Points)
      Hull = Hull.join(Interval::point(At(P)));
    return Hull;
  }

  AtomTable Atoms;
  Facts None{Atoms};
  Facts *Known = &None;

private:
  Random Choose;
  std::vector<Poly> Pool;
  std::list<PolyEvaluator> Points;
};

TEST(Facts, NoClaimHasACounterexample) {
  unsigned Tight = 0, Decided = 0;
  for (unsigned Seed = 0; Seed < 600; ++Seed) {
    SCOPED_TRACE(Seed);
    World W(Seed);
    for (unsigned Round = 0; Round < 4; ++Round) {
      ASSERT_TRUE(W.grow());
      W.assume(W.condition());
      for (unsigned Question = 0; Question < 6; ++Question) {
        const Poly P = W.number(), Test = W.condition();
        const Interval Values = W.valuesOf(P);
        ASSERT_TRUE(W.Known->range(P).contains(Values));
        // Of all false bounds, these are the nearest to true.
        ASSERT_FALSE(W.Known->positive(P - Values.Lo));
        ASSERT_FALSE(W.Known->positive(Poly(Values.Hi) - P));
        Tight += W.Known->nonNegative(P - Values.Lo);
        if (const auto Truth = W.Known->decide(Test)) {
          ++Decided;
          ASSERT_EQ(W.valuesOf(Test), Interval::point(*Truth));
        }
      }
    }
  }
  EXPECT_GT(Tight, 3000U);
  EXPECT_GT(Decided, 2000U);
}

TEST(Facts, ABoundOnAQuotientBoundsItsDividendOnceTheDivisorIsPositive) {
  AtomTable Atoms;
  Facts None(Atoms);
  const Interval Any{-power2(31), power2(31) - 1};
  const Poly X = Atoms.symbol(nullptr, 0, {0, Any.Hi}),
             K = Atoms.symbol(nullptr, 1, Any),
             N = Atoms.symbol(nullptr, 2, Any);
  Facts &Bounded = None.with(Atoms.nonNegative(N - None.quotient(X, K) - 1));
  EXPECT_FALSE(Bounded.positive(N * K - X));
  EXPECT_TRUE(Bounded.with(Atoms.nonNegative(K - 1)).positive(N * K - X));
}

TEST(Facts, NothingIsProvedOfAnInvalidPolynomial) {
  AtomTable Atoms;
  Facts None(Atoms);
  EXPECT_FALSE(None.nonNegative(Poly::invalid()));
  EXPECT_FALSE(None.decide(Poly::invalid()));
}

} // namespace
} // namespace cutidy
