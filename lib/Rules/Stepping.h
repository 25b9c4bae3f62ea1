// Variables that are set before a loop and stepped at the end of its body, and
// stand in for terms that the body computed from its counter.

#ifndef CUTIDY_RULES_STEPPING_H
#define CUTIDY_RULES_STEPPING_H

#include "cutidy/Rules/Rule.h"

namespace cutidy {

/// Whether every iteration of `S` reaches the end of its body or leaves the
/// loop, and there may be enough of them to earn back the set-up.
bool canStep(Pipeline &P, Flow &State, StmtRef S);

struct Stepping {
  Block Before, After;
  TermMap Replacements;

  /// Adds `Variable += Amount` to the end of the body.
  void advance(Function &Fn, TermRef Variable, TermRef Amount);
  /// The declarations, and then the new loop.
  Block around(Function &Fn, StmtRef Loop) const;
};

} // namespace cutidy

#endif
