#include "cutidy/Analysis/Induction.h"
#include "cutidy/Rules/Rule.h"

namespace cutidy {

namespace {

/// A longer step is the whole grid's, and only one block has a ragged end.
constexpr Int MaxBlockStride = 8192;

/// Each nests the bound one level deeper for the prover.
constexpr std::size_t MaxChecks = 4;

/// Whether skipping the iterations in which its one guard fails changes
/// nothing.
bool isWhollyGuarded(StmtRef Loop) {
  return asCounting(Loop) && !Loop->Fixed && Loop->Value->isStable() &&
         !Loop->Body.empty() && Loop->Body[0]->isGuard() &&
         safe("loop-bound.whole-body",
              Loop->Body.size() == 1 && Loop->Body[0]->Cond->isPure()) &&
         safe("loop-bound.convergence", !effectsOf(Loop).has(Convergent));
}

/// Whether the block's threads move through the data side by side. They would
/// then end a trip apart in every block, and `loop-tail` keeps them together.
bool splitsEveryWarp(Flow &State, const Poly &Margin, Int PerTrip) {
  Poly Own = State.partWith(Margin, Storage::ThreadIdx);
  Interval Spread = State.facts().range(Own);
  return Own != 0 && PerTrip <= MaxBlockStride &&
         Spread.Hi - Spread.Lo <= PerTrip * MaxTripsApart;
}

/// The first value of the counter from which on `Check` fails, or null.
TermRef firstFailure(Flow &State, StmtRef Loop, TermRef Check) {
  Poly Margin, Slope;
  {
    Flow::Scope Inside(State);
    State.enter(Loop);
    AtomId Counter = State.counterOf(Loop);
    Margin = State.facts().withoutQuotients(State.inequality(Check));
    Slope = Margin.coefficientOf(Counter);
    Margin = Margin.substitute(Counter, 0);
  }
  if (!Slope.isConstant() || Slope.constant() >= 0)
    return nullptr;
  Int PerTrip = -Slope.constant();
  if (splitsEveryWarp(State, Margin, PerTrip))
    return nullptr;
  // Below zero `/` rounds up, which is the same to a counter that starts above.
  Poly End = isPower2(PerTrip) ||
                     !safe("loop-bound.start",
                           State.facts().nonNegative(State.value(Loop->Value)))
                 ? State.facts().floorDiv(Margin + PerTrip, PerTrip)
                 : State.facts().quotient(Margin + PerTrip, PerTrip);
  return End.valid() && safe("loop-bound.fits", State.fits(End, Loop->Var->Ty))
             ? spellerBefore(State, Loop, Check).wrapping(End, Loop->Var->Ty)
             : nullptr;
}

/// Whether 16 copies of the body would leave few leftovers and need few
/// registers.
bool isLongAndLight(StmtRef Loop) {
  constexpr Int MinTrips = 256;
  constexpr unsigned MaxStatements = 3, MaxAccesses = 3;
  unsigned Accesses = 0;
  forEachTerm(Loop, [&](TermRef T) { Accesses += isAccess(T); });
  return tripCount(Loop) >= MinTrips && Loop->At.Pragma.empty() &&
         countStmts(Loop) <= MaxStatements && Accesses <= MaxAccesses;
}

Block shorten(Pipeline &P, Flow &State, StmtRef Loop) {
  if (!isWhollyGuarded(Loop) || isUnrolled(Loop) || Loop->IsShort ||
      runsAtMost(State, Loop, 1) || !P.allows(Loop->At.Whole))
    return {Loop};
  Counting Count = *asCounting(Loop);
  if (Count.Inclusive || Count.Bound->Ty != Loop->Var->Ty ||
      Count.Bound->has(Unseen))
    return {Loop};
  StmtRef Guard = Loop->Body[0];
  TermRef Bound = Count.Bound;
  TermList Kept;
  Block Out;
  for (TermRef Check : flatten(Guard->Cond, Op::And)) {
    TermRef End =
        Out.size() < MaxChecks ? firstFailure(State, Loop, Check) : nullptr;
    if (!End) {
      Kept.push_back(Check);
      continue;
    }
    P.report(Guard->At.Head,
             "once '" + excerpt(Check) +
                 "' fails, it fails in every later iteration",
             Note{Loop->At.Head, "this loop can end there"});
    const Variable *Least = P.Fn.temporary("end", Bound->Ty);
    Out.push_back(P.Fn.declaration(
        Least, P.Terms.select(P.Terms.binary(Op::Lt, End, Bound), End, Bound)));
    Bound = P.Terms.read(Least);
  }
  if (Out.empty())
    return {Loop};

  Stmt Shorter = *Loop;
  Shorter.Cond = P.Terms.binary(Op::Lt, P.Terms.read(Loop->Var), Bound);
  // nvcc no longer sees that the loop is long, and would overlap only four
  // loads.
  if (Kept.empty() && isLongAndLight(Loop))
    Shorter.Unroll = 16;
  Block Inside;
  P.Fn.splice(Inside,
              Kept.empty()
                  ? Guard->Body
                  : Block{P.Fn.withCond(Guard, P.Terms.conjunction(Kept))});
  Out.push_back(
      P.Fn.withBlocks(P.Fn.add(std::move(Shorter)), std::move(Inside)));
  return Out;
}

Block run(Pipeline &P, const Block &Body) {
  return rewriteStatements(
      P, Body, Order::ParentsFirst,
      [&](Flow &State, StmtRef S) { return shorten(P, State, S); });
}

} // namespace

const Rule LoopBound = {
    {"loop-bound", RuleLevel::O2,
     "Ends a loop where the bounds check around its body starts to fail",
     R"(Where each thread takes its own run of elements, the check that keeps it inside
the buffer can become the loop's bound.

```cuda
for (int k = 0; k < run; ++k)
  if (t * run + k < n) sum += in[t * run + k];
```

becomes a loop without the guard, up to the lesser of `run` and `n - t * run`.
A short body that had 256 iterations or more gets a `#pragma unroll 16`, since
nvcc can no longer tell that the loop is long.

## Limitations

The guard must be the loop's whole body, with no `else`, barrier or shuffle, and
the new bound must be known to fit the counter. A loop in which a block's threads
read side by side is left to `cutidy-loop-tail`, which keeps them together.)"},
    run};

} // namespace cutidy
