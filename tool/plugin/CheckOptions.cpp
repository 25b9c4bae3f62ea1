#include "CheckOptions.h"
#include "clang-tidy/ClangTidyDiagnosticConsumer.h"
#include "clang-tidy/GlobList.h"
#include "cutidy/Report/Report.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using clang::tidy::ClangTidyContext;

namespace cutidy {
namespace {

/// Each CheckOption with its key in `Settings`.
constexpr std::pair<StringLiteral, StringLiteral> Keys[] = {
    {"cutidy.Level", "level"},
    {"cutidy.Missed", "missed"},
    {"cutidy.BlockDim", "block-dim"},
    {"cutidy.GridDim", "grid-dim"},
    {"cutidy.Assume", "assume"},
    {"cutidy.AssumeAligned", "assume-aligned"},
    {"cutidy.AssumeNoAlias", "assume-noalias"},
};

/// clang-tidy's lists are separated by semicolons.
std::vector<std::string> listItems(StringRef List) {
  std::vector<std::string> Items;
  for (StringRef Item : split(List, ';'))
    if (!Item.trim().empty())
      Items.emplace_back(Item.trim());
  return Items;
}

std::string checkGlobs(const ClangTidyContext &Context) {
  clang::tidy::GlobList Written(*Context.getOptions().Checks);
  std::vector<std::string> Globs;
  for (const RuleInfo &Rule : allRules()) {
    std::string Check = checkName(Rule.Name);
    if (!Context.isCheckEnabled(Check))
      Globs.push_back("-" + Check);
    else if (any_of(Written.getItems(), [&](const auto &Glob) {
               return Glob.IsPositive && Glob.Text == Check;
             }))
      Globs.push_back(Check);
  }
  return join(Globs, ",");
}

} // namespace

std::map<std::string, std::string> checkOptions(ClangTidyContext &Context) {
  if (StringSet<> *Known = Context.getOptionsCollector())
    Known->insert_range(make_first_range(Keys));
  std::map<std::string, std::string> Written;
  for (const auto &[Name, Option] : Context.getOptions().CheckOptions)
    if (Name.starts_with("cutidy.") || Name.starts_with(RulePrefix))
      Written.emplace(Name, Option.Value);
  return Written;
}

Expected<Settings> tidySettings(ClangTidyContext &Context) {
  Settings Given;
  Given.Checks = checkGlobs(Context);
  for (const auto &[Name, Value] : checkOptions(Context)) {
    const auto *Known =
        find_if(Keys, [&](const auto &Key) { return Key.first == Name; });
    if (Known == std::end(Keys))
      return createStringError("unknown option '" + Name + "'; there are " +
                               join(make_first_range(Keys), ", "));
    if (Error E = Given.set(Known->second, listItems(Value)))
      return createStringError(Name + ": " + toString(std::move(E)));
  }
  return Given;
}

} // namespace cutidy
