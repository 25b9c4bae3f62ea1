// Blocks and control flow.

#include "Lifter.h"
#include "cutidy/Safe.h"
#include "clang/AST/Attr.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace cutidy {

/// With its pragmas and its semicolon.
std::optional<Span> Lifter::statementSpan(const clang::Stmt *S) {
  const auto *Hinted = dyn_cast<AttributedStmt>(S);
  auto Where =
      Index.spanOf((Hinted ? Hinted->getSubStmt() : S)->getSourceRange());
  if (!Where)
    return Where;
  if (auto Start = Hinted ? Index.offsetOf(S->getBeginLoc()) : std::nullopt)
    Where->Begin = std::min(Where->Begin, *Start);
  if (RawToken Next = Index.tokenAfter(Where->End);
      Next.Kind == tok::semi && !isa<DeclStmt, NullStmt>(S) &&
      Index.directivesIn({Where->End, Next.Where.Begin}).empty())
    Where->End = Next.Where.End;
  return Where;
}

/// Lifts the statement that must come next from `Resume`, and moves past it.
std::optional<Block> Lifter::liftArm(const clang::Stmt *S, unsigned &Resume,
                                     Span &Braces) {
  auto Where = statementSpan(S);
  // A macro that is empty in this configuration may stand in between.
  if (!Where || !Index.tokensIn({Resume, Where->Begin}).empty())
    return std::nullopt;
  Resume = Where->End;
  if (const auto *Compound = dyn_cast<CompoundStmt>(S);
      Compound && S->getBeginLoc().isFileID() && S->getEndLoc().isFileID()) {
    Braces = *Index.spanOf(S->getSourceRange());
    return liftCompound(Compound, Braces);
  }
  if (isa<NullStmt>(S))
    return Block();
  llvm::SaveAndRestore Scope(ScopeEnd, Where->End);
  Block Out;
  liftStmt(S, *Where, Out);
  // Under other flags it may be two statements, of which one is outside.
  if (Out.back()->is(StmtKind::Opaque) && Out.back()->Value->has(Unsettled))
    return std::nullopt;
  return Out;
}

std::optional<Block> Lifter::liftCompound(const CompoundStmt *S, Span Braces) {
  llvm::SaveAndRestore Scope(ScopeEnd, Braces.End);
  Block Out;
  unsigned Resume = Braces.Begin + 1;
  for (const clang::Stmt *Child : S->body()) {
    if (isa<NullStmt>(Child))
      continue;
    auto Where = statementSpan(Child);
    // Clang starts `__shared__ alignas(16) float a[4];` at `alignas`.
    if (Where && isa<DeclStmt>(Child))
      for (const RawToken &T :
           llvm::reverse(Index.tokensIn({Resume, Where->Begin}))) {
        if (!T.isName() ||
            !Index.directivesIn({T.Where.Begin, Where->Begin}).empty())
          break;
        Where->Begin = T.Where.Begin;
      }
    if (!Where || !liftGap({Resume, Where->Begin}, Resume, Out))
      return std::nullopt;
    if (Where->Begin >= Resume) {
      liftStmt(Child, *Where, Out);
      Resume = Where->End;
    } else if (Where->End <= Resume && Out.back()->Value &&
               Out.back()->Value->has(Unsettled)) {
      opaqueTerm(Scanner.scan(Child), Terms.BoolTy, "", *Where);
      noteDeclarations(Child, true);
    } else {
      return std::nullopt;
    }
  }
  if (!liftGap({Resume, Braces.End - 1}, Resume, Out) || Resume >= Braces.End)
    return std::nullopt;
  return Out;
}

void Lifter::liftStmt(const clang::Stmt *S, Span Where, Block &Out) {
  Position = Where.Begin;
  bool HasBlocks =
      isa<IfStmt, ForStmt, WhileStmt, CompoundStmt, AttributedStmt>(S);
  if (HasBlocks || !isUnsettled(Where)) {
    if (const auto *Declarations = dyn_cast<DeclStmt>(S);
        Declarations && liftDeclarations(Declarations, Where, Out))
      return;
    if (Stmt Lifted{.At = {Where, Where}}; liftStructure(S, Lifted))
      return Out.push_back(Fn.addLifted(std::move(Lifted)));
  }
  Out.push_back(opaqueStmt(S, Where));
}

/// The number after a loop's `#pragma unroll`, or 0.
static unsigned unrollCount(const AttributedStmt &Loop,
                            const ASTContext &Context) {
  const auto *Hint = getSpecificAttr<LoopHintAttr>(Loop.getAttrs());
  // Clang reads a count of 1 as this.
  if (Hint && Hint->getState() == LoopHintAttr::Disable)
    return 1;
  if (!Hint || Hint->getOption() != LoopHintAttr::UnrollCount ||
      Hint->getValue()->isValueDependent())
    return 0;
  return Hint->getValue()->EvaluateKnownConstInt(Context).getZExtValue();
}

bool Lifter::liftStructure(const clang::Stmt *S, Stmt &Out) {
  if (const auto *E = dyn_cast<Expr>(S))
    return Index.text(Out.At.Whole).ends_with(";") && liftSimple(E, Out);
  if (const auto *Hinted = dyn_cast<AttributedStmt>(S)) {
    auto Loop = Index.spanOf(Hinted->getSubStmt()->getBeginLoc());
    if (!Loop || !isa<ForStmt, WhileStmt>(Hinted->getSubStmt()) ||
        !Index.tokensIn({Out.At.Whole.Begin, Loop->Begin}).empty())
      return false;
    for (const Directive &D :
         Index.directivesIn({Out.At.Whole.Begin, Loop->Begin})) {
      if (D.Name == "pragma")
        Accounted.insert(&D);
      Out.At.Pragma = {Out.At.Whole.Begin, D.Where.End};
    }
    Out.WrittenUnroll = unrollCount(*Hinted, Context);
    return liftStructure(Hinted->getSubStmt(), Out);
  }
  if (S->getBeginLoc().isMacroID())
    return false;
  if (const auto *If = dyn_cast<IfStmt>(S))
    return liftIf(If, Out);
  if (const auto *For = dyn_cast<ForStmt>(S))
    return !For->getConditionVariable() &&
           setHead(For->getForLoc(), For->getRParenLoc(), Out) &&
           liftLoop(For->getInit(), For->getCond(), For->getInc(),
                    For->getBody(), Out);
  if (const auto *While = dyn_cast<WhileStmt>(S))
    return !While->getConditionVariable() &&
           setHead(While->getWhileLoc(), While->getRParenLoc(), Out) &&
           liftLoop(nullptr, While->getCond(), nullptr, While->getBody(), Out);
  if (isa<CompoundStmt>(S)) {
    Out.Kind = StmtKind::Scope;
    unsigned Resume = Out.At.Whole.Begin;
    auto Body = S->getEndLoc().isFileID() ? liftArm(S, Resume, Out.At.Braces)
                                          : std::nullopt;
    Out.Body = Body.value_or(Block());
    return Body.has_value();
  }
  if (const auto *Return = dyn_cast<ReturnStmt>(S)) {
    Out.Kind = StmtKind::Return;
    if (const Expr *Value = Return->getRetValue())
      Out.Value = lift(Value);
    if (auto Head = Index.spanOf(Decl.getReturnTypeSourceRange());
        Out.Value && (!Head || isUnsettled(*Head)))
      freeze(Out);
    return !Return->getRetValue() ||
           (Out.Value && !Return->getRetValue()->isGLValue());
  }
  Out.Kind = isa<BreakStmt>(S) ? StmtKind::Break : StmtKind::Continue;
  return isa<BreakStmt, ContinueStmt>(S);
}

void Lifter::freeze(Stmt &S) {
  S.Fixed = true;
  for (TermRef T : S.terms())
    pin(T);
  if (S.Var)
    edit(S.Var)->Pinned = true;
}

bool Lifter::setHead(SourceLocation Keyword, SourceLocation Close, Stmt &Out) {
  auto Head = Index.spanOf({Keyword, Close});
  if (!Head || Close.isMacroID() || isUnsettled(*Head))
    return false;
  Out.At.Head = *Head;
  return true;
}

bool Lifter::liftIf(const IfStmt *S, Stmt &Out) {
  if (S->getInit() || S->getConditionVariable() ||
      S->getStatementKind() != IfStatementKind::Ordinary ||
      S->getElseLoc().isMacroID() ||
      !setHead(S->getIfLoc(), S->getRParenLoc(), Out))
    return false;
  Out.Kind = StmtKind::If;
  Out.Cond = lift(S->getCond());
  unsigned Resume = Out.At.Head.End;
  auto Then = liftArm(S->getThen(), Resume, Out.At.Braces);
  Resume = Index.tokenAfter(Resume).Where.End; // Past `else`.
  auto Else =
      S->getElse() ? liftArm(S->getElse(), Resume, Out.At.ElseBraces) : Block();
  if (!Out.Cond || !Out.Cond->Ty->isBool() || !Then || !Else)
    return false;
  Out.Body = std::move(*Then);
  Out.Else = std::move(*Else);
  return true;
}

bool Lifter::liftLoop(const clang::Stmt *Init, const Expr *Cond,
                      const Expr *Step, const clang::Stmt *Body, Stmt &Out) {
  llvm::SaveAndRestore Scope(ScopeEnd, Out.At.Whole.End);
  std::vector<Stmt> Header;
  auto AddOpaque = [&](const clang::Stmt *Part) {
    Header.push_back({.Kind = StmtKind::Opaque,
                      .Value = opaqueTerm(Scanner.scan(Part), Terms.BoolTy,
                                          "header", Out.At.Head)});
  };
  if (const auto *Declarations = dyn_cast_or_null<DeclStmt>(Init)) {
    Block Declared;
    if (!liftDeclarations(Declarations, Out.At.Head, Declared))
      return false;
    for (StmtRef S : Declared)
      Header.push_back(*S);
  } else if (Init && !liftSimple(cast<Expr>(Init), Header.emplace_back())) {
    Header.pop_back();
    AddOpaque(Init);
  }
  Out.Cond = Cond ? lift(Cond) : nullptr;
  Stmt Next;
  bool Steps = Step && liftAssignment(Step, Next);
  if (Step && !Steps)
    AddOpaque(Step);
  unsigned Resume = Out.At.Head.End;
  auto Inside = liftArm(Body, Resume, Out.At.Braces);
  if (!Inside || (Cond && !(Out.Cond && Out.Cond->Ty->isBool())))
    return false;
  Out.Body = std::move(*Inside);

  const Variable *Counter =
      Header.size() == 1 && !Header[0].Fixed && Header[0].Value ? Header[0].Var
                                                                : nullptr;
  if (Counter && Counter->Ty->isInteger() && Cond && Steps &&
      Next.Target->Var == Counter &&
      safe("lift.counter-kept", Counter->isRegister() && !Counter->Assigned)) {
    Out.Kind = StmtKind::For;
    Out.Var = Counter;
    Out.Value = Header[0].Value;
    Out.Next = Next.Value;
    return true;
  }
  if (Steps) {
    markAssigned(Next.Target);
    Header.push_back(std::move(Next));
  }
  Out.Kind = StmtKind::Loop;
  freeze(Out);
  for (Stmt &Part : Header) {
    freeze(Part);
    Out.Else.push_back(Fn.add(std::move(Part)));
  }
  return true;
}

} // namespace cutidy
