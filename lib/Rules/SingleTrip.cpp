#include "cutidy/Analysis/Induction.h"
#include "cutidy/Rules/Rule.h"

namespace cutidy {

static bool runsAtMostOnce(Flow &State, StmtRef Loop) {
  // nvcc sees it for itself where the bounds are literals.
  return asCounting(Loop) && !tripCount(Loop) &&
         safe("single-trip.once", runsAtMost(State, Loop, 1));
}

static bool canLoseHeader(StmtRef Loop) {
  // The start is written wherever the counter was, inner loops' starts
  // included.
  constexpr unsigned MaxWeight = 32;
  Effects Inside = effectsOf(Loop->Body);
  return !Loop->Fixed && Loop->Value->Weight <= MaxWeight &&
         Loop->Value->isStable() && !Loop->Value->has(Unseen) &&
         safe("single-trip.no-jump", !Inside.Breaks && !Inside.Continues) &&
         safe("single-trip.counter-visible",
              !Loop->Var->Pinned && !mayBeHidden(Loop->Value));
}

static Block run(Pipeline &P, const Block &Body) {
  auto Replace = [&](Flow &State, StmtRef Loop) -> Block {
    if (!runsAtMostOnce(State, Loop) || !canLoseHeader(Loop) ||
        !P.allows(Loop->At.Whole))
      return {Loop};
    P.report(Loop->At.Head, "this loop runs at most once");
    TermRef Runs = State.entryCondition(Loop);
    return {P.Fn.branch(
        Runs,
        P.Fn.substitute(Loop->Body, {{P.Terms.read(Loop->Var), Loop->Value}}))};
  };
  return rewriteStatements(P, Body, Order::ParentsFirst, Replace);
}

const Rule SingleTrip = {
    {"single-trip", RuleLevel::O2,
     "Turns a loop that runs at most once into a guard",
     R"(The loop over a last, partial tile runs once or not at all, which nvcc does not
see. It sets up a counter and may even unroll it.

```cuda
for (int k = 0; k < ((n & 127) + 127) >> 7; ++k)
  if (start + k * 128 + t < n) out[start + k * 128 + t] = 0;
```

becomes

```cuda
if ((((n & 127) + 127) >> 7) > 0) {
  if (start + t < n) out[start + t] = 0;
}
```

`cutidy-redundant-guard` then removes the new guard if the one inside implies it.

## Limitations

The loop must count up by a literal step, and have no `break` or `continue`.)"},
    run};

} // namespace cutidy
