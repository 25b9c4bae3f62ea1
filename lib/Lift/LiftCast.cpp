// Conversions, written and implicit.

#include "Lifter.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace cutidy {

/// Whether the cast would mean the same written as `(T)x`.
static bool isLikeCStyle(const ExplicitCastExpr *E) {
  const CXXRecordDecl *From =
      E->getSubExpr()->getType()->getPointeeCXXRecordDecl();
  if (isa<CXXReinterpretCastExpr>(E))
    return !From || !From->hasDefinition() || From->getNumBases() == 0;
  return isa<CStyleCastExpr, CXXFunctionalCastExpr, CXXStaticCastExpr,
             CXXConstCastExpr>(E);
}

/// Reads `a & b` and `a | b` on truth values as `a && b` and `a || b`.
TermRef Lifter::asCondition(TermRef T) {
  T = withoutWidening(T);
  if (T->Ty->isBool())
    return T;
  if ((T->is(Op::BitAnd) || T->is(Op::BitOr)) && T->isPure())
    if (TermRef A = asCondition((*T)[0]))
      if (TermRef B = asCondition((*T)[1]))
        return Terms.make({.Kind = T->is(Op::BitAnd) ? Op::And : Op::Or,
                           .Ty = Terms.BoolTy,
                           .Args = {A, B},
                           .OwnTraits = Eager});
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
      decay(Array);
    return Array;
  }
  case CK_IntegralToBoolean:
  case CK_IntegralCast:
  case CK_IntegralToFloating:
  case CK_FloatingToIntegral:
  case CK_FloatingToBoolean:
  case CK_FloatingCast:
  case CK_PointerToBoolean: {
    TermRef From = widenUnknown(liftNumber(E->getSubExpr()), Ty);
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
  if (E->isGLValue() || !isLikeCStyle(E) ||
      (E->getEndLoc().isMacroID() && !isa<CStyleCastExpr>(E)) || !Written ||
      isa<InitListExpr>(Operand) || Ty->Bits == 0 ||
      (Operand->getType()->isRecordType() &&
       (Operand->getType().isVolatileQualified() ||
        liftType(Operand->getType())->Bits == 0)) ||
      (Converter && Scanner.traitsOfCall(Converter) != 0))
    return nullptr;
  // Lifting the conversions too would hide which one was asked for.
  bool IsRead = Operand->isGLValue() && !Operand->getType()->isArrayType();
  TermRef From = IsRead ? liftStructure(Operand) : lift(Operand);
  if (!From)
    return nullptr;
  if (From->Ty->isArray())
    decay(From);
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

} // namespace cutidy
