// Decides whether an operand can be computed ahead of its statement.

#ifndef CUTIDY_REPAIR_PLACEMENT_H
#define CUTIDY_REPAIR_PLACEMENT_H

#include "cutidy/Repair/Patch.h"
#include "cutidy/Repair/Site.h"
#include "llvm/ADT/DenseMap.h"

namespace cutidy {

class Placement {
public:
  Placement(const Patch &Out, llvm::ArrayRef<Site> Sites);

  /// Whether evaluating `S` surely changes nothing and reads nothing volatile.
  bool isPure(const clang::Stmt *S) const;

  /// Whether an error further out still hides if `At` is always evaluated.
  static bool mustWait(const Site &At);

  /// Where temporaries for the operands of `At` can be declared without a
  /// change in whether, how often or in what order anything is evaluated.
  std::optional<Anchor> anchor(const Site &At) const;

private:
  bool isPureNode(const clang::Stmt *S) const;
  bool canLeave(const clang::Expr *Parent, const clang::Stmt *Child,
                bool Pure) const;
  std::optional<Anchor>
  anchorAt(const clang::Stmt *Statement,
           llvm::ArrayRef<const clang::Stmt *> Around) const;

  const Patch &Out;
  bool HasGoto;
  mutable llvm::DenseMap<const clang::Stmt *, bool> Purity;
  llvm::DenseMap<const clang::Stmt *, const Site *> SiteOf;
};

} // namespace cutidy

#endif
