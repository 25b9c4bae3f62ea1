// The repairs. Each looks at one error and adds a fix if it is of its kind.

#ifndef CUTIDY_REPAIR_RULES_H
#define CUTIDY_REPAIR_RULES_H

#include "cutidy/Repair/Placement.h"
#include "cutidy/RuleInfo.h"

namespace cutidy {

/// A repair of one kind of expression.
struct RepairRule {
  RuleInfo Info;
  void (*AtSite)(const Site &At, const Placement &Places, Patch &Out);
  /// For an error that leaves nothing in the AST, as a bad cast does.
  void (*AtError)(const ParseError &Error, Patch &Out) = nullptr;
};

#define REPAIR(Name) extern const RepairRule Name;
#include "cutidy/Repair/Repairs.def"

extern const RuleInfo ToolkitRedefinition;
/// Renames what clashes with the toolkit. Calls `RepairOthers` where that
/// cannot upset a renaming.
void renameClashes(llvm::ArrayRef<ParseError> Errors, Patch &Out,
                   llvm::function_ref<void()> RepairOthers);

} // namespace cutidy

#endif
