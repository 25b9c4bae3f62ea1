// Macros, enumerators and other named constants, and which of their values
// rules may rely on.

#include "Configuration.h"
#include "Lifter.h"
#include "cutidy/Safe.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/TypeLoc.h"

using namespace clang;

namespace cutidy {

namespace {

/// Whether `D` is a specialization of a template, or a member of one.
bool isSpecialized(const Decl *D) {
  for (; D; D = cast_or_null<Decl>(D->getDeclContext()))
    if (isa<VarTemplateSpecializationDecl, ClassTemplateSpecializationDecl>(D))
      return true;
  return false;
}

/// The initializer that `D` has, or counts on from; null if it counts from 0.
const Expr *countsFrom(const EnumConstantDecl *D) {
  const Expr *Start = nullptr;
  for (const auto *Other : cast<EnumDecl>(D->getDeclContext())->enumerators()) {
    Start = Other->getInitExpr() ? Other->getInitExpr() : Start;
    if (Other == D)
      break;
  }
  return Start;
}

} // namespace

/// The constant that `Opaque`, the text of `E`, stands for.
TermRef Lifter::namedConstant(const Expr *E, TermRef Opaque, TypeRef Ty) {
  Variable *&Constant = Constants[Opaque->Text];
  if (Constant)
    return Terms.read(Constant);
  Span Where = Index.spanOf(E->getSourceRange()).value_or(Fn.Braces);
  Constant = addVariable({.Name = Opaque->Text.str(),
                          .Ty = Ty,
                          .Kind = Storage::Constant,
                          .Value = trustedValue(E),
                          .Hidden = Index.names(Where, LocalNames)});
  // Code that the preprocessor decides could declare any name that it uses.
  for (const RawToken &T : Index.tokensIn(Where))
    if (T.isName())
      Named[Index.text(T.Where)].emplace_back(Constant, Fn.Braces.End);
  return Terms.read(Constant);
}

/// Lifts the operand of an implicit conversion, where an enumerator is a
/// number.
TermRef Lifter::liftNumber(const Expr *E) {
  TermRef T = lift(E);
  const auto *Name = dyn_cast<DeclRefExpr>(E->IgnoreParens());
  const auto *Enum =
      Name ? dyn_cast<EnumDecl>(Name->getDecl()->getDeclContext()) : nullptr;
  // An overloaded operator could take it for something else.
  if (!T || !T->is(Op::Opaque) || !Enum ||
      !Index.offsetOf(Enum->getLocation()) ||
      Enum->getPromotionType() != Context.IntTy ||
      !Index.mentionsOf("operator").empty())
    return T;
  // Its type is not quite `int`, so it keeps its cast where the type would
  // show.
  return namedConstant(E, T,
                       Terms.intern({TypeKind::Integer, "signed", 32, true}));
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

/// Whether an array's extents are literals, or constants that rules may use.
bool Lifter::hasTrustedSize(const VarDecl *D) {
  TypeLoc Written = D->getTypeSourceInfo()->getTypeLoc();
  for (; auto Array = Written.getUnqualifiedLoc().getAs<ArrayTypeLoc>();
       Written = Array.getElementLoc())
    if (!Array.getSizeExpr() || !trustedValue(Array.getSizeExpr()))
      return false;
  // A typedef or a reference would hide an extent.
  return !Written.getType().getNonReferenceType()->isArrayType();
}

bool Lifter::isTrusted(const clang::Stmt *S) {
  // Anything else may hide where its value comes from.
  if (!isa<IntegerLiteral, CharacterLiteral, FloatingLiteral,
           CXXBoolLiteralExpr, DeclRefExpr, ParenExpr, UnaryOperator,
           BinaryOperator, ConditionalOperator, CastExpr, ConstantExpr,
           InitListExpr>(S))
    return false;
  SourceLocation Start = S->getBeginLoc();
  if (Start.isMacroID()) {
    auto Use = Index.spanAround(Start);
    if (!TrustsConstants || !Use || Index.fixityOf(*Use) != Fixity::Settled)
      return false;
  }
  if (const auto *Name = dyn_cast<DeclRefExpr>(S))
    return TrustsConstants && !isConfigurable(*Name, Index) &&
           isTrusted(Name->getDecl());
  return llvm::all_of(S->children(), [&](const clang::Stmt *Child) {
    return Child && isTrusted(Child);
  });
}

bool Lifter::isTrusted(const ValueDecl *D) {
  if (auto [Known, IsNew] = Trusted.try_emplace(D, false); !IsNew)
    return Known->second;
  const auto *Object = dyn_cast<VarDecl>(D);
  const auto *Enumerator = dyn_cast<EnumConstantDecl>(D);
  const Expr *Init = Object       ? Object->getInit()
                     : Enumerator ? countsFrom(Enumerator)
                                  : nullptr;
  const clang::Decl *Whole =
      Enumerator ? cast<clang::Decl>(D->getDeclContext()) : D;
  auto Where = Index.spanOf(Whole->getSourceRange());
  bool Result = Where && Index.directivesIn(*Where).empty() &&
                Index.fixityOf(*Where) == Fixity::Settled &&
                !Index.conditionalAround(Where->Begin) && !isSpecialized(D) &&
                (Init ? isTrusted(Init) : Enumerator != nullptr);
  return Trusted[D] = Result;
}

std::optional<Int> Lifter::trustedValue(const Expr *E) {
  if (E->isValueDependent() || !E->getType()->isIntegerType())
    return std::nullopt;
  auto Value = E->getIntegerConstantExpr(Context);
  if (!Value || Value->getBitWidth() > 64 ||
      !safe("lift.trusted-constant", isTrusted(E)))
    return std::nullopt;
  return Value->isSigned() ? Int(Value->getSExtValue())
                           : Int(Value->getZExtValue());
}

} // namespace cutidy
