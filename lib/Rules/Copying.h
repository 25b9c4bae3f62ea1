// Prepares a kernel's body for being copied into several versions.

#ifndef CUTIDY_RULES_COPYING_H
#define CUTIDY_RULES_COPYING_H

#include "cutidy/Rules/Rule.h"

namespace cutidy {

struct SplitBody {
  /// What all versions share: static and shared variables, and the constants
  /// that their declarations may name.
  Block Prologue;
  Block Rest;
  /// The values of the prologue's constants.
  TermList Known;
};

SplitBody splitPrologue(Function &Fn, const Block &Body);

/// `Body` with each integer variable that never changes replaced by its value,
/// so that later rules see whole indices.
Block inlineIndices(Function &Fn, const Block &Body);

} // namespace cutidy

#endif
