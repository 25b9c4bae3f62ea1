#include "cutidy/Rules/Rule.h"

namespace cutidy {

/// A product, in the sum `T`, whose mathematical value may not fit its type.
static TermRef findWrappingProduct(Flow &State, TermRef T) {
  if (T->is(Op::Add) || T->is(Op::Sub)) {
    TermRef Found = findWrappingProduct(State, (*T)[0]);
    return Found ? Found : findWrappingProduct(State, (*T)[1]);
  }
  if (!T->is(Op::Mul))
    return nullptr;
  Poly A = State.value(withoutWidening((*T)[0])),
       B = State.value(withoutWidening((*T)[1]));
  return State.facts().within(A * B, T->Ty->range()) ? nullptr : T;
}

static Block run(Pipeline &P, const Block &Body) {
  Flow State(P.Fn, P.NoFacts);
  walk(State, Body, [&](StmtRef S) {
    if (!(S->Var || S->Target) || !S->Value || !S->Value->Ty->isWide() ||
        !S->Value->isIntegerCast() || !P.allows(S->At.Head))
      return;
    TermRef Narrow = (*S->Value)[0];
    if (TermRef Product = Narrow->Ty->Bits == 32
                              ? findWrappingProduct(State, Narrow)
                              : nullptr)
      P.report({"", FindingKind::Report, S->At.Head,
                "'" + excerpt(Product) +
                    "' can wrap in 32 bits before it is widened; cast a factor "
                    "to '" +
                    S->Value->Ty->Name + "' first"});
  });
  return Body;
}

const Rule LateWidening = {
    {"late-widening", RuleLevel::Report,
     "Reports a 32-bit product that can wrap before it is stored in 64 bits",
     R"(The 64-bit variable suggests that the value can be large, but the product is
computed in 32 bits first.

```cuda
int64_t base = blockIdx.x * len;
```

Write `(int64_t)blockIdx.x * len`. That changes what the kernel computes, so
cutidy leaves it to you. A product whose range is known to fit is not reported.)"},
    run};

} // namespace cutidy
