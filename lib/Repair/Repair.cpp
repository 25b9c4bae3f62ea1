#include "cutidy/Repair/Repair.h"
#include "cutidy/Repair/Rules.h"
#include "clang/AST/ASTContext.h"

namespace cutidy {

std::vector<RuleInfo> repairRules() {
  return {VectorConditional, VectorOperator, UnresolvedOverload,
          ToolkitRedefinition};
}

Rewrite repair(const ParsedFile &File, const RuleFilter &Filter) {
  if (File.context().getDiagnostics().hasFatalErrorOccurred())
    return {};
  Patch Out(File, Filter);
  const std::vector<Site> Sites = findSites(File);
  const Placement Places(Out, Sites);
  for (const Site &At : Sites) {
    repairVectorConditional(At, Places, Out);
    repairVectorOperator(At, Places, Out);
    repairOverload(At, Out);
  }
  // A bad cast leaves nothing in the AST.
  for (const ParseError &Error : File.errors()) {
    repairVectorCast(Error, Out);
    repairVolatileCast(Error, Out);
  }
  // Renaming must see every use, and the errors above can hide some.
  if (Out.empty())
    for (const ParseError &Error : File.errors())
      repairRedefinition(Error, Out);
  return std::move(Out).finish();
}

} // namespace cutidy
