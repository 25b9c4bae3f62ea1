#include "cutidy/RewriteKernels.h"
#include "cutidy/RuleInfo.h"

namespace cutidy {

std::vector<RuleInfo> kernelRules() { return {}; }

llvm::Expected<Rewrite> rewriteKernels(clang::ASTContext &,
                                       clang::Preprocessor &, const Options &,
                                       const RuleFilter &) {
  return Rewrite{};
}

} // namespace cutidy
