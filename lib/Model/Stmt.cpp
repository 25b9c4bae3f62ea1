#include "cutidy/Model/Stmt.h"

namespace cutidy {

TermList Stmt::terms() const {
  TermList Terms;
  for (TermRef T : {Value, Target, Cond, Next})
    if (T)
      Terms.push_back(T);
  return Terms;
}

void forEachStmt(llvm::ArrayRef<StmtRef> B,
                 llvm::function_ref<void(StmtRef)> Visit) {
  for (StmtRef S : B) {
    Visit(S);
    forEachStmt(S->Body, Visit);
    forEachStmt(S->Else, Visit);
  }
}

bool anyStmt(llvm::ArrayRef<StmtRef> B,
             llvm::function_ref<bool(StmtRef)> Matches) {
  return llvm::any_of(B, [&](StmtRef S) {
    return Matches(S) || anyStmt(S->Body, Matches) || anyStmt(S->Else, Matches);
  });
}

std::vector<TermRef> termsIn(llvm::ArrayRef<StmtRef> B) {
  std::vector<TermRef> Terms;
  forEachStmt(B, [&](StmtRef S) { Terms.append_range(S->terms()); });
  return Terms;
}

void forEachTerm(llvm::ArrayRef<StmtRef> B,
                 llvm::function_ref<void(TermRef)> Visit) {
  forEachSubterm(termsIn(B), [&](TermRef T) {
    Visit(T);
    return true;
  });
}

bool anyTerm(llvm::ArrayRef<StmtRef> B,
             llvm::function_ref<bool(TermRef)> Matches) {
  return anySubterm(termsIn(B), Matches);
}

unsigned countStmts(llvm::ArrayRef<StmtRef> B) {
  unsigned Count = 0;
  forEachStmt(B, [&](StmtRef) { ++Count; });
  return Count;
}

bool alwaysJumps(const Block &B) {
  if (B.empty())
    return false;
  StmtRef Last = B.back();
  if (Last->is(StmtKind::If))
    return alwaysJumps(Last->Body) && alwaysJumps(Last->Else);
  return Last->isJump() ||
         (Last->is(StmtKind::Scope) && alwaysJumps(Last->Body));
}

std::optional<Counting> asCounting(StmtRef Loop) {
  if (!Loop->is(StmtKind::For) || !Loop->Var->Ty->Signed)
    return std::nullopt;
  const Term &Cond = *Loop->Cond, &Next = *Loop->Next;
  if (!(Cond.is(Op::Lt) || Cond.is(Op::Le)) ||
      withoutWidening(Cond[0])->Var != Loop->Var || !Cond[1]->isStable() ||
      mentions(Cond[1], Loop->Var))
    return std::nullopt;
  if (!Next.is(Op::Add) || Next[0]->Var != Loop->Var ||
      !Next[1]->is(Op::Const) || Next[1]->Value <= 0)
    return std::nullopt;
  return Counting{Cond[1], Cond.is(Op::Le), Next[1]->Value};
}

bool isUnrolled(StmtRef Loop) {
  constexpr Int MaxStatements = 400;
  auto Trips = tripCount(Loop);
  if (!Trips || Loop->Unroll)
    return Trips && Loop->Unroll == 0U;
  if (Loop->WrittenUnroll > 0)
    return Loop->WrittenUnroll >= *Trips;
  Int Size = 0;
  auto Add = [&](this const auto &Self, const Block &B, Int Copies) -> void {
    for (StmtRef S : B) {
      if (Size >= MaxStatements)
        return;
      Size += S->Body.empty() ? Copies : 0;
      Self(S->Body, std::min(Copies * tripCount(S).value_or(1), MaxStatements));
      Self(S->Else, Copies);
    }
  };
  Add(Loop->Body, *Trips);
  return *Trips <= 1 || (*Trips <= 64 && Size < MaxStatements);
}

llvm::DenseSet<const Variable *> unrolledCounters(llvm::ArrayRef<StmtRef> B) {
  llvm::DenseSet<const Variable *> Counters;
  forEachStmt(B, [&](StmtRef S) {
    if (isUnrolled(S))
      Counters.insert(S->Var);
  });
  return Counters;
}

bool repeats(StmtRef S) { return S->isLoop() && tripCount(S).value_or(2) > 1; }

std::optional<Int> tripCount(StmtRef Loop) {
  auto Count = asCounting(Loop);
  if (!Count || !Loop->Value->is(Op::Const) || !Count->Bound->is(Op::Const))
    return std::nullopt;
  Int Length = Count->Bound->Value + Count->Inclusive - Loop->Value->Value;
  return std::max<Int>(0, floorDivide(Length + Count->Step - 1, Count->Step));
}

} // namespace cutidy
