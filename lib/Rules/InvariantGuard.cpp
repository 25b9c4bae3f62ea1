#include "cutidy/Analysis/Uniformity.h"
#include "cutidy/Rules/Rule.h"

namespace cutidy {

namespace {

struct Hoister {
  Pipeline &P;
  Uniformity Uniform;
  /// A guard may be put behind a test that the loop runs at all.
  bool MayTestEntry = false;
  llvm::DenseSet<const Variable *> UnrolledCounters;

  Block operator()(Flow &State, StmtRef Loop) {
    if (!Loop->is(StmtKind::For) || Loop->Body.empty() ||
        !Loop->Body.back()->isGuard() || !P.allows(Loop->At.Whole) ||
        !safe(
            "invariant-guard.pure-header",
            llvm::all_of(Loop->terms(), [](TermRef T) { return T->isPure(); })))
      return {Loop};
    StmtRef Guard = Loop->Body.back();
    Block Inside(Loop->Body.begin(), Loop->Body.end() - 1);
    auto IsInert = [](StmtRef S) {
      return S->is(StmtKind::Declare) && !S->Unique &&
             !effectsOf(S).has(SideEffects);
    };
    if (!Guard->Cond->isPure() ||
        !safe("invariant-guard.whole-body", llvm::all_of(Inside, IsInert)))
      return {Loop};

    TermList Outer, Inner;
    Flow::Scope Trial(State);
    for (TermRef Part : flatten(Guard->Cond, Op::And)) {
      bool Leaves =
          !Part->is(Op::Const) && !isTileGuard(Part, Loop) &&
          safe("invariant-guard.invariant", isInvariant(P.Fn, Part, Loop)) &&
          safe("invariant-guard.convergence",
               !effectsOf(Loop).has(Convergent) || Uniform.isUniform(Part)) &&
          safe("invariant-guard.defined",
               State.canEvaluate(Part) ||
                   (Inner.empty() && ensureEntry(State, Loop, Outer)));
      (Leaves ? Outer : Inner).push_back(Part);
      if (Leaves) {
        State.noteEvaluated(Part);
        State.assume(Part);
      }
    }
    if (Outer.empty())
      return {Loop};

    P.report(Guard->At.Head,
             "'" + excerpt(Outer.back()) + "' is the same in every iteration",
             Note{Loop->At.Head, "it can be tested once, before this loop"});
    if (!Inner.empty())
      Inside.push_back(P.Fn.withCond(Guard, P.Terms.conjunction(Inner)));
    else if (Inside.empty() && !Loop->Var->Hidden)
      Inside = Guard->Body;
    else
      P.Fn.splice(Inside, Guard->Body);
    return {P.Fn.withBlocks(P.Fn.withCond(Guard, P.Terms.conjunction(Outer)),
                            {P.Fn.withBlocks(Loop, Inside)})};
  }

  /// In an unrolled tile, nvcc predicates each statement and shares their
  /// loads. A branch around each row would stop that.
  bool isTileGuard(TermRef Condition, StmtRef Loop) const {
    return isUnrolled(Loop) && anySubterm(Condition, [&](TermRef T) {
             return UnrolledCounters.contains(T->Var);
           });
  }

  /// The first iteration evaluates the guard, so it is defined if there is one.
  bool ensureEntry(Flow &State, StmtRef Loop, TermList &Outer) const {
    if (Loop->Cond->has(Unseen))
      return false;
    TermRef Runs = State.entryCondition(Loop);
    if (State.holds(Runs))
      return true;
    if (!MayTestEntry ||
        (effectsOf(Loop).has(Convergent) && !Uniform.isUniform(Runs)))
      return false;
    Outer.push_back(Runs);
    State.assume(Runs);
    return true;
  }
};

Block run(Pipeline &P, const Block &Body) {
  Hoister Hoist{P, Uniformity(P.Fn, Body)};
  Hoist.UnrolledCounters = unrolledCounters(Body);
  Block New = rewriteStatements(P, Body, Order::ChildrenFirst, Hoist);
  if (New != Body)
    return New;
  // Only now: a bare guard can still merge with its neighbour, and this cannot.
  Hoist.MayTestEntry = true;
  return rewriteStatements(P, Body, Order::ChildrenFirst, Hoist);
}

} // namespace

const Rule InvariantGuard = {
    {"invariant-guard", RuleLevel::O1,
     "Moves a guard out of its loop where that copies no code",
     R"(If a loop's whole body is under a guard, the conjuncts that no iteration changes
are tested once, before the loop.

```cuda
for (int k = 0; k < m; ++k)
  if (row < n)
    sum += in[row * m + k];
```

becomes

```cuda
if (row < n) {
  for (int k = 0; k < m; ++k) {
    sum += in[row * m + k];
  }
}
```

A condition that loads, divides or might overflow is not evaluated where the
loop would not have run: it gets a test for that in front, such as `m > 0 &&`.

## Limitations

Around a barrier or a shuffle, the condition must be the same for the whole
block. A guard with an `else`, or with other statements beside it, is left to
`cutidy-unswitch`.)"},
    run};

} // namespace cutidy
