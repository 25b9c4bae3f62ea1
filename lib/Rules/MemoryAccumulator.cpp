#include "cutidy/Rules/Rule.h"

namespace cutidy {

namespace {

class Accumulator : public RuleRewriter {
public:
  using RuleRewriter::RuleRewriter;

  Block rewriteBlock(const Block &B) override {
    Block Out;
    for (llvm::ArrayRef<StmtRef> Rest = B; !Rest.empty();) {
      State.arrive(Rest[0]);
      Block Promoted =
          Rest[0]->isLoop() ? promoteInLoop(Rest) : promoteAfterStore(Rest);
      if (Promoted.empty())
        Promoted = {Rest.consume_front()};
      for (StmtRef S : Promoted) {
        State.arrive(S);
        emit(Out, descend(S));
      }
    }
    return Out;
  }

private:
  static bool isCandidate(StmtRef S) {
    TermRef Place = S->Target;
    return Place && !S->Fixed && Place->is(Op::Index) && Place->Ty->isPlain() &&
           Place->isPure() && rootOf(Place) &&
           rootOf(Place)->Kind != Storage::Local &&
           safe("memory-accumulator.fixed-address",
                (*Place)[0]->isStable() && (*Place)[1]->isStable());
  }

  static bool storesInLoop(StmtRef S, TermRef Place, bool InLoop = false) {
    auto Inside = [&](StmtRef Inner) {
      return storesInLoop(Inner, Place, InLoop || S->isLoop());
    };
    return (InLoop && S->Target == Place) || llvm::any_of(S->Body, Inside) ||
           llvm::any_of(S->Else, Inside);
  }

  /// Whether `S` reaches the memory at `Place` through that very term only, and
  /// no other thread can tell when it does.
  bool canHold(StmtRef S, TermRef Place) {
    const Effects &E = effectsOf(S);
    if (!safe("memory-accumulator.unobserved", !E.has(SideEffects)) ||
        !safe("memory-accumulator.no-jump", !E.jumps()) ||
        !P.allows(S->At.Whole))
      return false;
    bool Exclusive = true;
    forEachStmt(S, [&](StmtRef Inner) {
      forEachSubterm(Inner->terms(), [&](TermRef T) {
        if (T == Place)
          Exclusive &= !Inner->Fixed;
        else if (isAccess(T) || (T->OwnTraits & Reads))
          Exclusive &= safe(
              "memory-accumulator.no-alias",
              !mayAlias(Fn, rootOf(Place), isAccess(T) ? rootOf(T) : nullptr));
        Exclusive &= !T->is(Op::AddressOf);
        return Exclusive && T->has(Reads);
      });
    });
    return Exclusive;
  }

  /// `Code` on a variable that starts as `Start`, and then one store of it.
  Block promote(TermRef Place, TermRef Start, const Block &Code,
                StmtRef Store) {
    Variable *Sum = Fn.temporary("acc", Place->Ty, /*Assigned=*/true);
    P.report(Store->At.Head, "'" + excerpt(Place) +
                                 "' is stored in every iteration; a register "
                                 "can hold it until the loop ends");
    Block Out = {Fn.declaration(Sum, Start)};
    llvm::append_range(Out, Fn.substitute(Code, {{Place, Terms.read(Sum)}}));
    Out.push_back(Fn.assignment(Place, Terms.read(Sum)));
    return Out;
  }

  /// The first store shows that the last one is the thread's to make.
  Block promoteAfterStore(llvm::ArrayRef<StmtRef> &Rest) {
    constexpr std::size_t LookAhead = 64;
    StmtRef Store = Rest[0];
    if (!isCandidate(Store) || Store->Value->Ty != Store->Target->Ty ||
        !P.allows(Store->At.Whole))
      return {};
    std::size_t End = 0;
    for (std::size_t I = 1; I < std::min(Rest.size(), LookAhead) &&
                            effectsOf(Rest[I]).Stored.size() < LookAhead &&
                            canHold(Rest[I], Store->Target);
         ++I) {
      if (storesInLoop(Rest[I], Store->Target))
        End = I + 1;
      // The last store goes after this statement, which may hide a name in it.
      if (Rest[I]->Declares ||
          (Rest[I]->is(StmtKind::Declare) && Rest[I]->Var->NameReused))
        break;
    }
    if (End == 0)
      return {};
    Block Code = Rest.slice(1, End - 1);
    Rest = Rest.drop_front(End);
    return promote(Store->Target, Store->Value, Code, Store);
  }

  /// The loop's first iteration would make the load and the store.
  Block promoteInLoop(llvm::ArrayRef<StmtRef> &Rest) {
    StmtRef Loop = Rest[0];
    if (!Loop->is(StmtKind::For) || isUnrolled(Loop) ||
        Loop->Cond->has(Unseen | Reads) || Loop->Value->has(Reads))
      return {};
    // Each try reads the whole loop.
    unsigned TriesLeft = 16;
    for (StmtRef Store : Loop->Body) {
      if (effectsOf(Store).jumps() || TriesLeft == 0)
        break;
      TermRef Place = Store->Target;
      if (!isCandidate(Store) || !safe("memory-accumulator.invariant",
                                       isInvariant(Fn, (*Place)[0], Loop) &&
                                           isInvariant(Fn, (*Place)[1], Loop)))
        continue;
      if (!canHold(Loop, Place)) {
        --TriesLeft;
        if (!rootOf(Place)->Restrict && !effectsOf(Loop).has(SideEffects) &&
            rootOf(Place)->Kind == Storage::Parameter)
          P.missed(Store->At.Head,
                   "a register could hold '" + excerpt(Place) + "' if '" +
                       rootOf(Place)->Name +
                       "' were __restrict__, or with --assume-noalias");
        continue;
      }
      Rest.consume_front();
      bool IsRead = anyStmt(Loop, [&](StmtRef S) {
        return anySubterm(S->Target == Place ? TermList{S->Value} : S->terms(),
                          [&](TermRef T) { return T == Place; });
      });
      Block Out = promote(Place, IsRead ? Place : nullptr, {Loop}, Store);
      TermRef Runs = State.entryCondition(Loop);
      return safe("memory-accumulator.loop-runs", State.holds(Runs))
                 ? Out
                 : Block{Fn.branch(Runs, Out)};
    }
    return {};
  }
};

Block run(Pipeline &P, const Block &Body) {
  return Accumulator(P).rewriteBlock(Body);
}

} // namespace

const Rule MemoryAccumulator = {
    {"memory-accumulator", RuleLevel::O2,
     "Keeps a value in a register while a loop accumulates into memory",
     R"(A generator's reduction often reads and writes its output in every iteration.

```cuda
out[i] = 0.0f;
for (int k = 0; k < n; ++k)
  if (mask[k]) out[i] += in[k * m + i];
```

becomes

```cuda
float acc = 0.0f;
for (int k = 0; k < n; ++k) {
  if (mask[k]) acc += in[k * m + i];
}
out[i] = acc;
```

## Limitations

No other access in the loop may alias the element, which takes `__restrict__` or
`--assume-noalias`, and the loop may hold no barrier, atomic or volatile access.
The element is never stored where the input would not have stored it: either a
store comes first, or every iteration makes one.)"},
    run};

} // namespace cutidy
