#include "cutidy/Model/Function.h"
#include "llvm/ADT/STLExtras.h"

namespace cutidy {

std::vector<Given> Function::givensWith(llvm::ArrayRef<TermRef> Assumed) const {
  std::vector<Given> All = Givens;
  for (TermRef Condition : Assumed)
    All.push_back({Condition, {}});
  return All;
}

StmtRef Function::add(Stmt S) {
  S.Summary = nullptr;
  return &Stmts.emplace_back(std::move(S));
}

StmtRef Function::addLifted(Stmt S) {
  Stmt &Added = Stmts.emplace_back(std::move(S));
  return Added.Origin = &Added;
}

StmtRef Function::declaration(const Variable *V, TermRef Value) {
  return add({.Kind = StmtKind::Declare, .Var = V, .Value = Value});
}

StmtRef Function::assignment(TermRef Target, TermRef Value) {
  return add({.Kind = StmtKind::Assign, .Target = Target, .Value = Value});
}

StmtRef Function::branch(TermRef Cond, Block Then, Block Else) {
  return add({.Kind = StmtKind::If,
              .Cond = Cond,
              .Body = std::move(Then),
              .Else = std::move(Else)});
}

StmtRef Function::withBlocks(StmtRef S, Block NewBody, Block NewElse) {
  if (S->is(StmtKind::Loop))
    NewElse = S->Else;
  if (NewBody == S->Body && NewElse == S->Else)
    return S;
  Stmt New = *S;
  New.Body = std::move(NewBody);
  New.Else = std::move(NewElse);
  return add(std::move(New));
}

StmtRef Function::mapBlocks(StmtRef S,
                            llvm::function_ref<Block(const Block &)> Change) {
  Block NewBody = Change(S->Body);
  return withBlocks(S, std::move(NewBody), Change(S->Else));
}

Block Function::mapStmts(const Block &B,
                         llvm::function_ref<StmtRef(StmtRef)> Change) {
  Block Out;
  for (StmtRef S : B)
    if (StmtRef New = Change(S))
      Out.push_back(mapBlocks(
          New, [&](const Block &Inner) { return mapStmts(Inner, Change); }));
  return Out;
}

StmtRef Function::withCond(StmtRef S, TermRef Cond) {
  if (Cond == S->Cond)
    return S;
  Stmt New = *S;
  New.Cond = Cond;
  return add(std::move(New));
}

StmtRef Function::mapTerms(StmtRef S,
                           llvm::function_ref<TermRef(TermRef)> Change) {
  if (S->Fixed)
    return S;
  auto Map = [&](TermRef T) { return T ? Change(T) : nullptr; };
  TermRef Value = Map(S->Value), Target = Map(S->Target), Cond = Map(S->Cond),
          Next = Map(S->Next);
  if (Value == S->Value && Target == S->Target && Cond == S->Cond &&
      Next == S->Next)
    return S;
  Stmt New = *S;
  New.Value = Value;
  New.Target = Target;
  New.Cond = Cond;
  New.Next = Next;
  return add(std::move(New));
}

Block Function::mapTerms(const Block &B,
                         llvm::function_ref<TermRef(TermRef)> Change) {
  return mapStmts(B, [&](StmtRef S) { return mapTerms(S, Change); });
}

Block Function::substitute(const Block &B, TermMap Replacements) {
  return mapTerms(B,
                  [&](TermRef T) { return Terms.substitute(T, Replacements); });
}

void Function::splice(Block &Outer, const Block &Inner) {
  bool NeedsBraces = llvm::any_of(Inner, [&](StmtRef S) {
    // `__restrict__` makes a promise about the whole of its block.
    return S->Declares || (S->is(StmtKind::Declare) &&
                           (S->Var->NameReused || S->Var->Restrict ||
                            Repeated.contains(S->Var)));
  });
  if (NeedsBraces)
    Outer.push_back(add({.Kind = StmtKind::Scope, .Body = Inner}));
  else
    llvm::append_range(Outer, Inner);
}

void Function::noteRepeated(const Block &B) {
  forEachStmt(B, [&](StmtRef S) {
    if (S->is(StmtKind::Declare))
      Repeated.insert(S->Var);
  });
}

Variable *Function::temporary(std::string Name, TypeRef Ty, bool Assigned) {
  return Terms.declare(
      {.Name = std::move(Name), .Ty = Ty, .Assigned = Assigned});
}

} // namespace cutidy
