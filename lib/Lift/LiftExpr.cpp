// Expressions. A node is lifted only if its own tokens are written in the file;
// what comes out of a macro stays text.

#include "Lifter.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace cutidy {

namespace {

bool isPrimary(const Expr *E) {
  return !isa<CXXOperatorCallExpr>(E) &&
         isa<ParenExpr, CallExpr, DeclRefExpr, MemberExpr, ArraySubscriptExpr,
             StmtExpr, IntegerLiteral, FloatingLiteral, StringLiteral,
             CharacterLiteral, InitListExpr, CXXFunctionalCastExpr,
             CXXNamedCastExpr, UnaryExprOrTypeTraitExpr>(E);
}

unsigned volatility(const Expr *E) {
  return E->getType().isVolatileQualified() ? Ordered : 0;
}

} // namespace

std::optional<Op> operatorFor(BinaryOperatorKind Kind) {
  llvm::StringRef Token = BinaryOperator::getOpcodeStr(Kind);
  for (auto Code = static_cast<unsigned>(Op::Mul);
       Code <= static_cast<unsigned>(Op::Or); ++Code)
    if (spelling(static_cast<Op>(Code)) == Token)
      return static_cast<Op>(Code);
  return std::nullopt;
}

TermRef Lifter::lift(const Expr *E) {
  TermRef T = liftStructure(E);
  return T ? T : liftOpaque(E);
}

TermRef Lifter::opaqueTerm(const Behaviour &Does, TypeRef Ty,
                           llvm::StringRef Text, Span Where) {
  Term Shape{
      .Kind = Op::Opaque, .Ty = Ty, .Text = Text, .OwnTraits = Does.Traits};
  for (auto [Used, OnlyRead] : Does.Uses) {
    Variable *V = variableFor(Used);
    V->Pinned = true;
    V->Escapes |= !OnlyRead;
    Shape.Args.push_back(Terms.read(V));
  }
  for (Variable *V : pinNamed(Where))
    if (!llvm::is_contained(Shape.Args, Terms.read(V)))
      Shape.Args.push_back(Terms.read(V));
  Unsupported |= Does.HasLabel;
  return Terms.make(std::move(Shape));
}

TermRef Lifter::liftOpaque(const Expr *E) {
  auto Where = Index.spanOf(E->getSourceRange());
  if (!Where)
    return nullptr;
  const Expr *Written = E->IgnoreUnlessSpelledInSource();
  std::string Text = Index.text(*Where).str();
  if (!isPrimary(Written) && !isa<ParenExpr>(E->IgnoreImplicit()))
    Text = "(" + Text + ")";

  // The text has the type that it was written with; a conversion goes on top.
  TypeRef Ty = liftType(E->getType()), Own = liftType(Written->getType());
  bool IsNumber = E->getType()->isArithmeticType(),
       IsBitField = Written->getSourceBitField() != nullptr;
  bool Converts =
      IsNumber && Written->getType()->isArithmeticType() && !IsBitField;
  if (IsNumber && !Converts)
    Text = "((" + Ty->Name + ")" + Text + ")";
  else if (!IsNumber && Ty != Own && !Ty->isPointer())
    return nullptr;
  Behaviour Does = Scanner.scan(E);
  Unsupported |= Does.Jumps;
  TermRef T = opaqueTerm(Does, Converts ? Own : Ty, Text, *Where);

  if (T->Ty->isIntegral() && T->OwnTraits == 0 &&
      llvm::all_of(
          T->Args,
          [](TermRef A) { return A->Var->Kind == Storage::Constant; }) &&
      (E->isValueDependent() || E->isIntegerConstantExpr(Context)))
    T = Terms.read(namedConstant(Converts ? Written : E, T, *Where));
  return Converts ? Terms.cast(Ty, widenUnknown(T, Ty)) : T;
}

Variable *Lifter::namedConstant(const Expr *E, TermRef Opaque, Span Where) {
  Variable *&Constant = Constants[Opaque->Text];
  if (Constant)
    return Constant;
  Constant = addVariable({.Name = Opaque->Text.str(),
                          .Ty = Opaque->Ty,
                          .Kind = Storage::Constant,
                          .Value = trustedValue(E)});
  // A local with any name that it uses would hide it.
  for (const RawToken &T : Index.tokensIn(Where))
    if (T.isName())
      Named[Index.text(T.Where)].emplace_back(Constant, Fn.Braces.End);
  for (TermRef Used : Opaque->Args)
    Named[Used->Var->Name].emplace_back(Constant, Fn.Braces.End);
  return Constant;
}

/// A constant that someone may change may outgrow the type that it has today,
/// so where it is widened, the wide value is the unknown.
TermRef Lifter::widenUnknown(TermRef T, TypeRef Ty) {
  if (!T || !T->Var || T->Var->Kind != Storage::Constant || T->Var->Value ||
      !Ty->isWide() || T->Ty->isWide())
    return T;
  std::string Text = "((" + Ty->Name + ")" + T->Var->Name + ")";
  Variable *&Wide = Constants[Text];
  if (!Wide)
    Wide = addVariable(
        {.Name = Text, .Ty = Ty, .Kind = Storage::Constant, .Hidden = true});
  return Terms.read(Wide);
}

TermRef Lifter::liftStructure(const Expr *E) {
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
    return From ? Terms.cast(liftType(E->getType()), From) : nullptr;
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

  TypeRef Ty = liftType(E->getType());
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
        Name->hasQualifier() || Name->hasExplicitTemplateArgs())
      return nullptr;
    // A constant from outside is lifted as text, along with its value.
    const Variable *V = variableFor(Name->getDecl());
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
  if (const auto *Choice = dyn_cast<ConditionalOperator>(E);
      Choice && !Ty->isArray() && !E->getType()->isVoidType()) {
    TermRef Cond = lift(Choice->getCond()), A = lift(Choice->getTrueExpr()),
            B = lift(Choice->getFalseExpr());
    if (Cond && A && B && Cond->Ty->isBool() && A->Ty == Ty && B->Ty == Ty)
      return Terms.make({Op::Select, Ty, {Cond, A, B}});
  }
  return nullptr;
}

/// Reads `a & b` and `a | b` on truth values as `a && b` and `a || b`.
TermRef Lifter::asCondition(TermRef T) {
  T = withoutWidening(T);
  if (T->Ty->isBool())
    return T;
  if ((T->is(Op::BitAnd) || T->is(Op::BitOr)) && T->isPure())
    if (TermRef A = asCondition((*T)[0]))
      if (TermRef B = asCondition((*T)[1]))
        return Terms.make({T->is(Op::BitAnd) ? Op::And : Op::Or,
                           Terms.BoolTy,
                           {A, B},
                           0,
                           nullptr,
                           "",
                           Eager});
  return nullptr;
}

TermRef Lifter::liftImplicitCast(const ImplicitCastExpr *E) {
  TypeRef Ty = liftType(E->getType());
  switch (E->getCastKind()) {
  case CK_LValueToRValue:
    // The value is only read, which an opaque term must know.
    return liftStructure(E->getSubExpr());
  case CK_NoOp:
  case CK_ConstructorConversion:
  case CK_UserDefinedConversion:
    return lift(E->getSubExpr());
  case CK_ArrayToPointerDecay: {
    TermRef Array = lift(E->getSubExpr());
    if (Array)
      escape(Array);
    return Array;
  }
  case CK_IntegralToBoolean:
  case CK_IntegralCast:
  case CK_IntegralToFloating:
  case CK_FloatingToIntegral:
  case CK_FloatingToBoolean:
  case CK_FloatingCast:
  case CK_PointerToBoolean: {
    TermRef From = widenUnknown(lift(E->getSubExpr()), Ty);
    TermRef Condition = From && Ty->isBool() ? asCondition(From) : nullptr;
    if (!From || (Ty->Kind == TypeKind::Other && Ty->Bits == 0))
      return nullptr;
    return Condition ? Condition : Terms.cast(Ty, From);
  }
  default:
    return nullptr;
  }
}

TermRef Lifter::liftExplicitCast(const ExplicitCastExpr *E) {
  TypeRef Ty = liftType(E->getType());
  auto Written =
      Index.spanOf(E->getTypeInfoAsWritten()->getTypeLoc().getSourceRange());
  const Expr *Operand = E->getSubExprAsWritten();
  const auto *Converter =
      dyn_cast_or_null<FunctionDecl>(E->getConversionFunction());
  if (E->isGLValue() ||
      (E->getEndLoc().isMacroID() && !isa<CStyleCastExpr>(E)) || !Written ||
      isa<InitListExpr>(Operand) || Ty->Bits == 0 ||
      (Operand->getType()->isRecordType() &&
       liftType(Operand->getType())->Bits == 0) ||
      (Converter && Scanner.traitsOfCall(Converter) != 0))
    return nullptr;
  // Lifting the conversions too would hide which one was asked for.
  bool IsRead = Operand->isGLValue() && !Operand->getType()->isArrayType();
  TermRef From = IsRead ? liftStructure(Operand) : lift(Operand);
  if (!From)
    return nullptr;
  if (From->Ty->isArray())
    escape(From);
  pinNamed(*Written);
  if (TermRef Wide = widenUnknown(From, Ty); Wide != From)
    return Wide;
  // Another definition of a macro could need the cast.
  if (From->Ty == Ty && From->Var && From->Var->Kind == Storage::Constant &&
      !From->Var->Value)
    return Terms.make(
        {.Kind = Op::Cast, .Ty = Ty, .Args = {From}, .Text = Ty->Name});
  if (!Ty->isPointer() || (Ty->Element->Bits != 0 && !Ty->Element->isPointer()))
    return Terms.cast(Ty, From);
  // Only the source knows how to name this pointee.
  const auto *Plain = dyn_cast<CStyleCastExpr>(E);
  auto Parens =
      Plain ? Index.spanOf({Plain->getLParenLoc(), Plain->getRParenLoc()})
            : std::nullopt;
  if (!Parens || Plain->getRParenLoc().isMacroID())
    return nullptr;
  return Terms.make({.Kind = Op::Cast,
                     .Ty = Ty,
                     .Args = {From},
                     .Text = Index.text({Parens->Begin + 1, Parens->End - 1})});
}

TermRef Lifter::liftUnary(const UnaryOperator *E) {
  if (E->getOpcode() == UO_Deref)
    return liftSubscript(E, E->getSubExpr(), nullptr);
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
      return Terms.launchValue(*Launch, Field->getFieldIndex());
  if (isa<CXXThisExpr>(E->getBase()->IgnoreParenImpCasts()))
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
      E->isGLValue())
    return nullptr;
  unsigned Traits = Scanner.traitsOfCall(Callee);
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
      Name->getLocation().isMacroID() || !pinNamed(*Spelled).empty())
    return nullptr;
  // A call that moved could meet a local that hides the function's name.
  if (LocalNames.contains(Index.text(*Spelled)))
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
