// Finds the bounds checks in a piece of code, and the condition on outer values
// under which one passes for every thread and every inner iteration.

#ifndef CUTIDY_ANALYSIS_BOUNDSCHECKS_H
#define CUTIDY_ANALYSIS_BOUNDSCHECKS_H

#include "cutidy/Analysis/Flow.h"

namespace cutidy {

struct BoundsCheck {
  Poly Margin;  ///< The check passes where this is at least zero.
  Facts *Known; ///< What holds at the check.
  StmtRef Where;

  /// A lower bound on the margin, in terms of the summands that `Keep` accepts.
  /// Invalid if the others can vary by more than `MaxSpread`.
  Poly worstCase(llvm::function_ref<bool(const Summand &)> Keep,
                 Int MaxSpread) const;
};

/// The checks of guards, and of selects that guard a load, in `Body`, which
/// starts where `State` stands.
std::vector<BoundsCheck> findBoundsChecks(Flow &State,
                                          llvm::ArrayRef<StmtRef> Body);

} // namespace cutidy

#endif
