#include "cutidy/Analysis/BoundsChecks.h"
#include "cutidy/Analysis/Rewriter.h"

namespace cutidy {

Poly BoundsCheck::worstCase(llvm::function_ref<bool(const Summand &)> Keep,
                            Int MaxSpread) const {
  Poly Kept = Margin.filter(Keep);
  Interval Rest = Known->range(Margin - Kept);
  return Rest.Hi - Rest.Lo <= MaxSpread ? Kept + Rest.Lo : Poly::invalid();
}

std::vector<BoundsCheck> findBoundsChecks(Flow &State,
                                          llvm::ArrayRef<StmtRef> Body) {
  std::vector<BoundsCheck> Checks;
  walk(State, Body, [&](StmtRef S) {
    auto Add = [&](TermRef Condition) {
      for (TermRef Part : flatten(Condition, Op::And))
        if (Poly Margin =
                State.facts().withoutQuotients(State.inequality(Part));
            Margin.valid() && !Margin.isConstant())
          Checks.push_back({std::move(Margin), &State.facts(), S});
    };
    if (S->is(StmtKind::If))
      Add(S->Cond);
    else if (!S->isLoop())
      forEachSubterm(S->terms(), [&](TermRef T) {
        if (T->is(Op::Select) && (*T)[1]->has(Reads))
          Add((*T)[0]);
        return T->has(Reads);
      });
  });
  return Checks;
}

} // namespace cutidy
