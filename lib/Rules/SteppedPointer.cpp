#include "Naming.h"
#include "cutidy/Analysis/Speller.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/MapVector.h"

namespace cutidy {

namespace {

/// Each pointer holds two registers for the whole loop.
constexpr std::size_t MaxPointers = 10;
/// Without a barrier, nvcc overlaps iterations, which takes registers too.
constexpr std::size_t MaxOverlappedPointers = 6;
/// A shorter loop does not earn its pointers back.
constexpr Int MinTrips = 8;

/// The accesses of one loop whose addresses move together.
struct Stream {
  TermRef Base;
  Poly Start, Stride;
  Variable *Pointer = nullptr;
};

class LoopStepper : public FlowRewriter {
public:
  explicit LoopStepper(Pipeline &P) : FlowRewriter(P.Fn, P.NoFacts), P(P) {
    FollowsInput = true;
  }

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

  /// The accesses in `B`, with their offsets. One that is also in a rolled
  /// inner loop, or that guards give different meanings, has an invalid offset.
  llvm::MapVector<TermRef, Poly> findAccesses(const Block &B) {
    llvm::MapVector<TermRef, Poly> Found;
    llvm::DenseSet<StmtRef> Skipped;
    walk(State, B, [&](StmtRef S) {
      if (S->isLoop())
        forEachStmt(isUnrolled(S) ? Block() : Block{S},
                    [&](StmtRef Inner) { Skipped.insert(Inner); });
      forEachSubterm(S->terms(), [&](TermRef T) {
        if (isCandidate(T)) {
          Poly Offset =
              Skipped.contains(S) ? Poly::invalid() : State.value((*T)[1]);
          if (Poly &Known = Found.try_emplace(T, Offset).first->second;
              !safe("stepped-pointer.one-meaning", Known == Offset))
            Known = Poly::invalid();
        }
        return T->has(Reads);
      });
      if (isUnrolled(S))
        InnerCounters.insert(S->Var);
    });
    Found.remove_if([](const auto &Entry) { return !Entry.second.valid(); });
    return Found;
  }

  Block step(StmtRef Loop) {
    auto Count = asCounting(Loop);
    if (!Count || isUnrolled(Loop) || Loop->IsShort ||
        !Loop->Value->isStable() || !P.allows(Loop->At.Whole) ||
        !safe("stepped-pointer.no-continue",
              !effectsOf(Loop->Body).Continues) ||
        State.facts()
                .range(State.value(Count->Bound) - State.value(Loop->Value))
                .Hi < MinTrips * Count->Step)
      return {};
    llvm::MapVector<TermRef, Poly> Accesses;
    AtomId Counter = 0;
    InnerCounters.clear();
    {
      Flow::Scope Inside(State);
      State.enter(Loop);
      Counter = State.value(Terms.read(Loop->Var)).asAtom();
      Accesses = findAccesses(Loop->Body);
    }

    // nvcc unrolls a small loop and steps its 32-bit indices well by itself.
    if (Accesses.size() < 4 && !effectsOf(Loop).has(Convergent) &&
        llvm::none_of(Accesses, [](const auto &Found) {
          return (*Found.first)[1]->Ty->isWide();
        }))
      return {};

    std::vector<Stream> Streams;
    TermMap Replacements;
    Block Before, After;
    for (const auto &[Access, Offset] : Accesses) {
      if (!isInvariant(Fn, (*Access)[0], Loop))
        continue;
      Poly Slope = Offset.coefficientOf(Counter),
           First = Offset.substitute(Counter, State.value(Loop->Value));
      Poly Inner = First.filter([&](const Summand &S) {
        return State.dependsOn(Poly(S), [&](const Variable *V) {
          return InnerCounters.contains(V);
        });
      });
      TermRef Within =
          Slope.valid() && Slope != 0 ? spellInner(Inner) : nullptr;
      if (!Within)
        continue;
      Stream Wanted{(*Access)[0], First - Inner, Slope * Count->Step};
      auto Found = llvm::find_if(Streams, [&](const Stream &S) {
        Poly Apart = Wanted.Start - S.Start;
        return S.Base == Wanted.Base && S.Stride == Wanted.Stride &&
               Apart.isConstant() && magnitude(Apart.constant()) < power2(20);
      });
      if (Found == Streams.end()) {
        if (!open(Wanted, Access, Loop, Before, After))
          continue;
        Found = Streams.insert(Found, Wanted);
      }
      Int Apart = (Wanted.Start - Found->Start).constant();
      Replacements[Access] = Terms.index(Terms.read(Found->Pointer),
                                         Terms.binary(Op::Add, Within, Apart));
    }
    if (Streams.empty() || Streams.size() > (effectsOf(Loop).has(Convergent)
                                                 ? MaxPointers
                                                 : MaxOverlappedPointers))
      return {};

    P.report(Loop->At.Head, "this loop computes its addresses from the start "
                            "in every iteration; pointers can step instead");
    Stmt New = *Loop;
    New.Body.clear();
    // A name that the body declares must not hide one in the strides.
    Fn.splice(New.Body, Fn.substitute(Loop->Body, Replacements));
    llvm::append_range(New.Body, After);
    Before.push_back(Fn.add(std::move(New)));
    return Before;
  }

  /// The part of an offset that unrolled inner loops add, if it is a plain sum
  /// of their counters times invariant factors.
  TermRef spellInner(const Poly &Inner) {
    TermRef Sum = Terms.constant(0, Terms.IntTy);
    Poly Rest = Inner;
    for (AtomId A : Inner.atoms()) {
      const Variable *V = State.variableOf(State.atoms()[A]);
      if (!InnerCounters.contains(V))
        continue;
      Poly Factor = Rest.coefficientOf(A);
      Rest = Rest.substitute(A, 0);
      TermRef Scale = V->Hidden ? nullptr : Speller(State).displacement(Factor);
      if (!Scale)
        return nullptr;
      // It may wrap where the access is skipped, and 64 bits of it never
      // matter.
      TypeRef Ty = Terms.LongLongTy;
      if (!State.fits(Factor, Terms.IntTy) || V->Ty->Bits < 32)
        return nullptr;
      Sum = Terms.binary(Op::Add, Terms.cast(Ty, Sum),
                         Terms.binary(Op::Mul, Terms.cast(Ty, Terms.read(V)),
                                      Terms.cast(Ty, Scale)));
    }
    return Rest == 0 ? Sum : nullptr;
  }

  /// Declares the stream's pointer, and steps it.
  bool open(Stream &S, TermRef Access, StmtRef Loop, Block &Before,
            Block &After) {
    Speller Spell(State);
    forEachSubterm((*Access)[1], [&](TermRef T) {
      bool Outside = isInvariant(Fn, T, Loop) && State.canEvaluate(T);
      if (Outside)
        Spell.learn(T);
      return !Outside;
    });
    TermRef Start = Spell.displacement(S.Start),
            Stride = Spell.displacement(S.Stride);
    if (!Start || !Stride)
      return false;
    S.Pointer = Fn.temporary(pointerName(S.Base->Var), S.Base->Ty,
                             /*Assigned=*/true);
    S.Pointer->PointsInto = rootOf(S.Base);
    TermRef Pointer = Terms.read(S.Pointer);
    Before.push_back(Fn.declaration(S.Pointer, Terms.offset(S.Base, Start)));
    After.push_back(Fn.add({.Kind = StmtKind::Assign,
                            .Target = Pointer,
                            .Value = Terms.offset(Pointer, Stride),
                            .Compound = true}));
    return true;
  }

  Pipeline &P;
  llvm::DenseSet<const Variable *> InnerCounters;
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
more than six pointers (ten with a barrier) are left alone. So is a small loop
over 32-bit indices, which nvcc steps well by itself.)"},
    run};

} // namespace cutidy
