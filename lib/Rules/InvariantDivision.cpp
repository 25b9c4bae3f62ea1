#include "Naming.h"
#include "cutidy/Rules/Helpers.h"
#include "llvm/ADT/DenseSet.h"

namespace cutidy {

namespace {

class DivisionLowering : public RuleRewriter {
public:
  DivisionLowering(Pipeline &P, const Block &Body)
      : RuleRewriter(P, Follow::Input) {
    forEachTerm(Body, [&](TermRef T) {
      if (T->is(Op::Div))
        Quotients.insert(T);
    });
  }

private:
  Block visit(StmtRef S) override {
    Lowered.clear();
    Where = S->At.Head;
    StmtRef New =
        P.allows(Where)
            ? mapOuterTerms(Fn, S, [&](TermRef T) { return lower(T); })
            : S;
    if (New != S)
      P.report(S->At.Head, "a division here has operands that are never "
                           "negative, so a shorter sequence is exact");
    return {descend(S, New)};
  }

  TermRef lower(TermRef T) {
    if (TermRef Known = Lowered.lookup(T))
      return Known;
    TermRef New = Terms.mapArgs(T, [&](TermRef Arg) { return lower(Arg); });
    if (T->isDivision() && New->isDivision() && T->isPure() &&
        !State.value(T).isConstant())
      New = lowerDivision(T, New);
    return Lowered[T] = New;
  }

  /// `New` is `T` with its operands lowered.
  TermRef lowerDivision(TermRef T, TermRef New) {
    Int Largest = T->Ty->range().Hi;
    bool ByConstant = State.value((*T)[1]).isConstant();
    if (!safe("invariant-division.divisor",
              State.within((*T)[1], {1, Largest}))) {
      if (!ByConstant && T->Ty->Signed)
        P.missed(Where, "this division would be shorter with '" +
                            excerpt((*T)[1]) + " > 0' known");
      return New;
    }
    if (!safe("invariant-division.dividend",
              State.within((*T)[0], {0, Largest})))
      return New;
    if (Int D = (*T)[1]->Value; isPower2(D) && T->Ty->Signed)
      return T->is(Op::Div) ? Terms.binary(Op::Shr, (*New)[0], floorLog2(D))
                            : Terms.binary(Op::BitAnd, (*New)[0], D - 1);
    TypeRef Unsigned = T->Ty->Signed ? Terms.unsignedOf(T->Ty) : T->Ty;
    TermRef X = Terms.cast(Unsigned, (*New)[0]),
            D = Terms.cast(Unsigned, (*New)[1]);
    Interval Positive{0, Terms.IntTy->range().Hi};
    if (ByConstant || T->Ty->isWide() || !canUseHelpers(Fn) ||
        !anySubterm((*T)[1],
                    [](TermRef Sub) {
                      return Sub->Var && Sub->Var->Kind != Storage::Constant &&
                             !Sub->Var->Literal;
                    }) ||
        !safe("invariant-division.range", State.within((*T)[0], Positive) &&
                                              State.within((*T)[1], Positive)))
      return Terms.cast(T->Ty, Terms.binary(T->Kind, X, D));
    X = Terms.cast(Terms.IntTy, X);
    D = Terms.cast(Terms.IntTy, D);
    if (T->is(Op::Div) ||
        !Quotients.contains(Terms.binary(Op::Div, (*T)[0], (*T)[1])))
      return Terms.cast(T->Ty, callDivision(Terms, T->Kind, X, D));
    TermRef Quotient = Terms.cast(T->Ty, callDivision(Terms, Op::Div, X, D));
    return Terms.binary(Op::Sub, (*New)[0],
                        Terms.binary(Op::Mul, Quotient, (*New)[1]));
  }

  Span Where;
  TermMap Lowered;
  llvm::DenseSet<TermRef> Quotients;
};

/// Computes the terms that `Matches` accepts once, outside loops.
Block share(Pipeline &P, const Block &Body, bool (*Matches)(TermRef)) {
  auto Report = [&](TermRef T, unsigned, StmtRef User) {
    if (T->isDivision())
      P.report(User->At.Head, "'" + excerpt(T) + "' can be computed once");
  };
  return nameTerms(P, Body,
                   {[&](TermRef T, unsigned) { return Matches(T); },
                    /*LoopFactor=*/2, Report});
}

Block run(Pipeline &P, const Block &Input) {
  if (!anyTerm(Input, [](TermRef T) { return T->isDivision(); }))
    return Input;
  Block Body = share(P, Input, [](TermRef T) {
    return T->isDivision() && !(*T)[1]->is(Op::Const);
  });
  Body = DivisionLowering(P, Body).rewriteBlock(Body);
  Body = share(P, Body, isHelperCall);
  TermMap Done;
  return P.Fn.mapTerms(Body, [&](TermRef Root) {
    return P.Terms.rewrite(Root, Done, [&](TermRef T) {
      return withoutOwnReciprocal(P.Terms, T);
    });
  });
}

} // namespace

const Rule InvariantDivision = {
    {"invariant-division", RuleLevel::O2,
     "Shares divisions, moves them out of loops and shortens them",
     R"(A GPU has no integer divider: nvcc spends about 25 instructions on `x / d`, and
does not share them between branches. This rule computes each division once,
outside the loops that do not change it. Where the dividend is not negative and
the divisor is positive, it also shortens it:

| Divisor | Becomes |
| --- | --- |
| A constant | A shift, a mask or an unsigned division, with no sign fix-up |
| A variable | A multiplication by its reciprocal and one correction |

```cuda
for (int i = t; i < n; i += 256)
  out[i] = in[i / w * pitch + i % w];
```

computes `cutidy_reciprocal(w)` before the loop, once `w > 0` is known, and then
takes five instructions for each quotient and one more for its remainder. The
result is exact for every dividend below 2^31 and every divisor from 1 to
2^31 - 1. The small helper functions are defined once in the file.

## Limitations

A division moves only to where its divisor is known to be positive, or where the
input divides as well.)"},
    run};

} // namespace cutidy
