// What statements may read, write and synchronize, and what may alias what.

#ifndef CUTIDY_ANALYSIS_EFFECTS_H
#define CUTIDY_ANALYSIS_EFFECTS_H

#include "cutidy/Model/Function.h"
#include "llvm/ADT/SetVector.h"

namespace cutidy {

using VariableSet = llvm::SmallSetVector<const Variable *, 4>;

struct Effects {
  /// Variables that it declares, and registers that it assigns.
  VariableSet Changed;
  /// The roots of its accesses, with null for unknown memory.
  VariableSet Loaded, Stored;
  unsigned Traits = 0;
  bool Returns = false;
  bool Breaks = false, Continues = false; ///< A loop around it.
  bool Unique = false;                    ///< It cannot be copied.
  /// It declares names that the model takes for outside ones, like references.
  bool DeclaresUnseen = false;

  bool has(unsigned Mask) const { return (Traits & Mask) != 0; }
  bool jumps() const { return Returns || Breaks || Continues; }
  /// Whether other threads' writes can become visible across it.
  bool synchronizes() const { return has(Ordered | Convergent | Unsettled); }
  void add(const Effects &Other);
};

const Effects &effectsOf(StmtRef S);
Effects effectsOf(llvm::ArrayRef<StmtRef> B);

/// Whether only accesses that name `Root` can reach it.
bool isPrivate(const Variable *Root);

/// Whether memory under two roots may overlap. Null is unknown memory.
bool mayAlias(const Function &F, const Variable *A, const Variable *B);

/// Whether `T` may have another value, or lose a variable, across code with
/// the effects `E`.
bool disturbs(const Function &F, const Effects &E, TermRef T);

/// Whether `T` is the same before and throughout `Loop`.
inline bool isInvariant(const Function &F, TermRef T, StmtRef Loop) {
  return T->isPure() && !disturbs(F, effectsOf(Loop), T);
}

} // namespace cutidy

#endif
