// Expressions. A node is lifted only if its own tokens are written in the file;
// what comes out of a macro stays text.

#include "Configuration.h"
#include "Lifter.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace cutidy {

/// Whether rules know what values the type, or its innermost element, holds.
static bool isFollowed(TypeRef Ty) {
  return Ty->Element ? isFollowed(Ty->Element) : Ty->Bits != 0;
}

static bool hasOverloadForReferences(const FunctionDecl *Callee) {
  auto TakesReference = [](const NamedDecl *D) {
    const FunctionDecl *Overload = D->getUnderlyingDecl()->getAsFunction();
    return Overload &&
           llvm::any_of(Overload->parameters(),
                        [](const ParmVarDecl *Parameter) {
                          return Parameter->getType()->isReferenceType();
                        });
  };
  return llvm::any_of(Callee->getDeclContext()->getRedeclContext()->lookup(
                          Callee->getDeclName()),
                      TakesReference);
}

static unsigned volatility(const Expr *E) {
  return E->getType().isVolatileQualified() ? Ordered : 0;
}

std::optional<Op> operatorFor(BinaryOperatorKind Kind) {
  llvm::StringRef Token = BinaryOperator::getOpcodeStr(Kind);
  for (auto Code = static_cast<unsigned>(Op::Mul);
       Code <= static_cast<unsigned>(Op::Or); ++Code)
    if (spelling(static_cast<Op>(Code)) == Token)
      return static_cast<Op>(Code);
  return std::nullopt;
}

TermRef Lifter::lift(const Expr *E) {
  if (TermRef T = liftStructure(E))
    return T;
  Unsupported |=
      isFollowed(liftType(E->getType())) && hasConfigurableOperand(E, Index);
  return liftOpaque(E);
}

TermRef Lifter::liftStructure(const Expr *E) {
  // No name in the statement need show this, yet each conversion depends on it.
  TypeRef Ty = liftType(E->getType());
  Unsupported |= isFollowed(Ty) && hasConfigurableType(E, Index);

  if (const auto *Cast = dyn_cast<ImplicitCastExpr>(E))
    return liftImplicitCast(Cast);
  if (const auto *Full = dyn_cast<FullExpr>(E))
    return liftStructure(Full->getSubExpr());
  if (const auto *Temporary = dyn_cast<MaterializeTemporaryExpr>(E))
    return lift(Temporary->getSubExpr());
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(E)) {
    const CXXConstructorDecl *Constructor = Construct->getConstructor();
    if (Construct->getNumArgs() != 1 ||
        Construct->getParenOrBraceRange().isValid() ||
        !isBuiltIn(Constructor) ||
        (!Constructor->isTrivial() && Scanner.traitsOfCall(Constructor) != 0))
      return nullptr;
    TermRef From = lift(Construct->getArg(0));
    return From ? Terms.cast(Ty, From) : nullptr;
  }
  if (E->isTypeDependent())
    return nullptr;
  if (const auto *Call = dyn_cast<CallExpr>(E))
    return liftCall(Call);
  if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(E))
    return Subscript->getRBracketLoc().isFileID()
               ? liftSubscript(E, Subscript->getBase(), Subscript->getIdx())
               : nullptr;
  if (E->getExprLoc().isMacroID())
    return nullptr;

  if (const auto *Parens = dyn_cast<ParenExpr>(E)) {
    // Another definition of a macro could need the parentheses.
    auto Inside = Index.spanOf(Parens->getSubExpr()->getSourceRange());
    bool AroundMacro = Inside && Index.tokensIn(*Inside).size() == 1 &&
                       Index.fixityOf(*Inside) == Fixity::SomeValue;
    return Parens->getRParen().isFileID() && !AroundMacro
               ? lift(Parens->getSubExpr())
               : nullptr;
  }
  if (const auto *Number = dyn_cast<IntegerLiteral>(E))
    return Ty->isInteger()
               ? Terms.constant(Number->getValue().getZExtValue(), Ty)
               : nullptr;
  if (const auto *Truth = dyn_cast<CXXBoolLiteralExpr>(E))
    return Terms.boolean(Truth->getValue());
  if (isa<FloatingLiteral>(E))
    return Terms.make({.Kind = Op::Literal,
                       .Ty = Ty,
                       .Text = Index.text(*Index.spanOf(E->getSourceRange()))});
  if (const auto *Name = dyn_cast<DeclRefExpr>(E)) {
    if (!isa<VarDecl>(Name->getDecl()) || !Name->getDecl()->getIdentifier() ||
        Name->hasQualifier() || Name->hasExplicitTemplateArgs() ||
        launchVariable(Name->getDecl()))
      return nullptr;
    // A constant from outside is lifted as text, along with its value.
    const Variable *V = variableFor(cast<VarDecl>(Name->getDecl()));
    return V->Kind == Storage::Constant ? nullptr : Terms.read(V);
  }
  if (const auto *Cast = dyn_cast<ExplicitCastExpr>(E))
    return liftExplicitCast(Cast);
  if (const auto *Unary = dyn_cast<UnaryOperator>(E))
    return liftUnary(Unary);
  if (const auto *Binary = dyn_cast<BinaryOperator>(E))
    return liftOperator(Binary->getOpcode(), E, Binary->getLHS(),
                        Binary->getRHS());
  if (const auto *Field = dyn_cast<MemberExpr>(E))
    return liftMember(Field);
  if (const auto *Choice = dyn_cast<ConditionalOperator>(E))
    return liftSelect(Choice);
  return nullptr;
}

TermRef Lifter::liftSelect(const ConditionalOperator *E) {
  TypeRef Ty = liftType(E->getType());
  if (Ty->isArray() || E->getType()->isVoidType())
    return nullptr;
  // An arm may come to stand alone, and no term shows a pointer's conversion.
  auto LiftArm = [&](const Expr *Arm) {
    TermRef T = lift(Arm);
    bool Converted = Ty->isPointer() &&
                     liftType(Arm->IgnoreParenImpCasts()->getType()) != Ty;
    return T && T->Ty == Ty && !Converted ? T : nullptr;
  };
  TermRef Cond = lift(E->getCond()), A = LiftArm(E->getTrueExpr()),
          B = LiftArm(E->getFalseExpr());
  return Cond && Cond->Ty->isBool() && A && B
             ? Terms.make({Op::Select, Ty, {Cond, A, B}})
             : nullptr;
}

TermRef Lifter::liftUnary(const UnaryOperator *E) {
  if (E->getOpcode() == UO_Deref)
    return E->getType()->isIncompleteType() || E->getType()->isFunctionType()
               ? nullptr
               : liftSubscript(E, E->getSubExpr(), nullptr);
  if (E->isIncrementDecrementOp())
    return nullptr;
  TermRef Operand = lift(E->getSubExpr());
  TypeRef Ty = liftType(E->getType());
  if (!Operand || (E->getOpcode() != UO_AddrOf && Operand->Ty != Ty))
    return nullptr;
  switch (E->getOpcode()) {
  case UO_Plus:
    return Operand;
  case UO_Minus:
    return Operand->is(Op::Const) && Operand->Value >= 0
               ? Terms.constant(-Operand->Value, Ty)
               : Terms.make({Op::Negate, Ty, {Operand}});
  case UO_Not:
    return Terms.make({Op::BitNot, Ty, {Operand}});
  case UO_LNot:
    return Terms.make({Op::Not, Ty, {Operand}});
  case UO_AddrOf:
    escape(Operand);
    return Ty->isPointer() ? Terms.make({Op::AddressOf, Ty, {Operand}})
                           : nullptr;
  default:
    return nullptr;
  }
}

TermRef Lifter::liftOperator(BinaryOperatorKind Code, const Expr *Whole,
                             const Expr *L, const Expr *R) {
  auto Kind = operatorFor(Code);
  if (!Kind)
    return nullptr;
  if (Kind == Op::Add && R->getType()->isPointerType())
    std::swap(L, R);
  TermRef A = lift(L), B = A ? lift(R) : nullptr;
  if (!B)
    return nullptr;
  Term Shape{*Kind, liftType(Whole->getType()), {A, B}};
  bool WellTyped = Shape.Ty->isPointer()  ? B->Ty->isIntegral()
                   : Shape.isComparison() ? A->Ty == B->Ty && Shape.Ty->isBool()
                   : Kind == Op::Shl || Kind == Op::Shr
                       ? A->Ty == Shape.Ty && B->Ty->isInteger()
                       : A->Ty == Shape.Ty && B->Ty == Shape.Ty;
  return WellTyped ? Terms.make(std::move(Shape)) : nullptr;
}

/// `Base[Offset]`, or `*Base` without an offset.
TermRef Lifter::liftSubscript(const Expr *Whole, const Expr *Base,
                              const Expr *Offset) {
  const auto *Decay = dyn_cast<ImplicitCastExpr>(Base);
  TermRef Pointer = lift(Decay && Decay->getCastKind() == CK_ArrayToPointerDecay
                             ? Decay->getSubExpr()
                             : Base);
  TermRef At = Offset ? lift(Offset) : Terms.constant(0, Terms.IntTy);
  if (!Pointer || !At ||
      !(Pointer->Ty->isPointer() || Pointer->Ty->isArray()) ||
      !At->Ty->isIntegral())
    return nullptr;
  return Terms.make({.Kind = Op::Index,
                     .Ty = Pointer->Ty->Element,
                     .Args = {Pointer, At},
                     .OwnTraits = volatility(Whole)});
}

TermRef Lifter::liftMember(const MemberExpr *E) {
  const auto *Field = dyn_cast<FieldDecl>(E->getMemberDecl());
  if (!Field || Field->isBitField() || Field->getType()->isReferenceType() ||
      !Field->getIdentifier() || E->hasQualifier())
    return nullptr;
  if (const auto *Name =
          dyn_cast<DeclRefExpr>(E->getBase()->IgnoreParenImpCasts()))
    if (auto Launch = launchVariable(Name->getDecl()))
      // Where a local has its name, it must stay in place, as text does.
      return LocalNames.contains(Name->getDecl()->getName())
                 ? nullptr
                 : Terms.launchValue(*Launch, Field->getFieldIndex());
  const Expr *Object = E->getBase()->IgnoreParenImpCasts();
  const auto *Operator = dyn_cast<CXXOperatorCallExpr>(Object);
  if (isa<CXXThisExpr>(Object) ||
      (Operator && Operator->getOperator() == OO_Arrow))
    return nullptr;
  TermRef Base = E->isArrow() ? liftSubscript(E, E->getBase(), nullptr)
                              : liftStructure(E->getBase());
  if (!Base || Base->is(Op::Select))
    return nullptr;
  return Terms.make({.Kind = Op::Member,
                     .Ty = liftType(E->getType()),
                     .Args = {Base},
                     .Text = Field->getName(),
                     .OwnTraits = volatility(E)});
}

TermRef Lifter::liftCall(const CallExpr *E) {
  const FunctionDecl *Callee = E->getDirectCallee();
  if (!Callee || isa<CUDAKernelCallExpr, UserDefinedLiteral>(E) ||
      E->isGLValue() || hasConfigurableParameters(Callee, Index))
    return nullptr;
  unsigned Traits = Scanner.traitsOfCall(*E);
  bool IsArithmetic = isBuiltIn(Callee) && Traits == 0;
  TypeRef Ty = liftType(E->getType());
  if (const auto *Method = dyn_cast<CXXMemberCallExpr>(E)) {
    bool IsImplicit =
        E->getEndLoc() == Method->getImplicitObjectArgument()->getEndLoc();
    TermRef From =
        IsArithmetic && IsImplicit
            ? liftStructure(
                  Method->getImplicitObjectArgument()->IgnoreImpCasts())
            : nullptr;
    return From ? Terms.cast(Ty, From) : nullptr;
  }
  if (const auto *Operator = dyn_cast<CXXOperatorCallExpr>(E))
    return IsArithmetic && Operator->isInfixBinaryOp() &&
                   Operator->getOperatorLoc().isFileID()
               ? liftOperator(BinaryOperator::getOverloadedOpcode(
                                  Operator->getOperator()),
                              E, E->getArg(0), E->getArg(1))
               : nullptr;

  const auto *Name =
      dyn_cast<DeclRefExpr>(E->getCallee()->IgnoreParenImpCasts());
  auto Spelled = Index.spanOf(E->getCallee()->getSourceRange());
  if (!Name || !Spelled || E->getRParenLoc().isMacroID() ||
      Name->getLocation().isMacroID())
    return nullptr;
  // A simpler argument may be an lvalue, which would pick that overload.
  if (Name->hadMultipleCandidates() && !isBuiltIn(Callee) &&
      hasOverloadForReferences(Callee))
    return nullptr;
  // A call that moved could meet a local that hides a name in it.
  if (Index.names(*Spelled, LocalNames))
    return nullptr;
  Term Shape{.Kind = Op::Call,
             .Ty = Ty,
             .Text = Index.text(*Spelled),
             .OwnTraits = Traits | (isBuiltIn(Callee) ? BuiltIn : 0)};
  if (Callee->getIdentifier() && isBuiltIn(Callee) && !Name->hasQualifier() &&
      !Name->hasExplicitTemplateArgs() && !Index.isMacro(Callee->getName()))
    Shape.Text = Callee->getName();
  for (const Expr *Arg : E->arguments()) {
    if (isa<CXXDefaultArgExpr>(Arg) && isBuiltIn(Callee))
      break;
    // A reference could be written through, or kept.
    if (isa<CXXDefaultArgExpr>(Arg) || (Arg->isGLValue() && !IsArithmetic) ||
        !Shape.Args.emplace_back(lift(Arg)))
      return nullptr;
  }
  bool OnIntegers = Ty->isInteger() && Shape.Args.size() == 2 &&
                    Shape[0]->Ty == Ty && Shape[1]->Ty == Ty;
  if (IsArithmetic && OnIntegers &&
      (Shape.Text == "min" || Shape.Text == "max"))
    return Terms.make(
        {Shape.Text == "min" ? Op::Min : Op::Max, Ty, Shape.Args});
  return Terms.make(std::move(Shape));
}

} // namespace cutidy
