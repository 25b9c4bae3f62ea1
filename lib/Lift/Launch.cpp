// What the file itself says of how a kernel is launched.

#include "Lifter.h"
#include "cutidy/Safe.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace clang;

namespace cutidy {

namespace {

const CUDAKernelCallExpr *asLaunch(const clang::Stmt *S,
                                   const FunctionDecl &Kernel) {
  const auto *Launch = dyn_cast<CUDAKernelCallExpr>(S);
  return Launch && Launch->getDirectCallee() &&
                 declaresSameEntity(Launch->getDirectCallee(), &Kernel)
             ? Launch
             : nullptr;
}

const CUDAKernelCallExpr *findLaunch(const clang::Stmt *S,
                                     const FunctionDecl &Kernel) {
  const CUDAKernelCallExpr *Launch = asLaunch(S, Kernel);
  for (const clang::Stmt *Child : S->children())
    if (Child && !Launch)
      Launch = findLaunch(Child, Kernel);
  return Launch;
}

/// Collects the launches in `S` that plainly ask for no dynamic shared memory.
void findPlainLaunches(const clang::Stmt *S, const FunctionDecl &Kernel,
                       llvm::SmallPtrSetImpl<const clang::Stmt *> &Found) {
  // In a template, default arguments may not be filled in yet.
  if (const CUDAKernelCallExpr *Launch = asLaunch(S, Kernel);
      Launch && Launch->getConfig()->getNumArgs() > 2 &&
      Launch->getConfig()->getEndLoc().isFileID()) {
    const Expr *Bytes = Launch->getConfig()->getArg(2)->IgnoreParenImpCasts();
    const auto *Literal = dyn_cast<IntegerLiteral>(Bytes);
    if (isa<CXXDefaultArgExpr>(Bytes) ||
        (Literal && Literal->getLocation().isFileID() &&
         Literal->getValue().isZero()))
      Found.insert(Launch);
  }
  for (const clang::Stmt *Child : S->children())
    if (Child)
      findPlainLaunches(Child, Kernel, Found);
}

unsigned countMentions(const SourceIndex &Index, Span Where,
                       llvm::StringRef Name) {
  llvm::ArrayRef<unsigned> All = Index.mentionsOf(Name);
  return llvm::lower_bound(All, Where.End) -
         llvm::lower_bound(All, Where.Begin);
}

/// The functions, out of `All` in the file's order, that may mention `Name`.
llvm::SmallSetVector<const FunctionDecl *, 4>
functionsAround(llvm::StringRef Name, llvm::ArrayRef<const FunctionDecl *> All,
                const SourceIndex &Index) {
  llvm::SmallSetVector<const FunctionDecl *, 4> Found;
  for (unsigned Mention : Index.mentionsOf(Name)) {
    const auto *Next = llvm::partition_point(All, [&](const FunctionDecl *F) {
      return Index.offsetOf(F->getEndLoc()) < Mention;
    });
    if (Next != All.end())
      Found.insert(*Next);
  }
  return Found;
}

/// Whether the text leaves room for no launch but one, under any `-D` flags.
bool isLaunchedOnce(const FunctionDecl &Kernel, const SourceIndex &Index,
                    const Function &Fn) {
  const SourceManager &Sources = Kernel.getASTContext().getSourceManager();
  return !Kernel.isExternallyVisible() && !Kernel.isTemplated() &&
         !Index.NamesInMacros.contains(Fn.Name) &&
         Sources.getFilename(Sources.getExpansionLoc(Kernel.getLocation()))
             .ends_with(".cu") &&
         llvm::none_of(
             Index.directivesIn({Fn.NameAt.Begin, Index.wholeFile().End}),
             [](const Directive &D) { return D.Name == "include"; }) &&
         countMentions(Index, Index.wholeFile(), Fn.Name) ==
             1 + llvm::range_size(Kernel.redecls());
}

/// The `dim3(...)` that gives a launch argument its value.
const CXXConstructExpr *findShape(const Expr *E, const SourceIndex &Index,
                                  Span Launcher) {
  E = E->IgnoreImplicit()->IgnoreParenCasts();
  if (const auto *Name = dyn_cast<DeclRefExpr>(E)) {
    const auto *V = dyn_cast<VarDecl>(Name->getDecl());
    bool UsedOnce = V && V->isLocalVarDecl() && V->getInit() &&
                    !Index.NamesInMacros.contains(V->getName()) &&
                    countMentions(Index, Launcher, V->getName()) == 2;
    return UsedOnce ? findShape(V->getInit(), Index, Launcher) : nullptr;
  }
  const auto *Construct = dyn_cast<CXXConstructExpr>(E);
  if (Construct && Construct->getConstructor()->isCopyOrMoveConstructor())
    return findShape(Construct->getArg(0), Index, Launcher);
  return Construct && Construct->getNumArgs() == 3 &&
                 Construct->getConstructor()->getParent()->getName() ==
                     "dim3" &&
                 isBuiltIn(Construct->getConstructor())
             ? Construct
             : nullptr;
}

} // namespace

void liftLaunch(const FunctionDecl &Kernel,
                llvm::ArrayRef<const FunctionDecl *> All, FixityIndex &Index,
                Lifter &Values, Function &Fn) {
  if (const auto *Bounds = Kernel.getAttr<CUDALaunchBoundsAttr>()) {
    auto Where = Index.spanOf(Kernel.getASTContext()
                                  .getSourceManager()
                                  .getExpansionRange(Bounds->getRange())
                                  .getAsRange());
    // The limit is an argument of CUDA's own macro, so its text is read too.
    llvm::ArrayRef<RawToken> Tokens =
        Where ? Index.tokensIn(*Where) : llvm::ArrayRef<RawToken>();
    auto Limit = Values.trustedValue(Bounds->getMaxThreads());
    if (unsigned Literal = 0;
        Tokens.size() > 3 &&
        Index.text(Tokens[0].Where) == "__launch_bounds__" &&
        (Tokens[3].Kind == tok::comma || Tokens[3].Kind == tok::r_paren) &&
        !Index.text(Tokens[2].Where).getAsInteger(0, Literal))
      Limit = Literal;
    if (Where && Limit > 0 && Limit < Fn.MaxThreads + 1 &&
        !Bounds->isInherited() && Index.fixityOf(*Where) == Fixity::Settled) {
      Fn.MaxThreads = *Limit;
      Fn.LaunchBoundsAt = *Where;
    }
  }

  auto Launchers = functionsAround(Fn.Name, All, Index);
  llvm::SmallPtrSet<const clang::Stmt *, 4> Plain;
  for (const FunctionDecl *Launcher : Launchers)
    findPlainLaunches(Launcher->getBody(), Kernel, Plain);
  Fn.MayGetDynamicShared =
      Index.NamesInMacros.contains(Fn.Name) ||
      Index.mentionsOf(Fn.Name).size() >
          Plain.size() + llvm::range_size(Kernel.redecls());
  if (!safe("lift.only-launch", isLaunchedOnce(Kernel, Index, Fn)))
    return;
  for (const FunctionDecl *Launcher : Launchers) {
    const CUDAKernelCallExpr *Launch = findLaunch(Launcher->getBody(), Kernel);
    auto Body = Index.spanOf(Launcher->getBody()->getSourceRange());
    auto Where = Launch ? Index.spanOf(Launch->getSourceRange()) : std::nullopt;
    if (!Where || !Body || !Index.directivesIn(*Body).empty() ||
        Launch->getBeginLoc().isMacroID() ||
        Launch->getConfig()->getNumArgs() < 2)
      continue;
    for (auto [Argument, Size] :
         {std::pair(0, Storage::GridDim), std::pair(1, Storage::BlockDim)}) {
      const CXXConstructExpr *Shape =
          findShape(Launch->getConfig()->getArg(Argument), Index, *Body);
      for (unsigned Axis = 0; Shape && Axis < 3; ++Axis) {
        const Expr *Extent = Shape->getArg(Axis);
        if (auto Value = isa<CXXDefaultArgExpr>(Extent)
                             ? 1
                             : Values.trustedValue(Extent);
            Value > 0)
          Fn.Givens.push_back(
              {Fn.Terms.binary(Op::Eq, Fn.Terms.launchValue(Size, Axis),
                               *Value),
               {*Where, "this is the kernel's only launch"}});
      }
    }
  }
}

} // namespace cutidy
