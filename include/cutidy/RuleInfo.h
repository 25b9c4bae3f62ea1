// The names and descriptions of the rules: the one source of `--list-checks`,
// `--explain` and the rule pages in docs/.

#ifndef CUTIDY_RULEINFO_H
#define CUTIDY_RULEINFO_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <vector>

namespace cutidy {

/// Begins every rule's name wherever users see it.
inline constexpr llvm::StringLiteral RulePrefix = "cutidy-";

enum class RuleLevel : std::uint8_t { Repair, O1, O2, Report };

struct RuleInfo {
  llvm::StringRef Name; ///< Without the `cutidy-` prefix.
  RuleLevel Level;
  llvm::StringRef Summary;     ///< One line.
  llvm::StringRef Explanation; ///< Markdown, without a title.
};

/// The rules that mend code which does not compile.
std::vector<RuleInfo> repairRules();

/// The rules that work on the kernel model.
std::vector<RuleInfo> kernelRules();

/// Every rule, sorted by level and then by name.
llvm::ArrayRef<RuleInfo> allRules();

} // namespace cutidy

#endif
