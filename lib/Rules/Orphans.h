// Removes the variables that rewriting has left without a reader, so that the
// output compiles without new warnings.

#ifndef CUTIDY_RULES_ORPHANS_H
#define CUTIDY_RULES_ORPHANS_H

#include "cutidy/Model/Function.h"

namespace cutidy {

Block removeOrphans(Function &Fn, const Block &Body);

} // namespace cutidy

#endif
