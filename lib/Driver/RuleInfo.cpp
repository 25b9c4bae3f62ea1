#include "cutidy/RuleInfo.h"
#include "llvm/ADT/STLExtras.h"
#include <tuple>

namespace cutidy {

llvm::ArrayRef<RuleInfo> allRules() {
  static const std::vector<RuleInfo> All = [] {
    std::vector<RuleInfo> Rules = repairRules();
    llvm::append_range(Rules, kernelRules());
    llvm::sort(Rules, [](const RuleInfo &A, const RuleInfo &B) {
      return std::tie(A.Level, A.Name) < std::tie(B.Level, B.Name);
    });
    return Rules;
  }();
  return All;
}

} // namespace cutidy
