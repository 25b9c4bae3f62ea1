#include "Naming.h"

namespace cutidy {

/// A name costs a line, so it must save more than an operator or two.
static bool deservesName(TermRef T, unsigned Count) {
  if (T->Ty->isPointer())
    return false;
  if (T->Ty->isBool())
    return T->Weight >= 8;
  if (T->isDivision() && !(*T)[1]->is(Op::Const))
    return true;
  // A literal offset reads best, and is free, beside its access.
  if ((T->is(Op::Add) || T->is(Op::Sub)) && (*T)[1]->is(Op::Const) &&
      T->has(PerThread))
    return false;
  bool IsConstant = !anySubterm(T, [](TermRef Sub) {
    return Sub->Var && Sub->Var->Kind != Storage::Constant;
  });
  bool IsGlobalIndex = T->has(PerThread) && anySubterm(T, [](TermRef Sub) {
                         return Sub->Var && Sub->Var->Kind == Storage::BlockIdx;
                       });
  return !IsConstant && T->Weight >= 2 &&
         (IsGlobalIndex || (Count - 1) * std::min(T->Weight, 64U) >= 4);
}

static Block run(Pipeline &P, const Block &Body) {
  auto Report = [&](TermRef T, unsigned Count, StmtRef User) {
    P.report(User->At.Head, "'" + excerpt(T) + "' is computed " +
                                (Count == 2 ? "again" : "many times") +
                                "; once is enough");
  };
  // A sum that leaves its guards can keep nvcc from stepping an address through
  // a loop, unless the rules of -O2 have already done so.
  return nameTerms(P, Body,
                   {.Deserves = deservesName,
                    .Named = Report,
                    .LeavesGuards = P.enabled(SteppedPointer)});
}

const Rule RepeatedIndex = {
    {"repeated-index", RuleLevel::O1,
     "Computes repeated index arithmetic once, under a name",
     R"(Generators write each index out in full wherever it is used. nvcc shares sums and
products by itself, but not divisions under different conditions.

```cuda
if (i / w < h)
  out[i % w * h + i / w] = in[i / w * pitch + i % w];
```

becomes

```cuda
const int div_w = i / w;
if (div_w < h) {
  const int mod_w = i % w;
  out[mod_w * h + div_w] = in[div_w * pitch + mod_w];
}
```

A variable that already holds the value is used again.

## Limitations

A term moves out of a guard or a loop only if it cannot overflow or divide by
zero there. At `-O1`, only a division leaves all of its guards. Terms that read
memory or an assigned variable stay in place.)"},
    run};

} // namespace cutidy
