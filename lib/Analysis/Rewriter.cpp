#include "cutidy/Analysis/Rewriter.h"

namespace cutidy {

Block FlowRewriter::rewriteBlock(const Block &B) {
  Block Out;
  for (StmtRef S : B) {
    State.arrive(S);
    Block New = visit(S);
    if (Follows == Follow::Input) {
      Out.append_range(New);
      State.advance(S);
    } else {
      emit(Out, New);
    }
  }
  return Out;
}

StmtRef FlowRewriter::descend(StmtRef S) {
  auto Rewrite = [&](const Block &Arm, bool IsElse) {
    if (Arm.empty() || (IsElse && S->is(StmtKind::Loop)))
      return Arm;
    Flow::Scope Inside(State);
    State.enter(S, IsElse);
    return rewriteBlock(Arm);
  };
  Block Body = Rewrite(S->Body, false);
  StmtRef New = Fn.withBlocks(S, std::move(Body), Rewrite(S->Else, true));
  State.arrive(New);
  return New;
}

StmtRef FlowRewriter::descend(StmtRef S, StmtRef Changed) {
  StmtRef Inside = descend(S);
  return Fn.withBlocks(Changed, Inside->Body, Inside->Else);
}

void FlowRewriter::emit(Block &Out, llvm::ArrayRef<StmtRef> Finished) {
  for (StmtRef S : Finished) {
    State.advance(S);
    Out.push_back(S);
  }
}

StmtRef mapOuterTerms(Function &F, StmtRef S,
                      llvm::function_ref<TermRef(TermRef)> Change) {
  if (!S->is(StmtKind::For))
    return F.mapTerms(S, Change);
  if (S->Fixed)
    return S;
  // By field, since a step may be the very term that the loop starts from.
  Stmt New = *S;
  if (S->Value)
    New.Value = Change(S->Value);
  if (auto Count = asCounting(S))
    New.Cond = F.Terms.rebuild(S->Cond, {(*S->Cond)[0], Change(Count->Bound)});
  return New.Value == S->Value && New.Cond == S->Cond ? S
                                                      : F.add(std::move(New));
}

void walk(Flow &State, llvm::ArrayRef<StmtRef> Body,
          llvm::function_ref<void(StmtRef)> Visit) {
  Flow::Scope Whole(State);
  for (StmtRef S : Body) {
    State.arrive(S);
    Visit(S);
    for (bool IsElse : {false, true})
      if (const Block &Arm = IsElse ? S->Else : S->Body;
          !Arm.empty() && !(IsElse && S->isLoop())) {
        Flow::Scope Inside(State);
        State.enter(S, IsElse);
        walk(State, Arm, Visit);
      }
    State.advance(S);
  }
}

} // namespace cutidy
