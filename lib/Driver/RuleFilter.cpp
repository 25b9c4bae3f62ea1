#include "cutidy/RuleFilter.h"
#include "cutidy/RuleInfo.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace cutidy {
namespace {

SmallVector<StringRef> splitGlobs(StringRef List) {
  SmallVector<StringRef> Globs;
  SplitString(List, Globs, ",\n");
  for (StringRef &Glob : Globs)
    Glob = Glob.trim();
  erase(Globs, "");
  return Globs;
}

/// As in clang-tidy, `*` is the only wildcard.
SmallVector<StringRef> rulesMatching(StringRef Glob) {
  Regex Pattern("^" + join(map_range(split(Glob, '*'), Regex::escape), ".*") +
                "$");
  SmallVector<StringRef> Names;
  for (const RuleInfo &Rule : allRules())
    if (Pattern.match((RulePrefix + Rule.Name).str()))
      Names.push_back(Rule.Name);
  return Names;
}

Expected<StringSet<>> selectRules(const KernelRules &Choice) {
  StringSet<> Selected;
  for (const RuleInfo &Rule : allRules())
    if (Rule.Level != RuleLevel::O2 || Choice.Level >= 2)
      Selected.insert(Rule.Name);

  for (StringRef Glob : splitGlobs(Choice.Checks)) {
    if (Glob.consume_front("-")) {
      for (StringRef Name : rulesMatching(Glob.ltrim()))
        Selected.erase(Name);
      continue;
    }
    SmallVector<StringRef> Names = rulesMatching(Glob);
    if (Names.empty())
      return createStringError("no rule matches '" + Glob +
                               "'; `cutidy --list-checks` gives their names");
    Selected.insert_range(Names);
  }
  return Selected;
}

/// A NOLINT comment in any of its forms.
struct Directive {
  StringRef Suffix; ///< The letters after NOLINT.
  /// What stands in the parentheses, without blanks; absent for a bare one.
  std::optional<std::string> Globs;
  unsigned Offset;
  unsigned Line;
};

/// Like clang-tidy, this searches the raw text, inside comments or not.
void scanLine(StringRef Source, StringRef Line, unsigned Number,
              std::vector<Directive> &Found) {
  constexpr StringLiteral Marker = "NOLINT";
  // Found once, so that a line full of open parentheses takes linear time.
  const char *LastClose = Line.data() + (Line.rfind(')') + 1);
  for (size_t At; (At = Line.find(Marker)) != StringRef::npos;) {
    auto Offset = static_cast<unsigned>(Line.data() + At - Source.data());
    Line = Line.drop_front(At + Marker.size());
    Directive D{Line.take_while(isAlpha), std::nullopt, Offset, Number};
    Line = Line.drop_front(D.Suffix.size());
    if (!is_contained({"", "NEXTLINE", "BEGIN", "END"}, D.Suffix))
      continue;
    if (Line.data() < LastClose && Line.consume_front("(")) {
      StringRef List = Line.take_front(Line.find(')'));
      Line = Line.drop_front(List.size() + 1);
      D.Globs = join(splitGlobs(List), ",");
    }
    Found.push_back(std::move(D));
  }
}

Error unmatched(const Directive &D, StringRef Partner) {
  return createStringError(
      "NOLINT" + D.Suffix + " on line " + Twine(D.Line) + " has no matching " +
      Partner + "; the two must list the same checks, and blocks must nest");
}

/// The text that the comments cover, for each list of globs.
Expected<StringMap<std::vector<Span>>> coveredText(StringRef Source) {
  StringMap<std::vector<Span>> Covered;
  if (!Source.contains("NOLINT"))
    return Covered;

  std::vector<Directive> Directives;
  std::vector<unsigned> LineStarts;
  unsigned Start = 0;
  for (StringRef Line : split(Source, '\n')) {
    LineStarts.push_back(Start);
    Start += Line.size() + 1;
    scanLine(Source, Line, LineStarts.size(), Directives);
  }
  // The end of the last line, and of the one that a NOLINTNEXTLINE there names.
  LineStarts.insert(LineStarts.end(), 2, Source.size());

  std::vector<const Directive *> Open;
  for (const Directive &D : Directives) {
    std::vector<Span> &Spans = Covered[D.Globs.value_or("*")];
    if (D.Suffix == "BEGIN") {
      Open.push_back(&D);
    } else if (D.Suffix == "END") {
      if (Open.empty() || Open.back()->Globs != D.Globs)
        return unmatched(D, "NOLINTBEGIN");
      Spans.push_back({Open.back()->Offset, D.Offset});
      Open.pop_back();
    } else {
      unsigned Line = D.Suffix == "NEXTLINE" ? D.Line + 1 : D.Line;
      Spans.push_back({LineStarts[Line - 1], LineStarts[Line]});
    }
  }
  if (!Open.empty())
    return unmatched(*Open.back(), "NOLINTEND");
  return Covered;
}

std::vector<Span> merged(std::vector<Span> Spans) {
  sort(Spans, [](Span A, Span B) { return A.Begin < B.Begin; });
  std::vector<Span> Disjoint;
  for (Span S : Spans) {
    if (!Disjoint.empty() && S.Begin <= Disjoint.back().End)
      Disjoint.back().End = std::max(Disjoint.back().End, S.End);
    else if (!S.empty())
      Disjoint.push_back(S);
  }
  return Disjoint;
}

} // namespace

Expected<RuleFilter> RuleFilter::create(StringRef Source, const Options &Opts) {
  RuleFilter Filter;
  if (Error E = selectRules({Opts.Level, Opts.Checks}).moveInto(Filter.Enabled))
    return E;
  auto File = std::make_shared<FileWide>();
  for (const auto &[Name, Choice] : Opts.RulesByKernel)
    if (Error E = selectRules(Choice).moveInto(File->EnabledByKernel[Name]))
      return E;

  Expected<StringMap<std::vector<Span>>> Covered = coveredText(Source);
  if (!Covered)
    return Covered.takeError();
  for (const auto &[Globs, Spans] : *Covered)
    // A negative glob matches no name, and clang-tidy ignores it here too.
    for (StringRef Glob : splitGlobs(Globs))
      for (StringRef Name : rulesMatching(Glob))
        append_range(File->Suppressed[Name], Spans);
  for (auto &Entry : File->Suppressed)
    Entry.second = merged(std::move(Entry.second));
  Filter.File = std::move(File);
  return Filter;
}

RuleFilter RuleFilter::forKernel(StringRef Name) const {
  RuleFilter Own = *this;
  if (File->EnabledByKernel.contains(Name))
    Own.Enabled = File->EnabledByKernel.at(Name);
  return Own;
}

bool RuleFilter::suppressed(StringRef Rule, Span Where) const {
  auto Entry = File->Suppressed.find(Rule);
  if (Entry == File->Suppressed.end())
    return false;
  auto Next = partition_point(Entry->second,
                              [&](Span S) { return S.End <= Where.Begin; });
  return Next != Entry->second.end() &&
         Next->Begin < std::max(Where.End, Where.Begin + 1);
}

} // namespace cutidy
