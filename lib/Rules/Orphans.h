// Removes the variables that rewriting has left without a reader, so that the
// output compiles without new warnings.

#ifndef CUTIDY_RULES_ORPHANS_H
#define CUTIDY_RULES_ORPHANS_H

#include "cutidy/Rules/Rule.h"

namespace cutidy {

Block removeOrphans(Pipeline &P, const Block &Body);

} // namespace cutidy

#endif
