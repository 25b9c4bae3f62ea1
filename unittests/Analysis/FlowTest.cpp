// What a flow says of random terms, against their evaluation at edge values.

#include "cutidy/Analysis/Flow.h"
#include "Model/RandomTerms.h"
#include "Prover/EvaluatePoly.h"
#include "cutidy/Analysis/Speller.h"
#include "cutidy/Emit/Print.h"
#include "gtest/gtest.h"

namespace cutidy {
namespace {

/// A place in a kernel, behind random guards and one evaluated term, and some
/// of the valuations that reach it.
struct Place {
  explicit Place(unsigned Seed) : Make(Seed) {
    std::generate_n(std::back_inserter(Points), 100,
                    [&] { return Make.valuation(); });
    for (unsigned Guards = Seed % 4; Guards > 0; --Guards) {
      const TermRef Guard = Make.condition(Make.Choose.between(1, 3));
      pass(Guard);
      State.assume(Guard);
      std::erase_if(Points, [&](auto &At) { return evaluate(Guard, At) == 0; });
    }
    pass(Make.number(3));
  }

  void pass(TermRef T) {
    Path += " after " + print(T) + ";";
    State.noteEvaluated(T);
    std::erase_if(Points, [&](auto &At) { return !evaluate(T, At); });
  }

  /// None if it is too large to compute.
  std::optional<Int> valueOf(const Poly &P, const Valuation &At) const {
    PolyEvaluator Evaluator(Atoms, [&](const Atom &Symbol) {
      if (const Variable *V = State.variableOf(Symbol))
        return At.at(V);
      // Any other symbol stands for an operator that the prover leaves alone.
      const auto Value = evaluate(static_cast<TermRef>(Symbol.Key), At);
      return std::clamp(Value.value_or(0), Symbol.Range.Lo, Symbol.Range.Hi);
    });
    const Int Value = Evaluator(P);
    return Evaluator.Overflowed ? std::nullopt : std::optional(Value);
  }

  /// Whether `Check` accepts each valuation.
  testing::AssertionResult
  always(llvm::function_ref<bool(const Valuation &)> Check) const {
    for (const Valuation &At : Points)
      if (!Check(At))
        return testing::AssertionFailure() << describe(At) << ";" << Path;
    return testing::AssertionSuccess();
  }

  RandomTerms Make;
  AtomTable Atoms;
  Facts None{Atoms};
  Flow State{Make.Fn, None};
  std::vector<Valuation> Points;
  std::string Path;
};

/// Calls `Try` at many places. It returns whether the flow made a claim, and
/// at least `Percent` of the calls must, or the test would show nothing.
void atRandomPlaces(unsigned Percent, llvm::function_ref<bool(Place &)> Try) {
  constexpr unsigned Seeds = 2500, TriesEach = 6;
  unsigned Claims = 0;
  for (unsigned Seed = 0; Seed < Seeds; ++Seed) {
    SCOPED_TRACE(Seed);
    Place Here(Seed);
    for (unsigned I = 0; I < TriesEach && !Here.Points.empty(); ++I)
      Claims += Try(Here);
    if (testing::Test::HasFailure())
      return;
  }
  EXPECT_GE(Claims * 100, Percent * Seeds * TriesEach);
}

TEST(Flow, ValueAndRangeAreThoseOfTheTerm) {
  atRandomPlaces(50, [](Place &Here) {
    const TermRef T = Here.Make.any(4);
    const Poly Value = Here.State.value(T);
    const Interval Range = Here.State.range(T);
    EXPECT_TRUE(Here.always([&](const Valuation &At) {
      const auto Right = evaluate(T, At);
      return !Right || (Here.valueOf(Value, At).value_or(*Right) == *Right &&
                        Range.contains(*Right));
    })) << print(T);
    return Value.valid();
  });
}

TEST(Flow, ADecidedConditionHasThatValue) {
  atRandomPlaces(10, [](Place &Here) {
    const TermRef T = Here.Make.condition(3);
    const auto Truth = Here.State.decide(T);
    EXPECT_EQ(Here.State.holds(T), Truth.value_or(false)) << print(T);
    EXPECT_TRUE(Here.always([&](const Valuation &At) {
      return !Truth || evaluate(T, At).value_or(*Truth) == *Truth;
    })) << print(T);
    return Truth.has_value();
  });
}

TEST(Flow, WhatCanBeEvaluatedIsDefined) {
  atRandomPlaces(20, [](Place &Here) {
    const TermRef T = Here.Make.any(3);
    const bool Claimed = Here.State.canEvaluate(T);
    EXPECT_TRUE(Here.always([&](const Valuation &At) {
      return !Claimed || evaluate(T, At);
    })) << print(T);
    return Claimed;
  });
}

TEST(Flow, ASpeculatedTermIsDefinedAndAgreesWithTheOriginal) {
  atRandomPlaces(2, [](Place &Here) {
    const TermRef T = Here.Make.number(3), Safe = Here.State.speculate(T);
    if (!Safe || Safe == T)
      return false;
    EXPECT_EQ(Safe->Ty, T->Ty) << print(T);
    EXPECT_TRUE(Here.always([&](const Valuation &At) {
      const auto Got = evaluate(Safe, At);
      return Got && evaluate(T, At).value_or(*Got) == *Got;
    })) << print(T)
        << " became " << print(Safe);
    return true;
  });
}

/// Spells the difference of two terms' values. `Meaning` gives what the spelled
/// term must be for that difference.
void checkSpelling(
    llvm::function_ref<TermRef(Speller &, const Poly &, TypeRef)> Spell,
    llvm::function_ref<Int(TypeRef, Int)> Meaning) {
  atRandomPlaces(20, [&](Place &Here) {
    const TermRef A = Here.Make.number(3), B = Here.Make.number(1);
    const Poly Minuend = Here.State.value(A);
    const Poly Value = Minuend - Here.State.value(B);
    Speller Spelling(Here.State);
    if (Here.Make.Choose.oneIn(2))
      Spelling.learn(A);
    const TermRef T = Spell(Spelling, Value, A->Ty);
    if (!T)
      return false;
    EXPECT_TRUE(Here.always([&](const Valuation &At) {
      const auto Got = evaluate(T, At), X = evaluate(A, At),
                 Y = evaluate(B, At);
      return Got && (!X || !Y || *Got == Meaning(A->Ty, *X - *Y));
    })) << print(A)
        << " less " << print(B) << " became " << print(T);
    return true;
  });
}

TEST(Speller, WrappingIsRightModuloItsType) {
  checkSpelling(
      [](Speller &S, const Poly &P, TypeRef Ty) { return S.wrapping(P, Ty); },
      convertTo);
}

TEST(Speller, ExactIsRight) {
  checkSpelling([](Speller &S, const Poly &P, TypeRef) { return S.exact(P); },
                [](TypeRef, Int Value) { return Value; });
}

TEST(Speller, NonNegativeMeansThat) {
  checkSpelling(
      [](Speller &S, const Poly &P, TypeRef) { return S.nonNegative(P); },
      [](TypeRef, Int Value) { return Int(Value >= 0); });
}

} // namespace
} // namespace cutidy
