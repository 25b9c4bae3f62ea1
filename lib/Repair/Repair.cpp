#include "cutidy/Repair/Repair.h"
#include "cutidy/Repair/Rules.h"
#include "clang/AST/ASTContext.h"

namespace cutidy {

std::vector<RuleInfo> repairRules() {
  return {VectorConditional, VectorOperator, UnresolvedOverload,
          ToolkitRedefinition};
}

static void repairExpressions(const ParsedFile &File, Patch &Out) {
  const std::vector<Site> Sites = findSites(File);
  const Placement Places(Out, Sites);
  for (const Site &At : Sites) {
    repairVectorConditional(At, Places, Out);
    repairVectorOperator(At, Places, Out);
    repairOverload(At, Places, Out);
  }
  // A bad cast leaves nothing in the AST.
  for (const ParseError &Error : File.errors()) {
    repairVectorCast(Error, Out);
    repairVolatileCast(Error, Out);
  }
}

Rewrite repair(const ParsedFile &File, const RuleFilter &Filter) {
  if (File.context().getDiagnostics().hasFatalErrorOccurred())
    return {};
  Patch Out(File, Filter);
  const auto Rename = [&](Renaming Which) {
    for (const ParseError &Error : File.errors())
      repairRedefinition(Error, Which, Out);
  };
  // Until a helper is renamed its uses have the toolkit's types, and a call
  // that another repair wrote would pass for one of them.
  Rename(Renaming::WholeName);
  if (Out.empty())
    repairExpressions(File, Out);
  // To tell overloads apart, every call must resolve.
  if (Out.empty())
    Rename(Renaming::OneOverload);
  return std::move(Out).finish();
}

} // namespace cutidy
