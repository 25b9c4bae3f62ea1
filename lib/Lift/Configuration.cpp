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

struct Marker {
  FixityIndex &Index;
  const SourceManager &Sources;
  /// The file's variables and functions, and where each is declared.
  llvm::StringSet<> Names;
  llvm::DenseSet<unsigned> NameOffsets = llvm::DenseSet<unsigned>();

  void visit(const Decl *D) {
    if (const auto *Template = dyn_cast<TemplateDecl>(D);
        Template && Template->getTemplatedDecl())
      D = Template->getTemplatedDecl();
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

  /// A header is not indexed, so any `#else` in it may be for a type.
  void visitIncluded(const Decl *D) {
    SourceLocation Where = Sources.getExpansionLoc(D->getLocation());
    if (!isa<NamespaceDecl, LinkageSpecDecl, RecordDecl, TypedefNameDecl>(D) ||
        Where.isInvalid() || isInKnownHeader(D))
      return;
    const auto *Alias = dyn_cast<TypedefNameDecl>(D);
    if (!Alias)
      for (const Decl *Inner : cast<DeclContext>(D)->decls())
        visitIncluded(Inner);
    else if (Alias->getUnderlyingType()->isArithmeticType() &&
             (Alias->getTypeSourceInfo()
                  ->getTypeLoc()
                  .getBeginLoc()
                  .isMacroID() ||
              Sources.getBufferData(Sources.getFileID(Where)).contains("#el")))
      Index.markUnsettled(Alias->getName());
  }
};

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
  Marker Mark{Index, Context.getSourceManager()};
  for (const Decl *D : Context.getTranslationUnitDecl()->decls())
    if (Index.offsetOf(D->getBeginLoc()))
      Mark.visit(D);
    else
      Mark.visitIncluded(D);
  Index.markRedeclared(Mark.Names, Mark.NameOffsets);
}

bool isConfigurable(QualType T, FixityIndex &Index) {
  while (!T.isNull() && !T.isCanonical()) {
    const clang::Type *Written = T.getTypePtr();
    const auto *Alias = dyn_cast<TypedefType>(Written);
    if (mayChange(Written->getPrefix(), Index) ||
        (Alias &&
         Index.fixityOf(Alias->getDecl()->getName()) == Fixity::Unsettled))
      return true;
    if (const auto *Id = dyn_cast<TemplateSpecializationType>(Written))
      return llvm::any_of(Id->template_arguments(),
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
  return isConfigurable(E->getType(), Index) ||
         (Member && !isBuiltIn(Member->getMemberDecl()) &&
          hasConfigurableType(Member->getBase()->IgnoreParenImpCasts(), Index));
}

bool isConfigurable(const DeclRefExpr &Name, FixityIndex &Index) {
  return mayChange(Name.getQualifier(), Index) ||
         llvm::any_of(Name.template_arguments(),
                      [&](const TemplateArgumentLoc &Written) {
                        return mayChange(Written.getArgument(), Index);
                      });
}

} // namespace cutidy
