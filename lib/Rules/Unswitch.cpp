#include "cutidy/Analysis/Cost.h"
#include "cutidy/Analysis/Uniformity.h"
#include "cutidy/Rules/Rule.h"

namespace cutidy {

namespace {

constexpr unsigned MaxLoopStatements = 120;
/// Each condition doubles the loop.
constexpr unsigned MaxConditions = 2;

class Unswitcher : public RuleRewriter {
public:
  Unswitcher(Pipeline &P, const Block &Body)
      : RuleRewriter(P), Uniform(P.Fn, Body) {}

private:
  Block visit(StmtRef S) override { return {unswitch(S, 0)}; }

  StmtRef unswitch(StmtRef Loop, unsigned Taken) {
    StmtRef Guard = Loop->isLoop() && Taken < MaxConditions &&
                            countStmts(Loop) << Taken <= MaxLoopStatements &&
                            P.mayCopy(Loop)
                        ? findGuard(Loop)
                        : nullptr;
    if (!Guard)
      return Taken ? Loop : descend(Loop);
    P.report(Guard->At.Head,
             "'" + excerpt(Guard->Cond) + "' is the same in every iteration",
             Note{Loop->At.Head, "this loop gets a copy for each outcome"});
    auto Version = [&](bool Holds) {
      Flow::Scope Inside(State);
      State.assume(Holds ? Guard->Cond : Terms.negation(Guard->Cond));
      return Block{
          unswitch(Fn.withBlocks(Loop, resolve(Loop->Body, Guard->Cond, Holds)),
                   Taken + 1)};
    };
    Block Then = Version(true);
    return Fn.branch(Guard->Cond, std::move(Then), Version(false));
  }

  StmtRef findGuard(StmtRef Loop) {
    StmtRef Found = nullptr;
    forEachStmt(Loop->Body, [&](StmtRef S) {
      if (!Found && S->is(StmtKind::If) && !S->Cond->is(Op::Const) &&
          safe("unswitch.invariant", isInvariant(Fn, S->Cond, Loop)) &&
          // nvcc predicates a guard in a loop that it unrolls.
          (!isUnrolled(Loop) ||
           (!S->Else.empty() && Uniform.isUniform(S->Cond))) &&
          mayDiverge(S->Cond, Loop) &&
          safe("unswitch.defined", State.canEvaluate(S->Cond)) &&
          pays(S->Cond, Loop))
        Found = S;
    });
    return Found;
  }

  /// A copy of a loop that is mostly other work only adds code and registers.
  bool pays(TermRef Condition, StmtRef Loop) {
    constexpr double RequiredRatio = 0.97;
    return estimateCost(Block{
               Fn.withBlocks(Loop, resolve(Loop->Body, Condition, true))}) <
           RequiredRatio * estimateCost(Block{Loop});
  }

  /// Whether the threads of a block may take different copies of the loop.
  bool mayDiverge(TermRef Condition, StmtRef Loop) {
    if (Uniform.isUniform(Condition))
      return true;
    // A warp that splits runs both copies. A bound splits one warp at most.
    Poly Margin = State.inequality(Condition);
    return safe("unswitch.convergence", !effectsOf(Loop).has(Convergent)) &&
           Margin.valid() && State.dependsOn(Margin, Storage::Parameter) &&
           llvm::all_of(Margin.atoms(),
                        [&](AtomId A) { return State.variableOf(A); });
  }

  Block resolve(const Block &B, TermRef Condition, bool Holds) {
    auto Resolve = [&](const Block &Inner) {
      return resolve(Inner, Condition, Holds);
    };
    Block Out;
    for (StmtRef S : B)
      if (S->is(StmtKind::If) && S->Cond == Condition)
        Fn.splice(Out, Resolve(Holds ? S->Body : S->Else));
      else
        Out.push_back(Fn.mapBlocks(S, Resolve));
    return Out;
  }

  Uniformity Uniform;
};

Block run(Pipeline &P, const Block &Body) {
  return Unswitcher(P, Body).rewriteBlock(Body);
}

} // namespace

const Rule Unswitch = {
    {"unswitch", RuleLevel::O2,
     "Copies a loop for each outcome of an invariant condition inside it",
     R"(The condition is tested once, and each copy of the loop runs without it.

```cuda
for (int i = 0; i < rounds; ++i) {
  __syncthreads();
  if (bias > 0) sum += tile[0];
  sum += tile[t];
}
```

becomes `if (bias > 0)` around one loop with both sums, and an `else` around one
with the second.

## Limitations

A loop that holds a barrier or a shuffle is copied only for a condition that is
proved the same for the whole block, through control flow as well as data. The
condition must be defined even if the loop does not run. A loop is copied for at
most two conditions, and not at all if it is large or gains under 3%. One that
nvcc will unroll is copied only for a uniform condition with an `else`.)"},
    run};

} // namespace cutidy
