#include "Naming.h"
#include "cutidy/Analysis/Speller.h"
#include "llvm/ADT/DenseSet.h"

namespace cutidy {

namespace {

/// An offset, as a part that needs computing and a part that is a literal once
/// nvcc has unrolled the loops around it.
struct Parts {
  Poly Computed, Literal;
};

/// The ways in which one buffer is addressed.
struct Spellings {
  llvm::DenseSet<TermRef> Written;
  std::unordered_set<Poly, Poly::Hash> Needed;
};

class BaseSharer : public RuleRewriter {
public:
  BaseSharer(Pipeline &P, const Block &Body)
      : RuleRewriter(P, Follow::Input),
        UnrolledCounters(unrolledCounters(Body)) {
    walk(State, Body, [&](StmtRef S) {
      forEachSubterm(S->isLoop() ? TermList() : S->terms(), [&](TermRef T) {
        if (auto Split = split(T)) {
          // nvcc finds a literal only at the end of an index.
          TermRef Offset = (*T)[1];
          while ((Offset->is(Op::Add) || Offset->is(Op::Sub)) &&
                 (*Offset)[1]->is(Op::Const))
            Offset = (*Offset)[0];
          Buffers[(*T)[0]].Written.insert(Offset);
          Buffers[(*T)[0]].Needed.insert(Split->Computed);
        }
        return T->has(Reads);
      });
    });
  }

  /// How to spell an access whose base turns out to have no other use.
  TermMap Unshared;

private:
  Block visit(StmtRef S) override {
    TermMap Done;
    auto Rewrite = [&](TermRef Root) {
      return Terms.rewrite(Root, Done, [&](TermRef T) { return rebase(T); });
    };
    StmtRef New =
        !S->isLoop() && P.allows(S->At.Head) ? Fn.mapTerms(S, Rewrite) : S;
    if (New != S && !std::exchange(Reported, true))
      P.report(S->At.Head, "several accesses compute their whole address, "
                           "though they share most of it");
    return {descend(S, New)};
  }

  std::optional<Parts> split(TermRef T) {
    if (!T->is(Op::Index) || !(*T)[0]->is(Op::Var) ||
        !(*T)[0]->Ty->isPointer() || !(*T)[0]->isStable() ||
        !(*T)[1]->isStable() || !T->isPure())
      return std::nullopt;
    Poly Offset = State.value((*T)[1]);
    // With its quotient at hand, a remainder is one product away.
    for (AtomId Id : Offset.atoms())
      if (const Atom &A = P.Atoms[Id];
          A.Kind == AtomKind::FloorMod && !isPower2(A.Operands[1].constant()))
        if (Poly Expanded =
                Offset.substitute(Id, State.facts().expandRemainder(A));
            countDivisions(Expanded) <= countDivisions(Offset))
          Offset = Expanded;
    // A load instruction holds an offset of 24 bits, in bytes.
    if (!Offset.valid() || magnitude(Offset.constant()) >= power2(22))
      return std::nullopt;
    // A counter that the rest depends on too would leave nothing to share.
    Poly Literal = Offset.filter([&](const Summand &S) {
      const Variable *V = State.variableOf(P.Atoms[S.Product.atoms()[0]]);
      return S.Product.degree() == 1 && UnrolledCounters.contains(V) &&
             !State.dependsOn(Offset - Poly(S), [&](const Variable *Other) {
               return Other == V;
             });
    }) + Offset.constant();
    return Offset == Literal ? std::nullopt
                             : std::optional(Parts{Offset - Literal, Literal});
  }

  std::ptrdiff_t countDivisions(const Poly &Offset) const {
    return llvm::count_if(Offset.atoms(), [&](AtomId A) {
      return P.Atoms[A].isQuotient() || P.Atoms[A].isRemainder();
    });
  }

  TermRef rebase(TermRef T) {
    auto Split = split(T);
    if (!Split)
      return T;
    const Spellings &Buffer = Buffers[(*T)[0]];
    bool Pays = ((*T)[1]->Ty->isWide() && (*T)[1]->Weight > 3 &&
                 !Split->Literal.isConstant()) ||
                Buffer.Needed.size() + 2 <= Buffer.Written.size() ||
                (Buffer.Written.size() > 3 && !(*T)[1]->has(Divides) &&
                 countDivisions(Split->Computed) > 0);
    if (!Pays ||
        (!(*T)[1]->Ty->isWide() && !State.fits(Split->Computed, Terms.IntTy)))
      return T;
    Speller Spell(State);
    TermRef Computed = Spell.displacement(Split->Computed),
            Literal = Spell.exact(Split->Literal);
    if (!Computed || !Literal)
      return T;
    TermRef Rebased = Terms.index(Terms.offset((*T)[0], Computed), Literal);
    if (Literal->isConst(0))
      Unshared[Rebased] = Terms.index((*T)[0], Computed);
    return Rebased;
  }

  llvm::DenseSet<const Variable *> UnrolledCounters;
  llvm::DenseMap<TermRef, Spellings> Buffers;
  bool Reported = false;
};

Block run(Pipeline &P, const Block &Body) {
  BaseSharer Sharer(P, Body);
  Block New = Sharer.rewriteBlock(Body);
  if (New == Body)
    return Body;
  auto IsPointer = [](TermRef T, unsigned) { return T->Ty->isPointer(); };
  return P.Fn.substitute(nameTerms(P, New,
                                   {IsPointer, /*LoopFactor=*/1,
                                    [](TermRef, unsigned, StmtRef) {}}),
                         Sharer.Unshared);
}

} // namespace

const Rule SharedBase = {
    {"shared-base", RuleLevel::O2,
     "Addresses accesses that lie a constant apart from one pointer",
     R"(The loads that fill a tile are often a constant apart, but not spelled that way,
so nvcc computes each address anew.

```cuda
tile[t] = in[base + t / 20 * 80 + t % 20];
tile[t + 100] = in[base + (t + 100) / 20 * 80 + t % 20];
tile[t + 200] = in[base + (t + 200) / 20 * 80 + t % 20];
```

These become `in_at[0]`, `in_at[400]` and `in_at[800]`, where `in_at` points
to element `base + t + t / 20 * 60`. The literal costs nothing, since it is part
of the load instruction.

## Limitations

The rule acts on a buffer only where it saves two addresses, or remainders in
several. The pointer may lie outside the buffer; the accesses are the input's.)"},
    run};

} // namespace cutidy
