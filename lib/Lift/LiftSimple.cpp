// Declarations, assignments and other expression statements.

#include "Lifter.h"
#include "cutidy/Safe.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace cutidy {

Stmt Lifter::liftDeclaration(const VarDecl *D, Span Where) {
  Stmt Out{.Kind = StmtKind::Declare,
           .Var = declare(D),
           .Unique = isStatic(D),
           .At = {Where, Where}};
  const Expr *Init = D->getInit();
  auto Written = Init ? Index.spanOf(Init->getSourceRange()) : std::nullopt;
  // Extents and attributes follow the name. A default constructor stands at it.
  unsigned HeadEnd =
      !Out.Unique && Written && Written->Begin >= Out.Var->Where.End
          ? Written->Begin
          : Where.End;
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
  edit(Out.Var)->Deduced = D->getType()->getContainedAutoType() != nullptr;
  if (Out.Value && Before.size() > 1 && Before.back().Kind == tok::equal &&
      !Out.Var->Literal && !mentions(Out.Value, Out.Var)) {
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
           !V->getType()->isDependentType() && !runsCodeAtEnd(V);
  });
  if (!AllPlain)
    return false;
  for (const clang::Decl *D : S->decls()) {
    Stmt Lifted = liftDeclaration(cast<VarDecl>(D), Where);
    if (!S->isSingleDecl()) {
      freeze(Lifted);
      edit(Lifted.Var)->ExtentAt = {};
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

} // namespace cutidy
