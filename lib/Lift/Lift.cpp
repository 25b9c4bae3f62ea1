#include "Configuration.h"
#include "Lifter.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace cutidy {

namespace {

/// Where a top-level declaration begins, and the last token of the one before.
struct Neighbourhood {
  unsigned Start;
  std::optional<unsigned> Previous;
};

/// The main file's function definitions, in order.
struct Definitions {
  std::vector<const FunctionDecl *> Functions;
  /// Of the top-level declaration around each.
  std::vector<Neighbourhood> Places;

  void collect(const Decl *D, Neighbourhood Place) {
    if (const auto *Template = dyn_cast<TemplateDecl>(D);
        Template && Template->getTemplatedDecl())
      D = Template->getTemplatedDecl();
    if (const auto *Defined = dyn_cast<FunctionDecl>(D)) {
      if (Defined->doesThisDeclarationHaveABody() &&
          isa_and_nonnull<CompoundStmt>(Defined->getBody()) &&
          !Defined->isImplicit() && !Defined->isDefaulted() &&
          !Defined->isTemplateInstantiation()) {
        Functions.push_back(Defined);
        Places.push_back(Place);
      }
    } else if (isa<NamespaceDecl, LinkageSpecDecl>(D)) {
      for (const Decl *Inner : cast<DeclContext>(D)->decls())
        collect(Inner, Place);
    }
  }
};

} // namespace

llvm::Error forEachFunction(
    ASTContext &Context, Preprocessor &PP,
    llvm::function_ref<bool(const std::string &)> TrustsConstants,
    llvm::function_ref<llvm::Error(Function &, llvm::ArrayRef<Span>)> Use) {
  FixityIndex Index(PP);
  BehaviourScanner Scanner(Index);
  markUnsettledNames(Context, Index);
  Definitions Found;
  std::optional<unsigned> Previous;
  for (const Decl *D : Context.getTranslationUnitDecl()->decls())
    if (auto Start = Index.offsetOf(D->getBeginLoc())) {
      // A struct that a parameter list declares comes before its function.
      Found.collect(D, {*Start, Previous < Start ? Previous : std::nullopt});
      Previous = Index.offsetOf(Context.getSourceManager()
                                    .getExpansionRange(D->getEndLoc())
                                    .getEnd());
    }

  for (auto [Decl, Place] : llvm::zip(Found.Functions, Found.Places)) {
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
    Fn.Source = Index.source();
    Fn.Name = Decl->getNameAsString();
    Fn.NameAt = Index.spanOf(Decl->getLocation()).value_or(*Braces);
    Fn.Braces = *Braces;
    Fn.IsKernel = IsKernel;
    Fn.HelperOffset = Index.placeBefore(Place.Start, Place.Previous);
    Lifter Lift(*Decl, Fn, Index, Scanner, TrustsConstants(Fn.Name));
    Lift.run();
    if (IsKernel)
      liftLaunch(*Decl, Found.Functions, Index, Lift, Fn);

    llvm::ArrayRef<Span> Comments = Index.commentsIn(*Braces);
    for (Span Comment : Comments)
      if (Index.text(Comment).contains(FinishedMarker))
        Fn.Body.clear();
    if (llvm::Error E = Use(Fn, Comments))
      return E;
  }
  return llvm::Error::success();
}

} // namespace cutidy
