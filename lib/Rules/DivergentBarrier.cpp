#include "cutidy/Rules/Rule.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace cutidy {

namespace {

/// Whether the threads of a block differ on `Condition` in a way that can be
/// shown: `threadIdx` is still in it once its arithmetic is worked out.
bool differsBetweenThreads(Flow &State, TermRef Condition) {
  // Memory and calls may give every thread the same, whatever their operands.
  Poly Value = State.value(Condition);
  if (!State.dependsOn(Value, Storage::ThreadIdx) ||
      State.dependsOn(Value, [](const Variable *V) { return !V; }) ||
      State.decide(Condition))
    return false;
  // A bound on whole blocks, such as `blockIdx.x * 64 + threadIdx.x < n * 64`.
  for (AtomId Id : Value.atoms()) {
    const Atom &Test = State.atoms()[Id];
    if (Test.Kind != AtomKind::NonNegative)
      continue;
    Poly Own = State.partWith(Test.Operands[0], Storage::ThreadIdx);
    Poly Shared = Test.Operands[0] - Own;
    Interval Spread = State.facts().range(Own);
    Poly AtLowest = State.atoms().nonNegative(Shared + Spread.Lo);
    if (AtLowest == State.atoms().nonNegative(Shared + Spread.Hi))
      return false;
  }
  return true;
}

/// The declaration through which `threadIdx` reaches `T`.
std::optional<Note>
findSource(TermRef T,
           const llvm::DenseMap<const Variable *, StmtRef> &Definitions) {
  std::optional<Note> Source;
  anySubterm(T, [&](TermRef Sub) {
    StmtRef Definition = Definitions.lookup(Sub->Var);
    if (Definition && Definition->Value->has(PerThread))
      Source = {Sub->Var->Where,
                "'" + Sub->Var->Name + "' gets its value from threadIdx here"};
    else if (Definition && Definition->is(StmtKind::Declare) &&
             !mentions(Definition->Value, Sub->Var))
      Source = findSource(Definition->Value, Definitions);
    return Source.has_value();
  });
  return Source;
}

Block run(Pipeline &P, const Block &Body) {
  if (!effectsOf(Body).has(Convergent))
    return Body;
  llvm::DenseMap<const Variable *, StmtRef> Definitions;
  llvm::SmallPtrSet<StmtRef, 4> Reported;
  Flow State(P.Fn, P.NoFacts);
  walk(State, Body, [&](StmtRef S) {
    if (const Variable *Set = S->variableSet(); Set && S->Value)
      Definitions[Set] = S;
    if (!S->is(StmtKind::If) || !effectsOf(S).has(Convergent) ||
        !differsBetweenThreads(State, S->Cond))
      return;
    forEachStmt(S, [&](StmtRef Inner) {
      bool Waits = anySubterm(Inner->terms(), [](TermRef T) {
        return (T->OwnTraits & BuiltIn) && T->Text.starts_with("__syncthreads");
      });
      if (Inner != S && Waits && P.allows(Inner->At.Head) &&
          Reported.insert(Inner).second)
        P.report({"",
                  FindingKind::Report,
                  Inner->At.Head,
                  "only some threads of a block reach this barrier, which is "
                  "undefined and may hang",
                  {{S->At.Head,
                    "'" + excerpt(S->Cond) + "' differs between threads"},
                   findSource(S->Cond, Definitions).value_or(Note())}});
    });
  });
  return Body;
}

} // namespace

const Rule DivergentBarrier = {
    {"divergent-barrier", RuleLevel::Report,
     "Reports a barrier under a condition that differs between threads",
     R"(Every thread of a block must reach the same `__syncthreads()`. Under a condition
that depends on `threadIdx`, the kernel may hang or read stale shared memory.

```cuda
if (t % 3 == 0) {
  ring[t] = in[t];
  __syncthreads();
  got = ring[63 - t];
}
```

The code is left as it is. The usual cure is to split the `if`: write under the
condition, wait outside it, and read under it again.

## Limitations

A condition on loaded data is not reported, since it may well be the same for
all threads. Nor are early returns, loop bounds and barriers inside callees.)"},
    run};

} // namespace cutidy
