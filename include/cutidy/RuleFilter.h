// Decides which rules may act where: the level, `--checks` and NOLINT comments.

#ifndef CUTIDY_RULEFILTER_H
#define CUTIDY_RULEFILTER_H

#include "cutidy/Finding.h"
#include "cutidy/Options.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace cutidy {

/// Rule names are passed without the `cutidy-` prefix.
class RuleFilter {
public:
  /// Fails on a malformed glob or an unmatched NOLINTBEGIN or NOLINTEND.
  static llvm::Expected<RuleFilter> create(llvm::StringRef Source,
                                           const Options &Opts);

  bool enabled(llvm::StringRef Rule) const;

  /// Whether a NOLINT comment for `Rule` covers any line that `Where` touches.
  bool suppressed(llvm::StringRef Rule, Span Where) const;
};

} // namespace cutidy

#endif
