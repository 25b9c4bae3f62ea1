// Gives repeated terms names, at the outermost place where that is safe.

#ifndef CUTIDY_RULES_NAMING_H
#define CUTIDY_RULES_NAMING_H

#include "cutidy/Rules/Rule.h"

namespace cutidy {

/// Says whether a stable term that is written `Count` times deserves a name.
/// One that is invariant in a loop counts `LoopFactor` times for that loop.
struct NamingPolicy {
  llvm::function_ref<bool(TermRef T, unsigned Count)> Deserves;
  unsigned LoopFactor = 1;
  /// Told of each name, with the first statement that uses it.
  llvm::function_ref<void(TermRef T, unsigned Count, StmtRef User)> Named;
  /// Whether a term without a division is named outside all of its guards.
  bool LeavesGuards = true;
};

Block nameTerms(Pipeline &P, const Block &Body, const NamingPolicy &Policy);

} // namespace cutidy

#endif
