// Undoes the names that a generator gives to parts of an index.

#ifndef CUTIDY_RULES_INLINEINDICES_H
#define CUTIDY_RULES_INLINEINDICES_H

#include "cutidy/Model/Function.h"

namespace cutidy {

/// `Body` with each integer variable that never changes replaced by its value,
/// so that later rules see whole indices.
Block inlineIndices(Function &Fn, const Block &Body);

} // namespace cutidy

#endif
