// Folding keeps a term's type, and its value wherever it is defined.

#include "Model/RandomTerms.h"
#include "cutidy/Emit/Print.h"
#include "gtest/gtest.h"

namespace cutidy {
namespace {

/// `T`, built again with the calls that fold.
TermRef fold(TermPool &Terms, TermRef T) {
  TermList Args;
  for (TermRef Arg : T->Args)
    Args.push_back(fold(Terms, Arg));
  if (T->is(Op::Cast))
    return Terms.cast(T->Ty, Args[0]);
  if (T->is(Op::Not))
    return Terms.negation(Args[0]);
  if (T->is(Op::Select))
    return Terms.select(Args[0], Args[1], Args[2]);
  if (T->is(Op::And))
    return Terms.conjunction(Args);
  return Args.size() == 2 ? Terms.binary(T->Kind, Args[0], Args[1])
                          : Terms.rebuild(T, Args);
}

TEST(TermPool, FoldingKeepsTypeAndValue) {
  unsigned Changed = 0;
  for (unsigned Seed = 0; Seed < 20000; ++Seed) {
    RandomTerms Make(Seed);
    const TermRef T = Make.any(4), Folded = fold(Make.Fn.Terms, T);
    ASSERT_EQ(Folded->Ty, T->Ty) << print(T);
    Changed += Folded != T;
    for (unsigned Try = 0; Try < 20 && Folded != T; ++Try) {
      const Valuation At = Make.valuation();
      const auto Value = evaluate(T, At);
      ASSERT_TRUE(!Value || evaluate(Folded, At) == Value)
          << print(T) << " became " << print(Folded) << "; " << describe(At);
    }
  }
  EXPECT_GT(Changed, 4000U);
}

TEST(TermPool, EqualShapesAreOneObject) {
  TermPool Terms;
  const TermRef X = Terms.launchValue(Storage::ThreadIdx, 0);
  EXPECT_EQ(Terms.binary(Op::Add, X, 1), Terms.binary(Op::Add, X, 1));
  EXPECT_NE(Terms.binary(Op::Add, X, 1), Terms.binary(Op::Add, X, 2));
  EXPECT_NE(Terms.constant(1, Terms.IntTy),
            Terms.constant(1, Terms.LongLongTy));
}

TEST(TermPool, AnOperandWithEffectsIsNeverDropped) {
  TermPool Terms;
  const TermRef Call = Terms.make(
      {.Kind = Op::Call, .Ty = Terms.IntTy, .Text = "f", .OwnTraits = Unknown});
  const TermRef Test = Terms.binary(Op::Gt, Call, Int(0));
  for (TermRef T : {Terms.binary(Op::Mul, Call, Int(0)),
                    Terms.binary(Op::BitAnd, Call, Int(0)),
                    Terms.binary(Op::And, Test, Terms.boolean(false)),
                    Terms.binary(Op::Or, Test, Terms.boolean(true)),
                    Terms.select(Test, Test, Test)})
    EXPECT_FALSE(T->isPure()) << print(T);
}

TEST(TermPool, AFloatingComparisonHasNoOpposite) {
  TermPool Terms;
  const TypeRef Float = Terms.intern({TypeKind::Float, "float", 32});
  const TermRef X = Terms.read(Terms.declare({"x", Float})),
                Y = Terms.read(Terms.declare({"y", Float}));
  EXPECT_EQ(print(Terms.negation(Terms.binary(Op::Lt, X, Y))), "!(x < y)");
}

} // namespace
} // namespace cutidy
