#include "Configuration.h"
#include "Behaviour.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace cutidy {

namespace {

struct Marker {
  SourceIndex &Index;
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
        if (!isa<RecordDecl>(D) ||
            isa<FieldDecl, VarDecl, TypedefNameDecl>(Inner))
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
    auto Head = Index.spanOf(
        {D->getBeginLoc(), IsAlias ? D->getEndLoc() : D->getLocation()});
    Fixity Allowed = IsAlias ? Fixity::Settled : Fixity::SomeValue;
    if ((isa<TypeDecl, FieldDecl>(D) &&
         Index.conditionalAround(D->getLocation())) ||
        (Head && !D->hasAttr<CUDAGlobalAttr>() &&
         (!Index.directivesIn(*Head).empty() ||
          Index.fixityOf(*Head) > Allowed)))
      Index.markUnsettled(D->getName());
  }

  /// Marks the names that a `using` or an alias brings in.
  void markImported(const NamedDecl *D) {
    const auto *Directive = dyn_cast<UsingDirectiveDecl>(D);
    if (!Directive)
      return Index.markUnsettled(D->getNameAsString());
    for (const NamespaceDecl *Part :
         Directive->getNominatedNamespace()->redecls())
      if (!Sources.isInSystemHeader(Part->getLocation()))
        for (const Decl *Member : Part->decls())
          if (const auto *Name = dyn_cast<NamedDecl>(Member))
            Index.markUnsettled(Name->getNameAsString());
  }

  /// A user's header is not indexed, so any `#else` in it may be for this type.
  void visitIncluded(const Decl *D) {
    const auto *Alias = dyn_cast<TypedefNameDecl>(D);
    SourceLocation Where = Sources.getExpansionLoc(D->getLocation());
    if (Alias && Where.isValid() && !Sources.isInSystemHeader(Where) &&
        Alias->getUnderlyingType()->isArithmeticType() &&
        Sources.getBufferData(Sources.getFileID(Where)).contains("#else"))
      Index.markUnsettled(Alias->getName());
  }
};

bool mayChange(const TemplateArgument &Argument) {
  if (Argument.getKind() == TemplateArgument::Type)
    return isChosenByValue(Argument.getAsType());
  if (Argument.getKind() != TemplateArgument::Expression)
    return false;
  const Expr *Value = Argument.getAsExpr()->IgnoreParenImpCasts();
  return !isa<IntegerLiteral, CXXBoolLiteralExpr>(Value) ||
         Value->getExprLoc().isMacroID();
}

bool mayChange(NestedNameSpecifier Qualifier) {
  return Qualifier.getKind() == NestedNameSpecifier::Kind::Type &&
         isChosenByValue(QualType(Qualifier.getAsType(), 0));
}

} // namespace

void markUnsettledNames(const ASTContext &Context, SourceIndex &Index) {
  Marker Mark{Index, Context.getSourceManager()};
  for (const Decl *D : Context.getTranslationUnitDecl()->decls())
    if (Index.offsetOf(D->getBeginLoc()))
      Mark.visit(D);
    else
      Mark.visitIncluded(D);
  Index.markRedeclared(Mark.Names, Mark.NameOffsets);
}

bool isChosenByValue(QualType T) {
  while (!T.isNull() && !T.isCanonical()) {
    const clang::Type *Written = T.getTypePtr();
    if (mayChange(Written->getPrefix()))
      return true;
    if (const auto *Id = dyn_cast<TemplateSpecializationType>(Written))
      return llvm::any_of(
          Id->template_arguments(),
          [](const TemplateArgument &Argument) { return mayChange(Argument); });
    T = Written->getLocallyUnqualifiedSingleStepDesugaredType();
    if (const auto *Array = dyn_cast<ArrayType>(Written))
      T = Array->getElementType();
    else if (T.getTypePtr() == Written)
      T = Written->getPointeeType();
  }
  return false;
}

bool isChosenByValue(const DeclRefExpr &Name) {
  return mayChange(Name.getQualifier()) ||
         llvm::any_of(Name.template_arguments(),
                      [](const TemplateArgumentLoc &Written) {
                        return mayChange(Written.getArgument());
                      });
}

} // namespace cutidy
