#include "Naming.h"
#include "cutidy/Analysis/Speller.h"
#include "llvm/ADT/DenseSet.h"

namespace cutidy {

namespace {

/// An offset, as what the block shares, what is the thread's own, and a
/// literal.
struct Parts {
  Poly Shared, Own;
  Int Literal;
};

class BaseSharer : public FlowRewriter {
public:
  BaseSharer(Pipeline &P, const Block &Body)
      : FlowRewriter(P.Fn, P.NoFacts), P(P) {
    FollowsInput = true;
    forEachStmt(Body, [&](StmtRef S) {
      if (isUnrolled(S))
        UnrolledCounters.insert(S->Var);
    });
    Flow Survey(Fn, P.NoFacts);
    walk(Survey, Body, [&](StmtRef S) {
      forEachSubterm(S->isLoop() ? TermList() : S->terms(), [&](TermRef T) {
        if (auto Split = split(Survey, T))
          Groups[(*T)[0]][Split->Shared].insert(T);
        return T->has(Reads);
      });
    });
  }

private:
  Block visit(StmtRef S) override {
    TermMap Done;
    auto Rewrite = [&](const auto &Self, TermRef T) -> TermRef {
      if (TermRef Known = T->has(Reads) ? Done.lookup(T) : T)
        return Known;
      TermRef New = rebase(T);
      New =
          New ? New
              : Terms.mapArgs(T, [&](TermRef Arg) { return Self(Self, Arg); });
      return Done[T] = New;
    };
    StmtRef New =
        !S->isLoop() && P.allows(S->At.Head)
            ? Fn.mapTerms(S, [&](TermRef T) { return Rewrite(Rewrite, T); })
            : S;
    if (New != S && !std::exchange(Reported, true))
      P.report(S->At.Head, "several accesses compute their whole address, "
                           "though they share most of it");
    StmtRef Inside = descend(S);
    return {Fn.withBlocks(New, Inside->Body, Inside->Else)};
  }

  std::optional<Parts> split(Flow &At, TermRef T) {
    if (!T->is(Op::Index) || !(*T)[0]->is(Op::Var) ||
        !(*T)[0]->Ty->isPointer() || !(*T)[0]->isStable() ||
        !(*T)[1]->isStable() || !T->isPure())
      return std::nullopt;
    Poly Offset = At.value((*T)[1]);
    // With its quotient at hand, a remainder is one product away.
    for (AtomId Id : Offset.atoms())
      if (const Atom &A = P.Atoms[Id];
          A.Kind == AtomKind::FloorMod && !isPower2(A.Operands[1].constant()) &&
          Offset.mentions(P.Atoms.quotientOf(A).asAtom()))
        Offset = Offset.substitute(
            Id, A.Operands[0] - A.Operands[1] * P.Atoms.quotientOf(A));
    if (!Offset.valid() || magnitude(Offset.constant()) >= power2(20))
      return std::nullopt;
    Poly Shared = Offset.filter([&](const Summand &S) {
      return !At.dependsOn(Poly(S), [&](const Variable *V) {
        return !V || V->Kind == Storage::ThreadIdx ||
               UnrolledCounters.contains(V);
      });
    });
    return Parts{Shared, Offset.withoutConstant() - Shared, Offset.constant()};
  }

  TermRef rebase(TermRef T) {
    auto Split = split(State, T);
    if (!Split || Split->Shared == 0 ||
        Groups[(*T)[0]][Split->Shared].size() < 3 ||
        !State.fits(Split->Own, Terms.IntTy))
      return nullptr;
    Poly Unrolled = Split->Own.filter([&](const Summand &S) {
      return S.Product.degree() == 1 &&
             UnrolledCounters.contains(
                 State.variableOf(P.Atoms[S.Product.atoms()[0]]));
    });
    Speller Spell(State);
    TermRef Shared = Spell.displacement(Split->Shared),
            Own = Spell.displacement(Split->Own - Unrolled),
            Last = Spell.exact(Unrolled + Split->Literal);
    if (!Shared || !Own || !Last)
      return nullptr;
    return Terms.index(Terms.offset(Terms.offset((*T)[0], Shared), Own), Last);
  }

  Pipeline &P;
  llvm::DenseSet<const Variable *> UnrolledCounters;
  llvm::DenseMap<TermRef,
                 std::unordered_map<Poly, llvm::DenseSet<TermRef>, Poly::Hash>>
      Groups;
  bool Reported = false;
};

Block run(Pipeline &P, const Block &Body) {
  Block New = BaseSharer(P, Body).rewriteBlock(Body);
  auto IsPointer = [](TermRef T, unsigned) { return T->Ty->isPointer(); };
  return New == Body ? New
                     : nameTerms(P, New,
                                 {IsPointer, /*LoopFactor=*/1,
                                  [](TermRef, unsigned, StmtRef) {}});
}

} // namespace

const Rule SharedBase = {
    {"shared-base", RuleLevel::O2,
     "Addresses neighbouring accesses from one pointer for the block",
     R"(The loads that fill a tile differ only in the thread's part of the index, but each
computes all of it and widens it to 64 bits. This rule splits an index into what
the block shares, what is the thread's own, and a literal.

```cuda
tile[t] = in[blockIdx.x * 4000 + t / 20 * 80 + t % 20];
tile[t + 100] = in[blockIdx.x * 4000 + (t + 100) / 20 * 80 + t % 20];
```

With a third such load, they become `in_at[0]`, `in_at[400]` and so on, where
`in_at` is `in + (long long)blockIdx.x * 4000 + (t + t / 20 * 60)`. The literal
costs nothing, since it is part of the load instruction.

## Limitations

At least three accesses must share the block's part. The pointers may point
outside the buffer; the accesses are those of the input.)"},
    run};

} // namespace cutidy
