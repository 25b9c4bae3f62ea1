// Decides which rules may act where: the level, `--checks` and NOLINT comments.

#ifndef CUTIDY_RULEFILTER_H
#define CUTIDY_RULEFILTER_H

#include "cutidy/Finding.h"
#include "cutidy/Options.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"
#include <memory>

namespace cutidy {

/// Rule names are passed without the `cutidy-` prefix.
class RuleFilter {
public:
  /// Fails on a glob that enables no rule, and on an unmatched NOLINTBEGIN or
  /// NOLINTEND.
  static llvm::Expected<RuleFilter> create(llvm::StringRef Source,
                                           const Options &Opts);

  /// The same comments, with the rules that the options give this kernel.
  RuleFilter forKernel(llvm::StringRef Name) const;

  bool enabled(llvm::StringRef Rule) const { return Enabled.contains(Rule); }

  /// Whether a NOLINT comment for `Rule` covers any line that `Where` touches.
  bool suppressed(llvm::StringRef Rule, Span Where) const;

private:
  struct FileWide {
    llvm::StringMap<llvm::StringSet<>> EnabledByKernel;
    /// For each rule, the text that it must leave alone: sorted and disjoint.
    llvm::StringMap<std::vector<Span>> Suppressed;
  };

  llvm::StringSet<> Enabled;
  std::shared_ptr<const FileWide> File = std::make_shared<FileWide>();
};

} // namespace cutidy

#endif
