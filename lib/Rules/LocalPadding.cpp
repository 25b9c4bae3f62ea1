#include "cutidy/Analysis/Demand.h"
#include "cutidy/Rules/Rule.h"

namespace cutidy {

namespace {

/// Whether `T` is defined here, whatever its floating-point operands hold.
bool isHarmless(Flow &State, TermRef T) {
  // Nothing may branch on an element that was never set.
  if (T->Ty->isBool())
    return safe("local-padding.condition", State.canEvaluate(T));
  if (T->is(Op::Index) && (*T)[0]->Ty->isArray()) {
    Int Count = (*T)[0]->Ty->Count;
    return Count > 0 && isHarmless(State, (*T)[0]) &&
           State.canEvaluate((*T)[1]) &&
           safe("local-padding.in-bounds",
                State.facts().within(State.value((*T)[1]), {0, Count - 1}));
  }
  // A reference may stand for memory that only the guard keeps out of reach.
  if (T->Var && T->Var->Kind == Storage::Global)
    return false;
  if (T->Ty->isInteger())
    return State.canEvaluate(T);
  if (T->is(Op::Index) || T->is(Op::Member) || T->is(Op::Opaque) ||
      T->Ty->isPointer())
    return safe("local-padding.own-memory", false);
  // A function of the file's own could loop or divide on what it is given.
  if (T->isForeignCall() || (T->is(Op::Call) && T->has(SideEffects)))
    return false;
  return llvm::all_of(T->Args,
                      [&](TermRef Arg) { return isHarmless(State, Arg); });
}

bool isHarmless(Flow &State, const Block &Body) {
  Flow::Scope Whole(State);
  return llvm::all_of(Body, [&](StmtRef S) {
    // Asked before the flow arrives, which would take the terms as defined.
    // The analysis lets only loops with literal bounds through.
    if (!S->isLoop() && !llvm::all_of(S->terms(), [&](TermRef T) {
          return isHarmless(State, T);
        }))
      return false;
    for (bool IsElse : {false, true}) {
      Flow::Scope Inside(State);
      State.enter(S, IsElse);
      if (!isHarmless(State, IsElse ? S->Else : S->Body))
        return false;
    }
    State.advance(S);
    return true;
  });
}

class Padder : public RuleRewriter {
public:
  Padder(Pipeline &P, const Block &Body)
      : RuleRewriter(P), Entry(P.Fn, P.NoFacts), Demanded(Entry, Body) {}

private:
  Block visit(StmtRef S) override {
    if (!S->isGuard() || !S->Cond->isPure() || !P.allows(S->At.Whole))
      return {descend(S)};
    TermList Kept = flatten(S->Cond, Op::And);
    for (TermRef Part : flatten(S->Cond, Op::And)) {
      if (!Demanded.isPadding(S, Part))
        continue;
      TermList Others = Kept;
      llvm::erase(Others, Part);
      if (!isHarmless(State,
                      Block{Fn.withCond(S, Terms.conjunction(Others))})) {
        P.missed(S->At.Head,
                 "this guard could go if the accesses under it were known to "
                 "stay in bounds; --block-dim may show that");
        continue;
      }
      P.report(S->At.Head, "where '" + excerpt(Part) +
                               "' fails, the results under it are never used");
      Kept = Others;
    }
    TermRef Cond = Terms.conjunction(Kept);
    return {descend(Kept.size() == flatten(S->Cond, Op::And).size()
                        ? S
                        : Fn.withCond(S, Cond))};
  }

  Flow Entry;
  Demand Demanded;
};

/// Replaces each `if (true)` that padding has left by its body.
Block unwrap(Function &Fn, const Block &Body) {
  Block Out;
  for (StmtRef S : Body) {
    S = Fn.mapBlocks(S, [&](const Block &Inner) { return unwrap(Fn, Inner); });
    if (S->isGuard() && S->Cond->isConst(1) && S->Origin &&
        S->Cond != S->Origin->Cond)
      Fn.splice(Out, S->Body);
    else
      Out.push_back(S);
  }
  return Out;
}

Block run(Pipeline &P, const Block &Body) {
  bool AnyCandidate = anyStmt(Body, [](StmtRef S) {
    return S->isGuard() && llvm::all_of(effectsOf(S).Stored, isPrivate);
  });
  return AnyCandidate ? unwrap(P.Fn, Padder(P, Body).rewriteBlock(Body)) : Body;
}

} // namespace

const Rule LocalPadding = {
    {"local-padding", RuleLevel::O2,
     "Drops compute guards whose extra results are never used",
     R"(A tiled kernel guards each multiply by the row and column that it belongs to, and
guards the final store again. The first guard saves nothing: without it the
thread computes a value that it never stores. With it gone, nvcc keeps the tile
in registers and loads it with vector instructions.

```cuda
for (int i = 0; i < 4; ++i)
  if (row + i < m) acc[i] += tile[ty * 4 + i] * x;
for (int i = 0; i < 4; ++i)
  if (row + i < m) out[row + i] = acc[i];
```

loses its first `if`.

The rule follows each element of the thread's floating-point variables to every
store and condition that it can reach, and proves that all of them imply the
guard. The extra work may read elements of a shared array that nothing has
written, or that another thread is writing. That value is never used.

## Limitations

Only accesses to shared and local arrays, proved in bounds, lose a guard. A
guard along the reduction axis protects a result that is used, and stays.)"},
    run};

} // namespace cutidy
