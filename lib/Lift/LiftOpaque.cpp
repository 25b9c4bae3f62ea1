// Expressions and statements that stay text.

#include "Lifter.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace cutidy {

static bool isPrimary(const Expr *E) {
  return !isa<CXXOperatorCallExpr>(E) &&
         isa<ParenExpr, CallExpr, DeclRefExpr, MemberExpr, ArraySubscriptExpr,
             StmtExpr, IntegerLiteral, FloatingLiteral, StringLiteral,
             CharacterLiteral, InitListExpr, CXXFunctionalCastExpr,
             CXXNamedCastExpr, CXXScalarValueInitExpr, CXXTemporaryObjectExpr,
             CXXUnresolvedConstructExpr, UnaryExprOrTypeTraitExpr>(E);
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
  if (!isPrimary(Written) && !isa<ParenExpr>(E->IgnoreImplicit()) &&
      !Text.starts_with('{'))
    Text = "(" + Text + ")";

  // The text has the type that it was written with; a conversion goes on top.
  TypeRef Ty = liftType(E->getType()), Own = liftType(Written->getType());
  bool IsNumber = E->getType()->isArithmeticType(),
       IsBitField = Written->getSourceBitField() != nullptr;
  bool Converts =
      IsNumber && Written->getType()->isArithmeticType() && !IsBitField;
  // An enumeration may have no name to cast to, and a class that converts to a
  // pointer may have operators of its own.
  if (IsNumber ? !Converts && E->getType()->isEnumeralType()
               : Ty != Own &&
                     (!Ty->isPointer() || Written->getType()->isRecordType()))
    return nullptr;
  if (IsNumber && !Converts)
    Text = "((" + Ty->Name + ")" + Text + ")";
  Behaviour Does = Scanner.scan(E);
  Unsupported |= Does.Jumps;
  TermRef T = opaqueTerm(Does, Converts ? Own : Ty, Text, *Where);

  if (T->Ty->isIntegral() && T->OwnTraits == 0 &&
      llvm::all_of(
          T->Args,
          [](TermRef A) { return A->Var->Kind == Storage::Constant; }) &&
      (E->isValueDependent() || E->isIntegerConstantExpr(Context)))
    T = namedConstant(Converts ? Written : E, T, T->Ty);
  return Converts ? Terms.cast(Ty, widenUnknown(T, Ty)) : T;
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
  Unsupported |= isa<UsingDirectiveDecl, UsingEnumDecl>(D);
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

} // namespace cutidy
