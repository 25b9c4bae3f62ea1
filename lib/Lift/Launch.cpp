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

using Launches = llvm::SmallSetVector<const CUDAKernelCallExpr *, 2>;

void findLaunches(const clang::Stmt *S, const FunctionDecl &Kernel,
                  Launches &Found) {
  if (const auto *Launch = dyn_cast<CUDAKernelCallExpr>(S);
      Launch && Launch->getDirectCallee() &&
      declaresSameEntity(Launch->getDirectCallee(), &Kernel))
    Found.insert(Launch);
  for (const clang::Stmt *Child : S->children())
    if (Child)
      findLaunches(Child, Kernel, Found);
}

/// Whether `Launch` plainly asks for no dynamic shared memory.
bool isPlain(const CUDAKernelCallExpr *Launch) {
  // In a template, default arguments may not be filled in yet.
  const CallExpr *Config = Launch->getConfig();
  if (Config->getNumArgs() < 3 || Config->getEndLoc().isMacroID())
    return false;
  const Expr *Bytes = Config->getArg(2)->IgnoreParenImpCasts();
  const auto *Literal = dyn_cast<IntegerLiteral>(Bytes);
  return isa<CXXDefaultArgExpr>(Bytes) ||
         (Literal && Literal->getLocation().isFileID() &&
          Literal->getValue().isZero());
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

/// From the kernel's first declaration in the file to the file's end.
Span reachOf(const FunctionDecl &Kernel, const SourceIndex &Index) {
  return {Index.offsetOf(Kernel.getFirstDecl()->getLocation()).value_or(0),
          Index.wholeFile().End};
}

/// How often the file names the kernel other than to declare it, under any `-D`
/// flags. None if a macro may name it.
std::optional<unsigned> countUses(const FunctionDecl &Kernel,
                                  const FixityIndex &Index,
                                  llvm::StringRef Name) {
  if (Index.NamesInMacros.contains(Name) ||
      Index.mayPaste(reachOf(Kernel, Index)))
    return std::nullopt;
  return Index.mentionsOf(Name).size() -
         llvm::count_if(Kernel.redecls(), [&](const FunctionDecl *D) {
           return D->getLocation().isFileID() &&
                  Index.offsetOf(D->getLocation());
         });
}

/// Whether no other file can name the kernel.
bool isPrivateToFile(const FunctionDecl &Kernel, const SourceIndex &Index) {
  const SourceManager &Sources = Kernel.getASTContext().getSourceManager();
  return !Kernel.isExternallyVisible() && !Kernel.isTemplated() &&
         Index.offsetOf(Kernel.getFirstDecl()->getLocation()) &&
         Sources.getFilename(Sources.getExpansionLoc(Kernel.getLocation()))
             .ends_with(".cu") &&
         llvm::none_of(Index.directivesIn(reachOf(Kernel, Index)),
                       [](const Directive &D) { return D.Name == "include"; });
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

/// The limit that `Bounds` sets, and its text, if no `-D` flag can change it.
std::optional<std::pair<Int, Span>>
readBounds(const CUDALaunchBoundsAttr &Bounds, FixityIndex &Index,
           Lifter &Values) {
  auto Where = Index.spanAround(Bounds.getRange());
  if (!Where || Index.fixityOf(*Where) != Fixity::Settled)
    return std::nullopt;
  // The limit is an argument of CUDA's own macro, so its text is read too.
  llvm::ArrayRef<RawToken> Tokens = Index.tokensIn(*Where);
  auto Limit = Values.trustedValue(Bounds.getMaxThreads());
  if (unsigned Literal = 0;
      Tokens.size() > 3 && Index.text(Tokens[0].Where) == "__launch_bounds__" &&
      (Tokens[3].Kind == tok::comma || Tokens[3].Kind == tok::r_paren) &&
      !Index.text(Tokens[2].Where).getAsInteger(0, Literal))
    Limit = Literal;
  return Limit.transform(
      [&](Int Threads) { return std::pair(Threads, *Where); });
}

void liftLaunchBounds(const FunctionDecl &Kernel, FixityIndex &Index,
                      Lifter &Values, Function &Fn) {
  const auto *Own = Kernel.getAttr<CUDALaunchBoundsAttr>();
  auto Found = Own && !Own->isInherited() ? readBounds(*Own, Index, Values)
                                          : std::nullopt;
  if (!Found || Found->first < 1 || Found->first > Fn.MaxThreads)
    return;
  // nvcc obeys the last that it reads, so all from here on must agree.
  for (const FunctionDecl *D = Kernel.getMostRecentDecl();
       D != Kernel.getPreviousDecl(); D = D->getPreviousDecl())
    for (const auto *Bounds : D->specific_attrs<CUDALaunchBoundsAttr>())
      if (auto Other = readBounds(*Bounds, Index, Values);
          !Bounds->isInherited() && (!Other || Other->first != Found->first))
        return;
  std::tie(Fn.MaxThreads, Fn.LaunchBoundsAt) = *Found;
}

void liftShape(const CUDAKernelCallExpr &Launch, const FunctionDecl &Launcher,
               const SourceIndex &Index, Lifter &Values, Function &Fn) {
  auto Body = Index.spanOf(Launcher.getBody()->getSourceRange()),
       Where = Index.spanOf(Launch.getSourceRange());
  if (!Where || !Body || !Index.directivesIn(*Body).empty() ||
      Launch.getBeginLoc().isMacroID() || Launch.getConfig()->getNumArgs() < 2)
    return;
  for (auto [Argument, Size] :
       {std::pair(0, Storage::GridDim), std::pair(1, Storage::BlockDim)}) {
    const CXXConstructExpr *Shape =
        findShape(Launch.getConfig()->getArg(Argument), Index, *Body);
    for (unsigned Axis = 0; Shape && Axis < 3; ++Axis) {
      const Expr *Extent = Shape->getArg(Axis);
      if (auto Value =
              isa<CXXDefaultArgExpr>(Extent) ? 1 : Values.trustedValue(Extent);
          Value > 0)
        Fn.Givens.push_back(
            {Fn.Terms.binary(Op::Eq, Fn.Terms.launchValue(Size, Axis), *Value),
             {*Where, "this is the kernel's only launch"}});
    }
  }
}

} // namespace

void liftLaunch(const FunctionDecl &Kernel,
                llvm::ArrayRef<const FunctionDecl *> All, FixityIndex &Index,
                Lifter &Values, Function &Fn) {
  liftLaunchBounds(Kernel, Index, Values, Fn);
  std::optional<unsigned> Uses = countUses(Kernel, Index, Fn.Name);
  bool IsLaunchedOnce =
      safe("lift.only-launch", Uses == 1U && isPrivateToFile(Kernel, Index));
  unsigned Plain = 0;
  for (const FunctionDecl *Launcher : functionsAround(Fn.Name, All, Index)) {
    Launches Found;
    findLaunches(Launcher->getBody(), Kernel, Found);
    Plain += llvm::count_if(Found, isPlain);
    if (IsLaunchedOnce && !Found.empty())
      liftShape(*Found.front(), *Launcher, Index, Values, Fn);
  }
  Fn.MayGetDynamicShared = !Uses || *Uses > Plain;
}

} // namespace cutidy
