#include "cutidy/RewriteKernels.h"
#include "cutidy/Lift/Lift.h"
#include "cutidy/Rules/Helpers.h"
#include "cutidy/Rules/Promises.h"
#include "cutidy/Rules/Rule.h"

namespace cutidy {

/// The comment for a function that a second run must leave alone: one that is
/// versioned for speed, or right only under promises.
static std::string banner(const Outcome &Result, llvm::StringRef Promised) {
  if (Promised.empty() && llvm::none_of(Result.Findings, isSpeedFinding))
    return "";
  std::string Text = FinishedMarker.str() +
                     ", which skips this function while this line is here.";
  return Promised.empty()
             ? Text
             : Text + "\nIt is right only where these promises hold: " +
                   Promised.str();
}

llvm::Expected<Rewrite> rewriteKernels(clang::ASTContext &Context,
                                       clang::Preprocessor &PP,
                                       const Options &Opts,
                                       const RuleFilter &Filter) {
  Rewrite Out;
  PromiseKeeper Promises(Opts);
  HelperWriter Helpers;
  auto RewriteOne = [&](Function &Fn,
                        llvm::ArrayRef<Span> Comments) -> llvm::Error {
    auto Promised = Promises.apply(Fn);
    if (!Promised || Fn.Body.empty())
      return Promised.takeError();
    RuleFilter Own = Filter.forKernel(Fn.Name);
    Outcome Result = Pipeline(Fn, Own, Opts.Missed).run();
    if (Result.Body != Fn.Body) {
      if (auto Definitions = Helpers.definitionsFor(Fn, Result.Body))
        Out.Edits.push_back(std::move(*Definitions));
      Out.Edits.push_back(
          printFunction(Fn, Result.Body, banner(Result, *Promised), Comments));
    }
    llvm::append_range(Out.Findings, Result.Findings);
    return llvm::Error::success();
  };
  auto TrustsConstants = [&](const std::string &Name) {
    return Opts.rulesFor(Name).Level >= 2;
  };
  if (llvm::Error E = forEachFunction(Context, PP, TrustsConstants, RewriteOne))
    return E;
  if (llvm::Error E = Promises.finish())
    return E;
  std::ranges::stable_sort(Out.Edits, {},
                           [](const Edit &E) { return E.Where.Begin; });
  return Out;
}

} // namespace cutidy
