#include "Stepping.h"
#include "cutidy/Analysis/Induction.h"

namespace cutidy {

bool canStep(Pipeline &P, Flow &State, StmtRef S) {
  constexpr Int MinTrips = 8;
  return asCounting(S) && !isUnrolled(S) && !S->IsShort &&
         S->Value->isStable() && P.allows(S->At.Whole) &&
         safe("stepping.no-continue", !effectsOf(S->Body).Continues) &&
         !runsAtMost(State, S, MinTrips - 1);
}

void Stepping::advance(Function &Fn, TermRef Variable, TermRef Amount) {
  After.push_back(
      Fn.add({.Kind = StmtKind::Assign,
              .Target = Variable,
              .Value = Variable->Ty->isPointer()
                           ? Fn.Terms.offset(Variable, Amount)
                           : Fn.Terms.binary(Op::Add, Variable, Amount),
              .Compound = true}));
}

Block Stepping::around(Function &Fn, StmtRef Loop) const {
  Block Body;
  // A name that the body declares must not hide one in the steps.
  Fn.splice(Body, Fn.substitute(Loop->Body, Replacements));
  llvm::append_range(Body, After);
  Block Out = Before;
  Out.push_back(Fn.withBlocks(Loop, std::move(Body)));
  return Out;
}

} // namespace cutidy
