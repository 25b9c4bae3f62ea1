#include "cutidy/Rules/Rule.h"

namespace cutidy {

namespace {

/// Whether no other thread can tell on which side of a barrier `S` runs.
bool isUnobservable(StmtRef S) {
  const Effects &E = effectsOf(S);
  return !E.has(SideEffects) && !E.jumps() &&
         llvm::all_of(E.Loaded, isPrivate) && llvm::all_of(E.Stored, isPrivate);
}

Block removeBarriers(Pipeline &P, const Block &Body) {
  Block Out;
  StmtRef Previous = nullptr;
  bool Branched = false;
  for (StmtRef S : Body) {
    if (S->isBarrier() && Previous && P.allows(S->At.Whole) && !Branched) {
      P.report(S->At.Whole, "this barrier orders nothing",
               Note{Previous->At.Whole, "no memory is touched since this one"});
      continue;
    }
    if (S->isBarrier()) {
      Previous = S;
      Branched = false;
    } else if (!safe("redundant-barrier.unobservable", isUnobservable(S))) {
      Previous = nullptr;
    }
    // After a branch, the barrier also brings a warp's threads back together.
    Branched |= anyStmt(S, [](StmtRef Inner) {
      return Inner->is(StmtKind::If) || (Inner->isLoop() && !tripCount(Inner));
    });
    Out.push_back(P.Fn.mapBlocks(
        S, [&](const Block &Inner) { return removeBarriers(P, Inner); }));
  }
  return Out;
}

} // namespace

const Rule RedundantBarrier = {
    {"redundant-barrier", RuleLevel::O1,
     "Removes a barrier that orders nothing",
     R"(A `__syncthreads()` goes if another comes before it in the same block, with
nothing between them but work on the thread's own variables, without a branch.

```cuda
tile[t] = in[t];
__syncthreads();
__syncthreads();
```

loses its last line.

## Limitations

Barriers are not compared across iterations, so a loop keeps at least one.
`__syncthreads_count` and its kin return a value, and always stay.)"},
    removeBarriers};

} // namespace cutidy
