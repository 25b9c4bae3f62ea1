#include "cutidy/Repair/Placement.h"
#include "cutidy/Frontend/KnownHeaders.h"
#include "cutidy/Repair/Vectors.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include <ranges>

using namespace clang;

namespace cutidy {

Placement::Placement(const Patch &Out, ArrayRef<Site> Sites)
    : Out(Out), HasGoto(Out.index().source().contains("goto")) {
  for (const Site &At : Sites)
    SiteOf[At.Broken] = &At;
}

/// Whether `Call` is an operator or a conversion of the toolkit's that only
/// reads 16-bit floats.
static bool isFloat16Arithmetic(const CallExpr *Call) {
  const FunctionDecl *Callee = Call->getDirectCallee();
  if (!Callee || !isInKnownHeader(Callee))
    return false;
  if (const auto *Conversion = dyn_cast<CXXConversionDecl>(Callee))
    return isFloat16(Conversion->getFunctionObjectParameterType());
  return Callee->isOverloadedOperator() && !isa<CXXMethodDecl>(Callee) &&
         llvm::all_of(Callee->parameters(), [](const ParmVarDecl *Parameter) {
           const QualType Type = Parameter->getType().getNonReferenceType();
           return isFloat16(Type) && Type.isConstQualified();
         });
}

bool Placement::isPureNode(const Stmt *S) const {
  const auto *E = dyn_cast<Expr>(S);
  if (!E || (E->isGLValue() && E->getType().isVolatileQualified()))
    return false;
  if (const auto *Binary = dyn_cast<BinaryOperator>(E))
    return !Binary->isAssignmentOp();
  if (const auto *Unary = dyn_cast<UnaryOperator>(E))
    return !Unary->isIncrementDecrementOp();
  if (const auto *Call = dyn_cast<CallExpr>(E))
    return isMakerCall(Call) || isFloat16Arithmetic(Call);
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(E))
    return asVector(E->getType()) || isFloat16(E->getType()) ||
           Construct->getConstructor()->isTrivial();
  if (isa<RecoveryExpr>(E)) {
    const Site *At = SiteOf.lookup(E);
    return At && !At->assigns() && At->Is != Site::Form::Call &&
           At->Is != Site::Form::Other;
  }
  return isa<DeclRefExpr, IntegerLiteral, FloatingLiteral, CharacterLiteral,
             CXXBoolLiteralExpr, CXXThisExpr, ParenExpr, CastExpr, MemberExpr,
             CXXDependentScopeMemberExpr, ArraySubscriptExpr, InitListExpr,
             ConditionalOperator, UnaryExprOrTypeTraitExpr,
             MaterializeTemporaryExpr, FullExpr>(E);
}

bool Placement::isPure(const Stmt *S) const {
  if (const auto Known = Purity.find(S); Known != Purity.end())
    return Known->second;
  const bool Pure =
      isPureNode(S) && llvm::all_of(S->children(), [&](const Stmt *Child) {
        return !Child || isPure(Child);
      });
  return Purity[S] = Pure;
}

/// The operand that decides whether `Parent` evaluates `Child`, if one does.
static const Expr *guardOf(const Stmt *Parent, const Stmt *Child) {
  const auto *Binary = dyn_cast<BinaryOperator>(Parent);
  const auto *Broken = dyn_cast<RecoveryExpr>(Parent);
  if (!isa<ConditionalOperator>(Parent) && !(Binary && Binary->isLogicalOp()) &&
      !(Broken && Broken->subExpressions().size() > 1))
    return nullptr;
  const auto *First = cast<Expr>(*Parent->child_begin());
  // A vector chooses lane by lane, from operands that are both evaluated.
  return First == Child || asVector(First->getType()) ? nullptr : First;
}

bool Placement::mustWait(const Site &At) {
  return std::ranges::any_of(
      At.Path | std::views::pairwise_transform(guardOf),
      [](const Expr *Guard) { return Guard && Guard->containsErrors(); });
}

bool Placement::canLeave(const Expr *Parent, const Stmt *Child,
                         bool Pure) const {
  if (guardOf(Parent, Child) ||
      !isa<ParenExpr, CastExpr, MemberExpr, CXXDependentScopeMemberExpr,
           UnaryOperator, BinaryOperator, ConditionalOperator, CallExpr,
           ArraySubscriptExpr, CXXConstructExpr, MaterializeTemporaryExpr,
           FullExpr, RecoveryExpr>(Parent))
    return false;
  const auto *Binary = dyn_cast<BinaryOperator>(Parent);
  const auto *Overloaded = dyn_cast<CXXOperatorCallExpr>(Parent);
  if (Overloaded && (Overloaded->getOperator() == OO_AmpAmp ||
                     Overloaded->getOperator() == OO_PipePipe))
    return false; // It may turn out to be the built-in one.
  // An assignment evaluates its right side first.
  if ((Binary && Binary->isAssignmentOp() && Child == Binary->getRHS()) ||
      (Overloaded && Overloaded->isAssignmentOp() &&
       Child == Overloaded->getArg(1)))
    return true;
  return llvm::all_of(Parent->children(), [&](const Stmt *Sibling) {
    return Sibling == Child || isa<OverloadExpr>(Sibling) ||
           (Pure && isPure(Sibling));
  });
}

std::optional<Anchor> Placement::anchor(const Site &At) const {
  const bool Pure =
      llvm::all_of(At.Broken->subExpressions(), [&](const Expr *E) {
        return isa<OverloadExpr>(E) || isPure(E);
      });
  // A macro may use its argument twice, or not as an expression.
  if (At.Broken->getEndLoc().isMacroID() &&
      Out.context().getSourceManager().isMacroArgExpansion(
          At.Broken->getBeginLoc()))
    return std::nullopt;

  ArrayRef<const Stmt *> Around = At.Path;
  const Stmt *Current = Around.consume_back();
  for (; !Around.empty() && isa<Expr>(Around.back());
       Current = Around.consume_back())
    if (!canLeave(cast<Expr>(Around.back()), Current, Pure))
      return std::nullopt;
  if (Around.empty())
    return std::nullopt;

  if (const auto *Declaration = dyn_cast<DeclStmt>(Around.back())) {
    // A later variable's initializer may read an earlier variable.
    const auto *First = dyn_cast<VarDecl>(*Declaration->decl_begin());
    if (!First || !First->hasLocalStorage() || First->isConstexpr() ||
        First->getInit() != Current)
      return std::nullopt;
  }
  if (isa<DeclStmt, ReturnStmt>(Around.back()))
    Current = Around.consume_back();
  return anchorAt(Current, Around);
}

std::optional<Anchor> Placement::anchorAt(const Stmt *Statement,
                                          ArrayRef<const Stmt *> Around) const {
  if (Around.empty() || !runsAsStatement(Around.back(), Statement))
    return std::nullopt;
  const Stmt *Outer = Around.size() > 1 ? Around[Around.size() - 2] : nullptr;
  // No jump may pass over an initialization.
  const bool NeedsBraces = !isa<CompoundStmt>(Around.back()) || HasGoto ||
                           isa_and_present<SwitchStmt>(Outer);
  std::optional<Span> Where = Out.span(Statement->getSourceRange());
  if (!Where || Around.back()->getEndLoc().isMacroID() ||
      (NeedsBraces &&
       (isa<DeclStmt>(Statement) || isa_and_present<StmtExpr>(Outer))))
    return std::nullopt;
  // Another configuration may have another statement here, or a guard on it.
  const SourceIndex &Index = Out.index();
  const RawToken Before = Index.tokenBefore(Where->Begin);
  const bool MayBeGuarded =
      isa<CompoundStmt>(Around.back()) && !Before.isBoundary();
  if (!Index
           .directivesIn(
               {MayBeGuarded ? Before.Where.End : Where->Begin, Where->End})
           .empty())
    return std::nullopt;
  if (NeedsBraces) {
    const StringRef Rest = Index.source().substr(Where->End).ltrim();
    if (!Rest.starts_with(";"))
      return std::nullopt;
    Where->End = Index.source().size() - Rest.size() + 1;
  }
  return Anchor{*Where, NeedsBraces};
}

} // namespace cutidy
