#include "Stepping.h"
#include "SuggestName.h"
#include "cutidy/Analysis/BoundsChecks.h"
#include "cutidy/Analysis/Induction.h"

namespace cutidy {

namespace {

/// Each pointer holds two registers for the whole loop.
constexpr std::size_t MaxPointers = 10;
/// Without a barrier, nvcc overlaps iterations, which takes registers too.
constexpr std::size_t MaxOverlappedPointers = 6;

/// Offsets in this range can be summed in 64 bits without overflow.
constexpr Interval SafeOffsets{-power2(56), power2(56)};

using Accesses = llvm::MapVector<TermRef, Progression>;

/// The accesses of one loop whose addresses move together.
struct Stream {
  TermRef Base;
  Poly Start, Stride;
  Variable *Pointer = nullptr;
};

class LoopStepper : public RuleRewriter {
public:
  explicit LoopStepper(Pipeline &P) : RuleRewriter(P, Follow::Input) {}

private:
  Block visit(StmtRef S) override {
    Block Stepped = step(S);
    if (Stepped.empty())
      return {descend(S)};
    // Inner loops come second, on the accesses that are left.
    Stepped.back() = descend(Stepped.back());
    TermRef Runs = State.entryCondition(S);
    return State.holds(Runs) ? Stepped : Block{Fn.branch(Runs, Stepped)};
  }

  static bool isCandidate(TermRef T) {
    return T->is(Op::Index) && (*T)[0]->is(Op::Var) &&
           (*T)[0]->Ty->isPointer() && (*T)[0]->isStable() &&
           T->Ty->isPlain() && (*T)[1]->isStable() && T->isPure() &&
           !(*T)[0]->Var->Hidden;
  }

  Block step(StmtRef Loop) {
    if (!canStep(P, State, Loop))
      return {};
    Accesses Moving = findProgressions(State, Loop, [](TermRef T) {
      return isCandidate(T) ? (*T)[1] : nullptr;
    });
    if (!isWorthStepping(Loop, Moving))
      return {};
    InnerCounters.clear();
    forEachStmt(Loop->Body, [&](StmtRef S) {
      if (isUnrolled(S))
        InnerCounters[S->Var] =
            Interval::point(S->Value->Value)
                .join(Interval::point(asCounting(S)->Bound->Value));
    });

    for (bool Thrifty : {false, true}) {
      Stepping Steps;
      std::size_t Pointers = plan(Loop, Moving, Thrifty, Steps);
      if (Pointers == 0)
        break;
      if (Pointers > (effectsOf(Loop).has(Convergent) ? MaxPointers
                                                      : MaxOverlappedPointers))
        continue;
      P.report(Loop->At.Head, "this loop computes its addresses from the start "
                              "in every iteration; pointers can step instead");
      return Steps.around(Fn, Loop);
    }
    return {};
  }

  /// nvcc unrolls a small loop and steps its 32-bit indices well by itself.
  bool isWorthStepping(StmtRef Loop, const Accesses &Moving) {
    auto IsWide = [](const auto &Found) {
      return (*Found.first)[1]->Ty->isWide();
    };
    auto IsLiteral = [](const auto &Found) {
      return Found.second.Stride.isConstant();
    };
    return (Moving.size() >= 4 && (!llvm::all_of(Moving, IsLiteral) ||
                                   !findBoundsChecks(State, Loop).empty())) ||
           effectsOf(Loop).has(Convergent) || llvm::any_of(Moving, IsWide);
  }

  /// Fills in `Steps`, and returns how many pointers it has. With `Thrifty`,
  /// accesses share one if their distance is the same for all threads, and so
  /// takes no register of their own.
  std::size_t plan(StmtRef Loop, const Accesses &Moving, bool Thrifty,
                   Stepping &Steps) {
    std::vector<Stream> Streams;
    for (const auto &[Access, Offset] : Moving) {
      if (!isInvariant(Fn, (*Access)[0], Loop))
        continue;
      Poly Inner = Offset.First.filter([&](const Summand &S) {
        return State.dependsOn(Poly(S), [&](const Variable *V) {
          return InnerCounters.contains(V);
        });
      });
      TermRef Within = spellInner(Inner);
      if (!Within)
        continue;
      Stream Wanted{(*Access)[0], Offset.First - Inner, Offset.Stride};
      auto Found = llvm::find_if(Streams, [&](const Stream &S) {
        return S.Base == Wanted.Base && S.Stride == Wanted.Stride &&
               spellDistance(Wanted.Start - S.Start, Thrifty);
      });
      if (Found == Streams.end()) {
        if (!open(Wanted, Access, Loop, Steps))
          continue;
        Found = Streams.insert(Found, Wanted);
      }
      TermRef Apart = spellDistance(Wanted.Start - Found->Start, Thrifty);
      TypeRef Ty = Apart->is(Op::Const) ? Within->Ty : Terms.LongLongTy;
      Steps.Replacements[Access] = Terms.index(
          Terms.read(Found->Pointer),
          Terms.binary(Op::Add, Terms.cast(Ty, Within), Terms.cast(Ty, Apart)));
    }
    return Streams.size();
  }

  /// The offset of an access from the pointer of another, or null.
  TermRef spellDistance(const Poly &Apart, bool Thrifty) {
    if (Apart.isConstant())
      return magnitude(Apart.constant()) < power2(20)
                 ? Terms.constant(Apart.constant(), Terms.IntTy)
                 : nullptr;
    bool OfParameters =
        Apart.valid() && !State.dependsOn(Apart, [](const Variable *V) {
          return !V || V->Kind != Storage::Parameter;
        });
    return Thrifty && OfParameters &&
                   SafeOffsets.contains(State.facts().range(Apart))
               ? Speller(State).displacement(Apart)
               : nullptr;
  }

  /// The part of an offset that unrolled inner loops add, if it is a plain sum
  /// of their counters times invariant factors.
  TermRef spellInner(const Poly &Inner) {
    TermRef Sum = Terms.constant(0, Terms.IntTy);
    Poly Rest = Inner;
    for (AtomId A : Inner.atoms()) {
      const Variable *V = State.variableOf(A);
      if (!InnerCounters.contains(V))
        continue;
      Poly Factor = Rest.coefficientOf(A);
      Rest = Rest.substitute(A, 0);
      TermRef Scale = V->Hidden ? nullptr : Speller(State).displacement(Factor);
      if (!Scale)
        return nullptr;
      TypeRef Ty = Terms.LongLongTy;
      if (!SafeOffsets.contains(State.facts().range(Factor) *
                                InnerCounters.lookup(V)) ||
          V->Ty->Bits < 32)
        return nullptr;
      Sum = Terms.binary(Op::Add, Terms.cast(Ty, Sum),
                         Terms.binary(Op::Mul, Terms.cast(Ty, Terms.read(V)),
                                      Terms.cast(Ty, Scale)));
    }
    return Rest == 0 ? Sum : nullptr;
  }

  /// Declares the stream's pointer, and steps it.
  bool open(Stream &S, TermRef Access, StmtRef Loop, Stepping &Steps) {
    Speller Spell = spellerBefore(State, Loop, (*Access)[1]);
    TermRef Start = Spell.displacement(S.Start),
            Stride = Spell.displacement(S.Stride);
    if (!Start || !Stride)
      return false;
    S.Pointer = Fn.temporary(nameAfter(S.Base->Var, "_at"), S.Base->Ty,
                             /*Assigned=*/true);
    S.Pointer->PointsInto = rootOf(S.Base);
    Steps.Before.push_back(
        Fn.declaration(S.Pointer, Terms.offset(S.Base, Start)));
    Steps.advance(Fn, Terms.read(S.Pointer), Stride);
    return true;
  }

  /// Those of the unrolled loops inside, with their values.
  llvm::DenseMap<const Variable *, Interval> InnerCounters;
};

Block run(Pipeline &P, const Block &Body) {
  return LoopStepper(P).rewriteBlock(Body);
}

} // namespace

const Rule SteppedPointer = {
    {"stepped-pointer", RuleLevel::O2,
     "Steps a pointer through a loop instead of computing each address",
     R"(Where an index grows by the same amount in each iteration, a pointer starts at
the first element and moves by that amount. Accesses a constant apart share it.

```cuda
for (long long k = 0; k < n; ++k)
  sum += in[row * pitch + k * 32 + t];
```

becomes, for 64-bit parameters,

```cuda
if (n > 0) {
  const float *in_at = in + (row * pitch + t);
  for (long long k = 0; k < n; ++k) {
    sum += in_at[0];
    in_at += 32;
  }
}
```

The pointer is computed in 64 bits, so it is right wherever the index was. It
may point outside the buffer while no access is made, as after the last step.

## Limitations

A loop with `continue`, one of under eight iterations, and one that would need
more than six pointers (ten with a barrier) are left alone, unless accesses that
are a parameter's multiple apart can share them. So is a loop over
32-bit indices that nvcc steps well by itself: a small one, or one with literal
strides and no bounds check.)"},
    run};

} // namespace cutidy
