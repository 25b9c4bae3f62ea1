// Writes an operation on vectors as one call that builds its result lane by
// lane, evaluating each operand once.

#ifndef CUTIDY_REPAIR_LANEWISE_H
#define CUTIDY_REPAIR_LANEWISE_H

#include "cutidy/Repair/Placement.h"
#include "cutidy/Repair/Vectors.h"

namespace cutidy {

struct LaneWise {
  struct Operand {
    const clang::Expr *Value;
    llvm::StringRef Role; ///< Names its temporary, if it needs one.
  };

  llvm::StringRef Rule;
  std::string Message;
  /// The expression to replace: the site, or one of its operands.
  const clang::Expr *Replaces = nullptr;
  /// Vectors or scalars, in the order of evaluation.
  std::vector<Operand> Operands;
  /// One lane, with `{0}`, `{1}` and `{2}` for the operands' lanes.
  std::string Lane;
  Vector Result;
  /// Whether the result is assigned to the last operand.
  bool Assigns = false;
};

/// Does nothing if the operands' widths differ, or no `Replacement` can be
/// made.
void expand(const LaneWise &Operation, const Site &At, const Placement &Places,
            Patch &Out);

} // namespace cutidy

#endif
