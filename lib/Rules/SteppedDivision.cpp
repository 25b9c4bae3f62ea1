#include "Stepping.h"
#include "SuggestName.h"
#include "cutidy/Analysis/Induction.h"

namespace cutidy {

namespace {

/// Each holds registers for the whole loop.
constexpr unsigned MaxVariables = 4;

/// The uses of one dividend and divisor in a loop.
struct Division {
  Progression Dividend;
  TermRef Quotient = nullptr, Remainder = nullptr;
};

class DivisionStepper : public RuleRewriter {
public:
  explicit DivisionStepper(Pipeline &P) : RuleRewriter(P, Follow::Input) {}

private:
  Block visit(StmtRef S) override {
    Stepping Steps;
    if (canStep(P, State, S))
      for (const auto &[Operands, Uses] : findDivisions(S))
        if (Steps.Before.size() < MaxVariables && pays(Operands.first, Uses))
          step(S, Operands.first, Operands.second, Uses, Steps);
    if (Steps.Replacements.empty())
      return {descend(S)};
    P.report(S->At.Head, "this loop divides from the start in every iteration; "
                         "the remainder can step instead");
    // Inner loops come second: what they add has not been looked at.
    Block Out = Steps.around(Fn, S);
    Out.back() = descend(Out.back());
    return Out;
  }

  llvm::MapVector<std::pair<TermRef, TermRef>, Division>
  findDivisions(StmtRef Loop) {
    auto DividendOf = [](TermRef T) {
      return T->isDivision() && T->isStable() && !T->has(Unseen) &&
                     !isPower2((*T)[1]->Value)
                 ? (*T)[0]
                 : nullptr;
    };
    llvm::MapVector<std::pair<TermRef, TermRef>, Division> Found;
    for (const auto &[T, Dividend] :
         findProgressions(State, Loop, DividendOf)) {
      Division &Uses = Found.try_emplace({(*T)[0], (*T)[1]}, Division{Dividend})
                           .first->second;
      if (Uses.Dividend.First == Dividend.First &&
          Uses.Dividend.Stride == Dividend.Stride)
        (T->is(Op::Div) ? Uses.Quotient : Uses.Remainder) = T;
    }
    return Found;
  }

  /// In 32 bits, a multiplication gives the quotient as cheaply as a step.
  static bool pays(TermRef Dividend, const Division &Uses) {
    return Dividend->Ty->isWide() || !Uses.Quotient;
  }

  void step(StmtRef Loop, TermRef Dividend, TermRef Divisor,
            const Division &Uses, Stepping &Steps) {
    const auto &[First, Stride] = Uses.Dividend;
    // Two remainders must add up without wrapping.
    if (!safe("stepped-division.invariant",
              isInvariant(Fn, Divisor, Loop) && State.canEvaluate(Divisor)) ||
        mayBeHidden(Divisor) ||
        !safe("stepped-division.divisor",
              State.within(Divisor, {1, Terms.IntTy->range().Hi})) ||
        !safe("stepped-division.natural",
              State.facts().nonNegative(First) &&
                  State.facts().nonNegative(Stride)))
      return;
    Speller Spell = spellerBefore(State, Loop, Dividend);
    TermRef Start = Spell.exact(First), Step = Spell.exact(Stride);
    if (!Start || !Step)
      return;

    TypeRef Narrow = Terms.UnsignedTy, Wide = Terms.unsignedOf(Dividend->Ty);
    // `Most` is the largest value that may stand for its own remainder.
    auto Divide = [&](Op Kind, TermRef X, const Poly &Most, TypeRef Ty) {
      if (safe("stepped-division.small",
               State.facts().nonNegative(Most - State.value(X))))
        return Kind == Op::Rem ? Terms.cast(Ty, X) : Terms.constant(0, Ty);
      return Terms.cast(Ty, Terms.binary(Kind, X, Terms.cast(X->Ty, Divisor)));
    };
    Poly D = State.value(Divisor);
    auto Declare = [&](Op Kind, TypeRef Ty) {
      Variable *V =
          Fn.temporary(suggestName(Terms.binary(Kind, Dividend, Divisor)), Ty,
                       /*Assigned=*/true);
      Steps.Before.push_back(Fn.declaration(V, Divide(Kind, Start, D - 1, Ty)));
      return V;
    };
    Variable *Remainder = Declare(Op::Rem, Narrow);
    Remainder->Range = {0, State.range(Divisor).Hi - 1};
    TermRef Limit = Terms.cast(Narrow, Divisor), Sum = Terms.read(Remainder),
            Less = Terms.binary(Op::Sub, Sum, Limit);
    Steps.advance(Fn, Sum, Divide(Op::Rem, Step, D, Narrow));
    if (Uses.Quotient) {
      TermRef Quotient = Terms.read(Declare(Op::Div, Wide)),
              Carry = Terms.cast(Wide, Terms.binary(Op::Ge, Sum, Limit));
      Steps.advance(
          Fn, Quotient,
          Terms.binary(Op::Add, Divide(Op::Div, Step, D, Wide), Carry));
      Steps.Replacements[Uses.Quotient] = Terms.cast(Dividend->Ty, Quotient);
    }
    // Where the sum is below the divisor, the difference wraps above it.
    Steps.After.push_back(Fn.assignment(
        Sum, Terms.select(Terms.binary(Op::Lt, Less, Sum), Less, Sum)));
    if (Uses.Remainder)
      Steps.Replacements[Uses.Remainder] = Terms.cast(Dividend->Ty, Sum);
  }
};

Block run(Pipeline &P, const Block &Body) {
  bool Divides = anyTerm(Body, [](TermRef T) { return T->isDivision(); });
  return Divides ? DivisionStepper(P).rewriteBlock(Body) : Body;
}

} // namespace

const Rule SteppedDivision = {
    {"stepped-division", RuleLevel::O2,
     "Steps a remainder and its quotient through a loop instead of dividing",
     R"(Where a dividend grows by the same amount in each iteration, so does its
remainder, less the divisor whenever it reaches it. Only the start and the step
are divided, before the loop.

```cuda
for (int k = 0; k < 4000; ++k)
  out[k * 1024 + t] += bias[(k * 1024 + t) % 1000];
```

becomes

```cuda
unsigned mod_1000 = t % 1000;
for (int k = 0; k < 4000; ++k) {
  out[k * 1024 + t] += bias[mod_1000];
  mod_1000 += 24;
  mod_1000 = mod_1000 - 1000 < mod_1000 ? mod_1000 - 1000 : mod_1000;
}
```

which is one addition and one unsigned minimum. A quotient grows by one more
whenever its remainder wraps round.

## Limitations

The dividend must start at zero or above and rise, and the divisor be from 1 to
2^31 - 1. A 32-bit division whose quotient is needed is left to
`cutidy-invariant-division`, which is as short. A loop with `continue`, or of
under eight iterations, is left alone, and each loop steps only a few.)"},
    run};

} // namespace cutidy
