// What the rules that copy code have in common.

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

/// A nest of loops with literal bounds, written out. None if it declares a name
/// or jumps, or if a counter cannot be replaced.
std::optional<Block> unrollNest(Function &Fn, StmtRef Loop);

} // namespace cutidy

#endif
