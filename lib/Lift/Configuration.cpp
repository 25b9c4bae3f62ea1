#include "Configuration.h"
#include "Behaviour.h"
#include "cutidy/Frontend/KnownHeaders.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace cutidy {

namespace {

Fixity fixityOfDefaults(const TemplateDecl *Template, FixityIndex &Index) {
  auto Parameters =
      Template
          ? Index.spanOf(Template->getTemplateParameters()->getSourceRange())
          : std::nullopt;
  return Parameters ? Index.fixityOf(*Parameters) : Fixity::Settled;
}

struct Marker {
  FixityIndex &Index;
  /// The file's variables and functions, and where each is declared.
  llvm::StringSet<> Names;
  llvm::DenseSet<unsigned> NameOffsets = llvm::DenseSet<unsigned>();

  void visit(const Decl *D) {
    if (const auto *Template = dyn_cast<TemplateDecl>(D);
        Template && Template->getTemplatedDecl()) {
      D = Template->getTemplatedDecl();
      // A use need not show the defaults that it gets.
      if (Template->getIdentifier() &&
          fixityOfDefaults(Template, Index) >
              (isa<FunctionDecl>(D) ? Fixity::SomeValue : Fixity::Settled))
        Index.markUnsettled(Template->getName());
    }
    if (isa<NamespaceDecl, LinkageSpecDecl, RecordDecl>(D))
      for (const Decl *Inner : cast<DeclContext>(D)->decls())
        if (!isa<RecordDecl>(D) || isa<FieldDecl, VarDecl, TypeDecl>(Inner))
          visit(Inner);
    const auto *Name = dyn_cast<NamedDecl>(D);
    if (Name && Name->getIdentifier() && isa<TypeDecl, DeclaratorDecl>(D))
      visitTyped(Name);
    else if (isa<UsingDirectiveDecl, UsingDecl, NamespaceAliasDecl>(D) &&
             Index.conditionalAround(D->getLocation()))
      markImported(Name);
  }

  void visitTyped(const NamedDecl *D) {
    if (auto At = Index.spanOf(D->getLocation());
        At && isa<DeclaratorDecl>(D) && !isa<FieldDecl>(D)) {
      // Generators give CUDA's functions overloads for the targets that lack
      // them.
      if (!isa<FunctionDecl>(D) || !isArithmeticName(D->getName()))
        Names.insert(D->getName());
      NameOffsets.insert(At->Begin);
    }
    bool IsAlias = isa<TypedefNameDecl>(D);
    // An initializer or a body decides a deduced type.
    const auto *Value = dyn_cast<ValueDecl>(D);
    bool IsDeduced = Value && Value->getType()->getContainedDeducedType();
    auto Head = Index.spanOf({D->getBeginLoc(), IsAlias || IsDeduced
                                                    ? D->getEndLoc()
                                                    : D->getLocation()});
    Fixity Allowed = IsAlias ? Fixity::Settled : Fixity::SomeValue;
    if ((isa<TypeDecl, FieldDecl>(D) &&
         Index.conditionalAround(D->getLocation())) ||
        (Head && !D->hasAttr<CUDAGlobalAttr>() &&
         (!Index.hasOnlyPragmas(*Head) || Index.fixityOf(*Head) > Allowed)))
      Index.markUnsettled(D->getName());
  }

  /// Marks the names that a `using` or an alias brings in.
  void markImported(const NamedDecl *D) {
    const auto *Directive = dyn_cast<UsingDirectiveDecl>(D);
    if (!Directive)
      return Index.markUnsettled(D->getNameAsString());
    for (const NamespaceDecl *Part :
         Directive->getNominatedNamespace()->redecls())
      if (!isInKnownHeader(Part))
        for (const Decl *Member : Part->decls())
          if (const auto *Name = dyn_cast<NamedDecl>(Member))
            Index.markUnsettled(Name->getNameAsString());
  }
};

bool isUnsettled(const NamedDecl *D, FixityIndex &Index) {
  return D && D->getIdentifier() &&
         Index.fixityOf(D->getName()) == Fixity::Unsettled;
}

bool mayChange(const TemplateArgument &Argument, FixityIndex &Index) {
  if (Argument.getKind() == TemplateArgument::Type)
    return isConfigurable(Argument.getAsType(), Index);
  if (Argument.getKind() != TemplateArgument::Expression)
    return false;
  const Expr *Value = Argument.getAsExpr()->IgnoreParenImpCasts();
  return !isa<IntegerLiteral, CXXBoolLiteralExpr>(Value) ||
         Value->getExprLoc().isMacroID();
}

bool mayChange(NestedNameSpecifier Qualifier, FixityIndex &Index) {
  return Qualifier.getKind() == NestedNameSpecifier::Kind::Type &&
         isConfigurable(QualType(Qualifier.getAsType(), 0), Index);
}

} // namespace

void markUnsettledNames(const ASTContext &Context, FixityIndex &Index) {
  Marker Mark{Index};
  for (const Decl *D : Context.getTranslationUnitDecl()->decls())
    if (Index.offsetOf(D->getBeginLoc()))
      Mark.visit(D);
  Index.markRedeclared(Mark.Names, Mark.NameOffsets);
}

bool hasConfigurableParameters(const FunctionDecl *Callee, FixityIndex &Index) {
  auto Written = Index.spanOf(Callee->getParametersSourceRange());
  return Index.Headers.choosesParameters(Callee) ||
         (Written && (!Index.hasOnlyPragmas(*Written) ||
                      Index.fixityOf(*Written) == Fixity::Unsettled));
}

bool isConfigurable(QualType T, FixityIndex &Index) {
  while (!T.isNull() && !T.isCanonical()) {
    const clang::Type *Written = T.getTypePtr();
    const auto *Alias = dyn_cast<TypedefType>(Written);
    if (mayChange(Written->getPrefix(), Index) ||
        (Alias && (isUnsettled(Alias->getDecl(), Index) ||
                   Index.Headers.choosesType(Alias->getDecl()))))
      return true;
    if (const auto *Id = dyn_cast<TemplateSpecializationType>(Written))
      return isUnsettled(Id->getTemplateName().getAsTemplateDecl(), Index) ||
             llvm::any_of(Id->template_arguments(),
                          [&](const TemplateArgument &Argument) {
                            return mayChange(Argument, Index);
                          });
    T = Written->getLocallyUnqualifiedSingleStepDesugaredType();
    if (const auto *Array = dyn_cast<ArrayType>(Written))
      T = Array->getElementType();
    else if (T.getTypePtr() == Written)
      T = Written->getPointeeType();
  }
  return false;
}

bool hasConfigurableType(const Expr *E, FixityIndex &Index) {
  const auto *Call = dyn_cast<CXXMemberCallExpr>(E);
  const auto *Member =
      dyn_cast<MemberExpr>(Call ? Call->getCallee()->IgnoreParens() : E);
  const auto *AnyCall = dyn_cast<CallExpr>(E);
  return isConfigurable(E->getType(), Index) ||
         Index.Headers.choosesType(AnyCall ? AnyCall->getDirectCallee()
                                           : E->getReferencedDeclOfCallee()) ||
         (Member && !isBuiltIn(Member->getMemberDecl()) &&
          hasConfigurableType(Member->getBase()->IgnoreParenImpCasts(), Index));
}

bool hasConfigurableOperand(const Expr *E, FixityIndex &Index) {
  return isa<ParenExpr, ImplicitCastExpr, UnaryOperator, BinaryOperator,
             ConditionalOperator, ArraySubscriptExpr>(E) &&
         llvm::any_of(E->children(), [&](const clang::Stmt *Child) {
           const auto *Operand = cast<Expr>(Child);
           return hasConfigurableType(Operand, Index) ||
                  hasConfigurableOperand(Operand, Index);
         });
}

bool isConfigurable(const DeclRefExpr &Name, FixityIndex &Index) {
  const auto *Function = dyn_cast<FunctionDecl>(Name.getDecl());
  return mayChange(Name.getQualifier(), Index) ||
         (Function && fixityOfDefaults(Function->getPrimaryTemplate(), Index) !=
                          Fixity::Settled) ||
         llvm::any_of(Name.template_arguments(),
                      [&](const TemplateArgumentLoc &Written) {
                        return mayChange(Written.getArgument(), Index);
                      });
}

} // namespace cutidy
