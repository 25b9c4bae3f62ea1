// One round of the kernel rules over a file that parsed without errors.

#ifndef CUTIDY_REWRITEKERNELS_H
#define CUTIDY_REWRITEKERNELS_H

#include "cutidy/Finding.h"
#include "cutidy/Options.h"
#include "cutidy/RuleFilter.h"
#include "llvm/Support/Error.h"

namespace clang {
class ASTContext;
class Preprocessor;
} // namespace clang

namespace cutidy {

/// Lifts the main file's device functions, runs the rules and prints what
/// changed. Fails on promises that are malformed or contradictory.
llvm::Expected<Rewrite> rewriteKernels(clang::ASTContext &Context,
                                       clang::Preprocessor &PP,
                                       const Options &Opts,
                                       const RuleFilter &Filter);

} // namespace cutidy

#endif
