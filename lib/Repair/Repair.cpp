#include "cutidy/Repair/Repair.h"
#include "cutidy/RuleInfo.h"

namespace cutidy {

std::vector<RuleInfo> repairRules() { return {}; }

Rewrite repair(const ParsedFile &, const RuleFilter &) { return {}; }

} // namespace cutidy
