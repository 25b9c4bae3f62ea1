// Mends the errors that generators are known to leave in their output.

#ifndef CUTIDY_REPAIR_REPAIR_H
#define CUTIDY_REPAIR_REPAIR_H

#include "cutidy/Finding.h"

namespace cutidy {

class ParsedFile;
class RuleFilter;

/// One round of repairs, each of an error that Clang reported. An error can
/// hide another, so the caller parses the result and calls again.
Rewrite repair(const ParsedFile &File, const RuleFilter &Filter);

/// Whether only the toolkit can confirm a repair, since versions differ in what
/// they define.
bool dependsOnToolkit(const Finding &Found);

} // namespace cutidy

#endif
