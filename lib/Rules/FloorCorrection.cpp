#include "Simplifier.h"

namespace cutidy {

static Block run(Pipeline &P, const Block &Body) {
  return rewriteStatements(
      P, Body, Order::ParentsFirst, [&](Flow &State, StmtRef S) {
        return Block{
            simplifyStatement(P, State, S, Simplifier::Targets::Corrections)};
      });
}

const Rule FloorCorrection = {
    {"floor-correction", RuleLevel::O1,
     "Removes sign fix-ups of division and remainder that cannot trigger",
     R"(C++ division rounds towards zero, so generators add a correction to get floor
division. Where the dividend is not negative and the divisor is positive, the
correction does nothing, and it goes.

```cuda
if (w > 0)
  row = t % w >= 0 ? t / w : t / w - 1;
```

becomes, for `t = threadIdx.x`,

```cuda
if (w > 0)
  row = t / w;
```

The rule knows the forms with `?:`, with `>> 31` or `>> 63`, and with a mask.
It also removes a division, remainder, shift or mask that the operand's range
makes constant or the identity, such as `t % 24` under `t < 24`.

## Limitations

A size parameter can be negative, so its half of a correction stays until a
guard, a promise or `cutidy-fast-path` gives its sign.)"},
    run};

} // namespace cutidy
