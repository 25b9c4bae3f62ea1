#include "Lifter.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace cutidy {

namespace {

/// The main file's function definitions, in order.
struct Definitions {
  SourceIndex &Index;
  const SourceManager &Sources;
  std::vector<const FunctionDecl *> Functions;
  /// The start of the top-level declaration around each.
  std::vector<SourceLocation> Starts;
  llvm::StringSet<> Names;
  llvm::DenseSet<unsigned> NameOffsets = llvm::DenseSet<unsigned>();

  /// Marks the names whose type the preprocessor decides.
  void markIfUnsettled(const Decl *D) {
    const auto *Name = dyn_cast<NamedDecl>(D);
    if (const auto *Record = dyn_cast<RecordDecl>(D))
      for (const Decl *Member : Record->decls())
        if (isa<FieldDecl, VarDecl, TypedefNameDecl>(Member))
          markIfUnsettled(Member);
    if (!Name || !Name->getIdentifier() || !isa<TypeDecl, DeclaratorDecl>(D))
      return;
    if (auto At = Index.spanOf(D->getLocation());
        At && isa<DeclaratorDecl>(D) && !isa<FieldDecl>(D)) {
      // Generators give CUDA's functions overloads for the targets that lack
      // them.
      if (!isa<FunctionDecl>(D) || !isArithmeticName(Name->getName()))
        Names.insert(Name->getName());
      NameOffsets.insert(At->Begin);
    }
    auto Head = Index.spanOf({D->getBeginLoc(), isa<TypedefNameDecl>(D)
                                                    ? D->getEndLoc()
                                                    : D->getLocation()});
    Fixity Allowed =
        isa<TypedefNameDecl>(D) ? Fixity::Settled : Fixity::SomeValue;
    bool IsKernel = D->hasAttr<CUDAGlobalAttr>();
    if ((isa<TypeDecl, FieldDecl>(D) &&
         Index.conditionalAround(D->getLocation())) ||
        (Head && !IsKernel &&
         (!Index.directivesIn(*Head).empty() ||
          Index.fixityOf(*Head) > Allowed)))
      Index.markUnsettled(Name->getName());
  }

  /// A user's header is not indexed, so any `#else` in it may be for this type.
  void markIfConfigurable(const Decl *D) {
    const auto *Alias = dyn_cast<TypedefNameDecl>(D);
    SourceLocation Where = Sources.getExpansionLoc(D->getLocation());
    if (Alias && Where.isValid() && !Sources.isInSystemHeader(Where) &&
        Alias->getUnderlyingType()->isArithmeticType() &&
        Sources.getBufferData(Sources.getFileID(Where)).contains("#else"))
      Index.markUnsettled(Alias->getName());
  }

  void collect(const Decl *D, SourceLocation Start) {
    if (const auto *Template = dyn_cast<TemplateDecl>(D);
        Template && Template->getTemplatedDecl())
      D = Template->getTemplatedDecl();
    markIfUnsettled(D);
    if (const auto *Defined = dyn_cast<FunctionDecl>(D)) {
      if (Defined->doesThisDeclarationHaveABody() &&
          isa_and_nonnull<CompoundStmt>(Defined->getBody()) &&
          !Defined->isImplicit() && !Defined->isDefaulted() &&
          !Defined->isTemplateInstantiation()) {
        Functions.push_back(Defined);
        Starts.push_back(Start);
      }
    } else if (isa<NamespaceDecl, LinkageSpecDecl>(D)) {
      for (const Decl *Inner : cast<DeclContext>(D)->decls())
        collect(Inner, Start);
    }
  }
};

} // namespace

llvm::Error forEachFunction(
    ASTContext &Context, Preprocessor &PP,
    llvm::function_ref<LiftOptions(const std::string &)> OptionsFor,
    llvm::function_ref<llvm::Error(Function &, llvm::ArrayRef<Span>)> Use) {
  SourceIndex Index(PP);
  BehaviourScanner Scanner(Index);
  const SourceManager &Sources = Context.getSourceManager();
  Definitions Found{Index, Sources};
  for (const Decl *D : Context.getTranslationUnitDecl()->decls())
    if (SourceLocation Start = Sources.getExpansionLoc(D->getBeginLoc());
        Start.isValid() && Sources.isWrittenInMainFile(Start))
      Found.collect(D, Start);
    else
      Found.markIfConfigurable(D);

  Index.markRedeclared(Found.Names, Found.NameOffsets);

  for (auto [Decl, Start] : llvm::zip(Found.Functions, Found.Starts)) {
    const clang::Stmt *Body = Decl->getBody();
    auto Braces = Index.spanOf(Body->getSourceRange());
    bool IsKernel = Decl->hasAttr<CUDAGlobalAttr>();
    // Host code may rely on what device code need not, such as exceptions.
    bool OnDeviceOnly = Decl->hasAttr<CUDADeviceAttr>() &&
                        !Decl->hasAttr<CUDAHostAttr>() && !Decl->isConstexpr();
    if (!Braces || Body->getBeginLoc().isMacroID() ||
        Body->getEndLoc().isMacroID() || !(IsKernel || OnDeviceOnly))
      continue;

    Function Fn;
    Fn.Source = Index.text(Index.wholeFile());
    Fn.Name = Decl->getNameAsString();
    Fn.NameAt = Index.spanOf(Decl->getLocation()).value_or(*Braces);
    Fn.Braces = *Braces;
    Fn.IsKernel = IsKernel;
    Fn.HelperOffset = Index.placeBefore(Sources.getFileOffset(Start));
    Lifter Lift(*Decl, Fn, Index, Scanner, OptionsFor(Fn.Name));
    Lift.run();
    if (IsKernel)
      liftLaunch(*Decl, Found.Functions, Index, Lift, Fn);

    llvm::ArrayRef<Span> Comments = Index.commentsIn(*Braces);
    for (Span Comment : Comments) {
      Fn.HasSuppressions |= Index.text(Comment).contains("NOLINT");
      if (Index.text(Comment).contains(FinishedMarker))
        Fn.Body.clear();
    }
    if (llvm::Error E = Use(Fn, Comments))
      return E;
  }
  return llvm::Error::success();
}

} // namespace cutidy
