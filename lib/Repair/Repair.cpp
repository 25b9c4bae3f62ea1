#include "cutidy/Repair/Repair.h"
#include "cutidy/Repair/Rules.h"
#include "clang/AST/ASTContext.h"

namespace cutidy {

static const RepairRule *const Repairs[] = {
#define REPAIR(Name) &(Name),
#include "cutidy/Repair/Repairs.def"
};

std::vector<RuleInfo> repairRules() {
  std::vector Infos = {ToolkitRedefinition};
  for (const RepairRule *Rule : Repairs)
    Infos.push_back(Rule->Info);
  return Infos;
}

bool dependsOnToolkit(const Finding &Found) {
  return Found.Rule == ToolkitRedefinition.Name;
}

static void repairExpressions(const ParsedFile &File, Patch &Out) {
  const std::vector<Site> Sites = findSites(File);
  const Placement Places(Out, Sites);
  for (const Site &At : Sites)
    for (const RepairRule *Rule : Repairs)
      Rule->AtSite(At, Places, Out);
  for (const ParseError &Error : File.errors())
    for (const RepairRule *Rule : Repairs)
      if (Rule->AtError)
        Rule->AtError(Error, Out);
}

Rewrite repair(const ParsedFile &File, const RuleFilter &Filter) {
  if (File.context().getDiagnostics().hasFatalErrorOccurred())
    return {};
  Patch Out(File, Filter);
  renameClashes(File.errors(), Out, [&] { repairExpressions(File, Out); });
  return std::move(Out).finish();
}

} // namespace cutidy
