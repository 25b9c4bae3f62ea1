// The repairs. Each looks at one error and adds a fix if it is of its kind.

#ifndef CUTIDY_REPAIR_RULES_H
#define CUTIDY_REPAIR_RULES_H

#include "cutidy/Repair/Placement.h"
#include "cutidy/RuleInfo.h"

namespace cutidy {

extern const RuleInfo VectorConditional;
void repairVectorConditional(const Site &At, const Placement &Places,
                             Patch &Out);

extern const RuleInfo VectorOperator;
void repairVectorOperator(const Site &At, const Placement &Places, Patch &Out);
void repairVectorCast(const ParseError &Error, Patch &Out);

extern const RuleInfo UnresolvedOverload;
void repairOverload(const Site &At, const Placement &Places, Patch &Out);
void repairVolatileCast(const ParseError &Error, Patch &Out);

extern const RuleInfo ToolkitRedefinition;
enum class Renaming : std::uint8_t { WholeName, OneOverload };
void repairRedefinition(const ParseError &Error, Renaming Which, Patch &Out);

} // namespace cutidy

#endif
