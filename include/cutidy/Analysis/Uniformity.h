// Which values are the same for all threads of a block that compute them.
// A value differs if its operands may, or if it is assigned under control that
// may. Whatever comes from memory or a call is taken to differ.

#ifndef CUTIDY_ANALYSIS_UNIFORMITY_H
#define CUTIDY_ANALYSIS_UNIFORMITY_H

#include "cutidy/Model/Function.h"
#include "llvm/ADT/DenseSet.h"

namespace cutidy {

class Uniformity {
public:
  Uniformity(const Function &F, const Block &Body);

  bool isUniform(const Variable *V) const;
  bool isUniform(TermRef T) const;
  /// Whether a block's threads run the same iterations of `Loop`, and reach the
  /// same convergent operations in each.
  bool staysInStep(StmtRef Loop) const;

private:
  void visit(const Block &B, bool UniformControl);

  bool InKernel;
  llvm::DenseSet<const Variable *> Differing;
};

} // namespace cutidy

#endif
