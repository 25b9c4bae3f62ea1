#include "InlineIndices.h"
#include "cutidy/Safe.h"

namespace cutidy {

static bool isInlinable(StmtRef S) {
  constexpr unsigned MaxWeight = 2000;
  const Variable *V =
      S->is(StmtKind::Declare) && S->Value && !S->Fixed ? S->Var : nullptr;
  return V && V->Ty->isIntegral() && V->isRegister() && !V->Pinned &&
         S->Value->Weight < MaxWeight && !S->Value->has(Unseen) &&
         safe("inline.unchanging", !V->Assigned && S->Value->isStable()) &&
         safe("inline.visible", !mayBeHidden(S->Value));
}

Block inlineIndices(Function &Fn, const Block &Body) {
  TermMap Values;
  return Fn.mapStmts(Body, [&](StmtRef S) -> StmtRef {
    TermMap Memo;
    auto Replace = [&](this const auto &Self, TermRef T) -> TermRef {
      if (TermRef Known = T->is(Op::Var) ? Values.lookup(T) : Memo.lookup(T))
        return Known;
      TermRef New = Fn.Terms.mapArgs(T, Self);
      return Memo[T] = New;
    };
    S = Fn.mapTerms(S, Replace);
    if (!isInlinable(S))
      return S;
    Values[Fn.Terms.read(S->Var)] = S->Value;
    return nullptr;
  });
}

} // namespace cutidy
