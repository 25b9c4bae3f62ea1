// Statements, and the directives and macros between them.

#include "Lifter.h"
#include "cutidy/Safe.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace cutidy {

void Lifter::run() {
  Span Whole{Index.spanOf(Decl.getSourceRange()).value_or(Fn.NameAt).Begin,
             Fn.Braces.End};
  for (const RawToken &T : Index.tokensIn(Whole))
    if (T.isName())
      Extents.try_emplace(Index.text(T.Where), T.Where).first->second.End =
          T.Where.End;
  Fn.IsNameTaken = [this](llvm::StringRef Name) {
    return Extents.contains(Name) || Index.NamesInMacros.contains(Name) ||
           Index.isMacro(Name);
  };
  Fn.IsMacro = [this](llvm::StringRef Name) { return Index.isMacro(Name); };
  ScopeEnd = Fn.Braces.End;
  for (const ParmVarDecl *Parameter : Decl.parameters()) {
    Fn.Parameters.push_back(declare(Parameter));
    auto Where = Index.spanOf(Parameter->getSourceRange());
    if (!Where || Index.fixityOf(*Where) == Fixity::Unsettled)
      UnsettledNames.insert(Parameter->getName());
  }

  auto Body = liftCompound(cast<CompoundStmt>(Decl.getBody()), Fn.Braces);
  bool Understood =
      llvm::all_of(Index.directivesIn(Whole),
                   [&](const Directive &D) { return Accounted.contains(&D); });
  if (Body && safe("lift.supported", Understood && !Unsupported))
    Fn.Body = std::move(*Body);
  Terms.refreshTraits();
}

/// With its pragmas and its semicolon.
std::optional<Span> Lifter::statementSpan(const clang::Stmt *S) {
  const auto *Hinted = dyn_cast<AttributedStmt>(S);
  auto Where =
      Index.spanOf((Hinted ? Hinted->getSubStmt() : S)->getSourceRange());
  if (!Where)
    return Where;
  if (Hinted) {
    SourceLocation Start =
        Context.getSourceManager().getExpansionLoc(S->getBeginLoc());
    Where->Begin =
        std::min(Where->Begin, Context.getSourceManager().getFileOffset(Start));
  }
  if (RawToken Next = Index.tokenAfter(Where->End);
      Next.Kind == tok::semi && !isa<DeclStmt, NullStmt>(S) &&
      Index.directivesIn({Where->End, Next.Where.Begin}).empty())
    Where->End = Next.Where.End;
  return Where;
}

std::optional<Block> Lifter::liftArm(const clang::Stmt *S, Span &Braces) {
  auto Where = statementSpan(S);
  if (!Where)
    return std::nullopt;
  if (const auto *Compound = dyn_cast<CompoundStmt>(S);
      Compound && S->getBeginLoc().isFileID() && S->getEndLoc().isFileID()) {
    Braces = *Index.spanOf(S->getSourceRange());
    return liftCompound(Compound, Braces);
  }
  if (const auto *Empty = dyn_cast<NullStmt>(S))
    return Empty->hasLeadingEmptyMacro() ? std::nullopt
                                         : std::optional(Block());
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

/// Lifts each `#if` region that starts between two statements, and moves
/// `Resume` past it. Fails on any other text there.
bool Lifter::liftGap(Span Gap, unsigned &Resume, Block &Out) {
  while (Resume < Gap.End) {
    llvm::ArrayRef<Directive> Directives =
        Index.directivesIn({Resume, Gap.End});
    unsigned Stop = Directives.empty() ? Gap.End : Directives[0].Where.Begin;
    if (!llvm::all_of(Index.tokensIn({Resume, Stop}),
                      [](const RawToken &T) { return T.Kind == tok::semi; }))
      return false;
    if (Directives.empty())
      return true;
    Span Region{Stop, Directives[0].RegionEnd};
    if (Region.End == 0 || !isSelfContained(Region))
      return false;
    Out.push_back(unsettledStmt(Region));
    Resume = Region.End;
  }
  return true;
}

/// Whether each branch of an `#if` holds whole statements and nothing else.
bool Lifter::isSelfContained(Span Region) {
  unsigned Start = Region.Begin;
  for (const Directive &D : Index.directivesIn(Region)) {
    if (D.Name == "pragma" && D.Where.End != Region.End &&
        Index.tokenAfter(D.Where.End).Where.End < Region.End) {
      Accounted.insert(&D);
      continue;
    }
    if (!D.Name.starts_with("if") && !D.Name.starts_with("el") &&
        D.Name != "endif")
      return false;
    llvm::ArrayRef<RawToken> Branch = Index.tokensIn({Start, D.Where.Begin});
    auto Count = [&](tok::TokenKind Kind) {
      return llvm::count_if(Branch,
                            [&](const RawToken &T) { return T.Kind == Kind; });
    };
    if (!Branch.empty() && (Count(tok::l_brace) != Count(tok::r_brace) ||
                            Branch[0].Kind == tok::r_brace ||
                            Index.text(Branch[0].Where) == "else" ||
                            (Branch.back().Kind != tok::semi &&
                             Branch.back().Kind != tok::r_brace)))
      return false;
    Accounted.insert(&D);
    Start = D.Where.End;
  }
  return Index.text(Index.tokenAfter(Region.End).Where) != "else";
}

bool Lifter::isUnsettled(Span Where) {
  return !safe(
      "lift.settled",
      Index.fixityOf(Where) != Fixity::Unsettled &&
          (UnsettledNames.empty() ||
           llvm::none_of(Index.tokensIn(Where), [&](const RawToken &T) {
             return UnsettledNames.contains(Index.text(T.Where));
           })));
}

StmtRef Lifter::unsettledStmt(Span Where) {
  // It may write, or keep the address of, any variable that it or a macro
  // names.
  auto Escape = [&](llvm::StringRef Name) {
    for (auto [V, End] : Named.lookup(Name)) {
      V->Escapes = V->Kind != Storage::Constant;
      V->Pinned = V->Hidden = true;
    }
  };
  for (const RawToken &T : Index.tokensIn(Where)) {
    Unsupported |= Index.text(T.Where) == "goto";
    if (!T.isName())
      continue;
    Escape(Index.text(T.Where));
    // A skipped branch may declare a name anew.
    if (!Index.directivesIn(Where).empty() && Index.looksDeclared(T))
      UnsettledNames.insert(Index.text(T.Where));
  }
  for (const auto &Name : Index.NamesInMacros)
    Escape(Name.getKey());
  TermRef Anything = opaqueTerm({.Traits = Unknown | Unsettled}, Terms.BoolTy,
                                Index.text(Where), Where);
  return Fn.addLifted({.Kind = StmtKind::Opaque,
                       .Value = Anything,
                       .Fixed = true,
                       .Unique = true,
                       .Declares = true,
                       .Jumps = true,
                       .At = {Where, Where}});
}

void Lifter::noteDeclaration(const clang::Decl *D, bool Unsettled) {
  if (const auto *Name = dyn_cast<NamedDecl>(D)) {
    hide(Name->getNameAsString());
    // No term would show that text depends on a local type or enumerator.
    if (Unsettled || !isa<VarDecl>(D))
      UnsettledNames.insert(Name->getNameAsString());
  }
  if (const auto *Record = dyn_cast<RecordDecl>(D);
      Record && Record->isAnonymousStructOrUnion())
    for (const clang::Decl *Inner : Record->fields())
      noteDeclaration(Inner, Unsettled);
  if (const auto *Enum = dyn_cast<EnumDecl>(D))
    for (const clang::Decl *Inner : Enum->enumerators())
      noteDeclaration(Inner, Unsettled);
  if (const auto *Parts = dyn_cast<DecompositionDecl>(D))
    for (const clang::Decl *Inner : Parts->bindings())
      noteDeclaration(Inner, Unsettled);
  Unsupported |= isa<UsingDirectiveDecl>(D);
}

void Lifter::noteDeclarations(const clang::Stmt *S, bool Unsettled) {
  if (const auto *Declarations = dyn_cast<DeclStmt>(S))
    for (const clang::Decl *D : Declarations->decls())
      noteDeclaration(D, Unsettled);
}

StmtRef Lifter::opaqueStmt(const clang::Stmt *S, Span Where) {
  Behaviour Does = Scanner.scan(S);
  bool Unsettled = isUnsettled(Where);
  noteDeclarations(S, Unsettled);
  TermRef Text = opaqueTerm(Does, Terms.BoolTy, Index.text(Where), Where);
  for (const Directive &D : Index.directivesIn(Where))
    if (D.Name == "pragma")
      Accounted.insert(&D);
  if (Unsettled)
    return unsettledStmt(Where);
  return Fn.addLifted({.Kind = StmtKind::Opaque,
                       .Value = Text,
                       .Fixed = true,
                       .Unique = Text->has(Singular),
                       .Declares = isa<DeclStmt>(S),
                       .Jumps = Does.Jumps,
                       .At = {Where, Where}});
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
    auto Body =
        S->getEndLoc().isFileID() ? liftArm(S, Out.At.Braces) : std::nullopt;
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

Stmt Lifter::liftDeclaration(const VarDecl *D, Span Where) {
  Stmt Out{.Kind = StmtKind::Declare,
           .Var = declare(D),
           .Unique = !D->hasLocalStorage() || D->hasAttr<CUDASharedAttr>(),
           .At = {Where, Where}};
  const Expr *Init = D->getInit();
  auto Type = Index.spanOf(D->getTypeSourceInfo()->getTypeLoc().getEndLoc());
  unsigned HeadEnd = Out.Unique ? Where.End : Type.value_or(Out.Var->Where).End;
  bool NamesLocal = pinNamed({Where.Begin, Out.Var->Where.Begin}).size() +
                        pinNamed({Out.Var->Where.End, HeadEnd}).size() >
                    0;
  edit(Out.Var)->NamesLocal =
      NamesLocal ||
      (Out.Unique && llvm::any_of(Index.NamesInMacros, [&](const auto &Name) {
         return llvm::any_of(
             Named.lookup(Name.getKey()),
             [](const auto &Entry) { return Entry.first->Literal; });
       }));
  const auto *Construct = dyn_cast_or_null<CXXConstructExpr>(Init);
  if (!Init || (Construct && Construct->getNumArgs() == 0 &&
                Construct->getParenOrBraceRange().isInvalid() &&
                (Construct->getConstructor()->isTrivial() ||
                 isBuiltIn(Construct->getConstructor()))))
    return Out;
  auto Written = Index.spanOf(Init->getSourceRange());
  llvm::ArrayRef<RawToken> Before =
      Written ? Index.tokensIn({Where.Begin, Written->Begin})
              : llvm::ArrayRef<RawToken>();
  bool IsPlain = D->getInitStyle() == VarDecl::CInit &&
                 !isa<InitListExpr>(Init->IgnoreImplicit()) &&
                 D->hasLocalStorage();
  if (IsPlain)
    Out.Value = lift(Init);
  if (Out.Value && Out.Var->Ty->isIntegral() && Out.Value->Ty != Out.Var->Ty)
    Out.Value = nullptr;
  if (Out.Value && Before.size() > 1 && Before.back().Kind == tok::equal &&
      !Out.Var->Literal) {
    Out.At.Declarator = {Where.Begin, Before[Before.size() - 2].Where.End};
    return Out;
  }
  if (!Out.Value) {
    Behaviour Does = Scanner.scan(Init);
    Unsupported |= Does.Jumps;
    Out.Value = opaqueTerm(Does, Out.Var->Ty,
                           "initializer of " + std::to_string(Out.Var->Id),
                           Written.value_or(Where));
  }
  freeze(Out);
  return Out;
}

bool Lifter::liftDeclarations(const DeclStmt *S, Span Where, Block &Out) {
  bool AllPlain = llvm::all_of(S->decls(), [](const clang::Decl *D) {
    const auto *V = dyn_cast<VarDecl>(D);
    return V && !isa<DecompositionDecl>(V) && V->getLocation().isFileID() &&
           !V->getType()->isReferenceType() &&
           !V->getType()->isDependentType() && !V->getType().isDestructedType();
  });
  if (!AllPlain)
    return false;
  for (const clang::Decl *D : S->decls()) {
    Stmt Lifted = liftDeclaration(cast<VarDecl>(D), Where);
    if (!S->isSingleDecl()) {
      freeze(Lifted);
      // The first of `int a, b;` carries the text of all.
      if (D != *S->decl_begin())
        Lifted.At.Whole = {Where.End, Where.End};
    }
    Out.push_back(Fn.addLifted(std::move(Lifted)));
  }
  return true;
}

/// Lifts `x = e`, `x += e` and `++x`, without marking `x` as assigned.
bool Lifter::liftAssignment(const Expr *E, Stmt &Out) {
  E = E->IgnoreImplicit()->IgnoreParens();
  const auto *Unary = dyn_cast<UnaryOperator>(E);
  const auto *Binary = dyn_cast<BinaryOperator>(E);
  const auto *Call = dyn_cast<CXXOperatorCallExpr>(E);
  const Expr *Place = nullptr, *Source = nullptr;
  if (Unary && Unary->isIncrementDecrementOp())
    Place = Unary->getSubExpr();
  else if (Binary && Binary->isAssignmentOp())
    std::tie(Place, Source) = std::pair(Binary->getLHS(), Binary->getRHS());
  else if (Call && Call->getOperator() == OO_Equal && Call->getDirectCallee() &&
           isBuiltIn(Call->getDirectCallee()))
    std::tie(Place, Source) = std::pair(Call->getArg(0), Call->getArg(1));
  if (!Place || E->isTypeDependent() || E->getExprLoc().isMacroID())
    return false;

  TermRef Target = liftStructure(Place),
          Value = Source ? lift(Source) : Terms.constant(1, Terms.IntTy);
  if (!Target || !Value ||
      !(Target->is(Op::Var) || Target->is(Op::Index) ||
        Target->is(Op::Member)) ||
      Target->has(Writes))
    return false;
  const auto *Compound = dyn_cast<CompoundAssignOperator>(E);
  if (Unary || Compound) {
    QualType Promoted = Context.isPromotableIntegerType(Place->getType())
                            ? Context.getPromotedIntegerType(Place->getType())
                            : Place->getType();
    TypeRef Computed =
        liftType(Compound ? Compound->getComputationResultType() : Promoted);
    Op Kind = Unary ? Unary->isIncrementOp() ? Op::Add : Op::Sub
                    : *operatorFor(BinaryOperator::getOpForCompoundAssignment(
                          Compound->getOpcode()));
    // The target is written twice in the model, and evaluated once.
    if (!safe("lift.pure-target",
              llvm::all_of(Target->Args,
                           [](TermRef T) { return T->isPure(); })) ||
        Target->Ty->Kind == TypeKind::Other ||
        Computed->Kind == TypeKind::Other)
      return false;
    if (!Computed->isPointer() && Kind != Op::Shl && Kind != Op::Shr)
      Value = Terms.cast(Computed, Value);
    Value = Terms.cast(
        Target->Ty,
        Terms.make({Kind, Computed, {Terms.cast(Computed, Target), Value}}));
    Out.Compound = true;
  } else if (Target->Ty->isIntegral() && Value->Ty != Target->Ty) {
    return false;
  }
  Out.Kind = StmtKind::Assign;
  Out.Target = Target;
  Out.Value = Value;
  return true;
}

bool Lifter::liftSimple(const Expr *E, Stmt &Out) {
  if (liftAssignment(E, Out)) {
    markAssigned(Out.Target);
    return true;
  }
  Out.Value = liftStructure(E);
  if (Out.Value && Out.isAssumption())
    freeze(Out);
  return Out.Value != nullptr;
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
  auto Then = liftArm(S->getThen(), Out.At.Braces);
  auto Else = S->getElse() ? liftArm(S->getElse(), Out.At.ElseBraces) : Block();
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
  auto Inside = liftArm(Body, Out.At.Braces);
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
