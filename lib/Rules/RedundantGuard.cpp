#include "Simplifier.h"

namespace cutidy {

namespace {

class GuardRemover : public RuleRewriter {
public:
  using RuleRewriter::RuleRewriter;

private:
  Block visit(StmtRef Written) override {
    StmtRef S =
        simplifyStatement(P, State, Written, Simplifier::Targets::Conditions);
    if (!S->is(StmtKind::If))
      return {descend(S)};
    // A literal `if (0)` is the author's switch, not a guard.
    if (S->Cond->is(Op::Const) && (!S->Origin || S->Cond != S->Origin->Cond)) {
      if (!P.allows(S->At.Whole))
        return {descend(S)};
      Flow::Scope Inside(State);
      Block Out;
      Fn.splice(Out, rewriteBlock(S->Cond->Value ? S->Body : S->Else));
      return Out;
    }
    S = descend(S);
    return {isWeakerThanInner(S) ? S->Body[0] : S};
  }

  bool isWeakerThanInner(StmtRef Outer) {
    if (!Outer->isGuard() || Outer->Body.size() != 1 ||
        !Outer->Body[0]->isGuard())
      return false;
    StmtRef Inner = Outer->Body[0];
    if (!Outer->Cond->isPure() || !Inner->Cond->isPure() ||
        !P.allows(Outer->At.Whole) ||
        !State.implies(Inner->Cond, Outer->Cond) ||
        !safe("redundant-guard.inner-defined", State.canEvaluate(Inner->Cond)))
      return false;
    P.report(Outer->At.Head,
             "'" + excerpt(Outer->Cond) + "' follows from the guard inside it",
             Note{Inner->At.Head, "this guard is stricter"});
    return true;
  }
};

Block run(Pipeline &P, const Block &Body) {
  return GuardRemover(P).rewriteBlock(Body);
}

} // namespace

const Rule RedundantGuard = {
    {"redundant-guard", RuleLevel::O1,
     "Removes a guard, conjunct or select that other facts decide",
     R"(A condition is decided by the guards around it, by early exits before it, by the
ranges of loop counters and by the launch. The rule works from meaning, not
spelling: `(x >> 18) < N` decides `x < N * 262144`, and `x / k < n` decides
`x < n * k` once `k` is known to be positive.

```cuda
if (i / 4 < n)
  if (i < n * 4)
    out[i] = 0;
```

becomes, for an `i` that is not negative,

```cuda
if (i / 4 < n) {
  out[i] = 0;
}
```

It follows values through variables, one-element arrays and repeated loads, and
also settles `min` and `max`.

## Limitations

Unsigned arithmetic wraps, and a floating-point comparison decides only itself.
A fact about memory ends at a store that may alias it and at a barrier.
`__launch_bounds__` caps the thread count and says nothing of the block's shape.)"},
    run};

} // namespace cutidy
