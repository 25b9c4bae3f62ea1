// A unified diff. The edits tell which lines cannot have changed, so only the
// stretches between those lines are compared.

#include "cutidy/Report/Report.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Transforms/Utils/LongestCommonSequence.h"
#include <ranges>

using namespace llvm;

namespace cutidy {
namespace {

constexpr size_t ContextLines = 3;
/// Comparing takes quadratic memory, so a longer stretch is replaced whole.
constexpr size_t MaxComparedLines = 2000;

/// Each keeps its ending, and comes with its index.
using Lines = std::vector<std::pair<size_t, StringRef>>;

/// A line's index in the old text and in the new.
struct LinePair {
  size_t Old = 0;
  size_t New = 0;

  auto operator<=>(const LinePair &) const = default;
  LinePair operator+(size_t N) const { return {Old + N, New + N}; }
  LinePair operator-(size_t N) const { return {Old - N, New - N}; }
};

/// The old lines [Begin.Old, End.Old) become the new [Begin.New, End.New).
struct Change {
  LinePair Begin;
  LinePair End;
};

Lines splitLines(StringRef Text) {
  Lines Split;
  while (!Text.empty()) {
    StringRef Line = Text.take_front(Text.split('\n').first.size() + 1);
    Split.emplace_back(Split.size(), Line);
    Text = Text.drop_front(Line.size());
  }
  return Split;
}

/// The stretches between the lines in `Same`, which is sorted.
std::vector<Change> changesAround(ArrayRef<LinePair> Same, LinePair End) {
  std::vector<Change> Changes;
  LinePair Next;
  for (LinePair Pair : concat<const LinePair>(Same, ArrayRef(End))) {
    if (Pair != Next)
      Changes.push_back({Next, Pair});
    Next = Pair + 1;
  }
  return Changes;
}

std::vector<LinePair> uneditedLines(const FileReport &File, const Lines &Old,
                                    const Lines &New) {
  std::vector<LinePair> Same;
  ArrayRef<Edit> Edits = File.Output.Edits;
  ptrdiff_t Growth = 0;
  auto Partner = New.begin();
  for (auto [Index, Line] : Old) {
    ptrdiff_t Offset = Line.data() - File.Input.data();
    while (!Edits.empty() && Edits.front().Where.End <= Offset) {
      const Edit &Passed = Edits.consume_front();
      Growth +=
          std::ssize(Passed.Text) - (Passed.Where.End - Passed.Where.Begin);
    }
    if (!Edits.empty() && Edits.front().Where.Begin < Offset + Line.size())
      continue;
    const char *Moved = File.Output.Source.data() + (Offset + Growth);
    while (Partner != New.end() && Partner->second.data() < Moved)
      ++Partner;
    if (Partner != New.end() && Partner->second.data() == Moved &&
        Partner->second == Line)
      Same.push_back({Index, Partner->first});
  }
  return Same;
}

std::vector<Change> findChanges(const FileReport &File, const Lines &Old,
                                const Lines &New) {
  LinePair End = {Old.size(), New.size()};
  std::vector<LinePair> Same = uneditedLines(File, Old, New);
  for (auto [From, To] : changesAround(Same, End)) {
    auto Before = ArrayRef(Old).slice(From.Old, To.Old - From.Old);
    auto After = ArrayRef(New).slice(From.New, To.New - From.New);
    if (Before.size() + After.size() <= MaxComparedLines)
      longestCommonSequence<size_t, StringRef>(
          Before, After, std::equal_to<StringRef>(),
          [&](size_t A, size_t B) { Same.push_back({A, B}); });
  }
  sort(Same);
  return changesAround(Same, End);
}

void printLines(raw_ostream &OS, char Mark, const Lines &Text, size_t Begin,
                size_t End) {
  for (auto [Index, Line] : ArrayRef(Text).slice(Begin, End - Begin)) {
    OS << Mark << Line;
    if (!Line.ends_with("\n"))
      OS << "\n\\ No newline at end of file\n";
  }
}

void printHunk(raw_ostream &OS, ArrayRef<Change> Changes, const Lines &Old,
               const Lines &New) {
  LinePair Begin = Changes.front().Begin;
  Begin = Begin - std::min(ContextLines, Begin.Old);
  LinePair End = Changes.back().End;
  End = End + std::min(ContextLines, Old.size() - End.Old);
  // An empty range is named by the line before it.
  auto Range = [](size_t From, size_t To) {
    return utostr(From + (From != To)) + "," + utostr(To - From);
  };
  OS << "@@ -" << Range(Begin.Old, End.Old) << " +" << Range(Begin.New, End.New)
     << " @@\n";

  size_t Printed = Begin.Old;
  for (auto [From, To] : Changes) {
    printLines(OS, ' ', Old, Printed, From.Old);
    printLines(OS, '-', Old, From.Old, To.Old);
    printLines(OS, '+', New, From.New, To.New);
    Printed = To.Old;
  }
  printLines(OS, ' ', Old, Printed, End.Old);
}

/// `patch` and git read a name with odd characters as a C string, and git
/// refuses one that has a `./`.
std::string headerName(StringRef Named) {
  SmallString<256> Path(Named);
  sys::path::remove_dots(Path);
  std::string Escaped;
  raw_string_ostream(Escaped).write_escaped(Path);
  return Escaped == Path.str() && !Named.contains(' ') ? Escaped
                                                       : '"' + Escaped + '"';
}

} // namespace

void printDiff(raw_ostream &OS, const FileReport &File) {
  if (File.Output.Edits.empty())
    return;
  Lines Old = splitLines(File.Input);
  Lines New = splitLines(File.Output.Source);
  std::vector<Change> Changes = findChanges(File, Old, New);
  OS << "--- " << headerName(File.Path) << "\n+++ " << headerName(File.Path)
     << '\n';
  auto IsNear = [](const Change &A, const Change &B) {
    return B.Begin.Old - A.End.Old <= 2 * ContextLines;
  };
  for (auto Hunk : Changes | std::views::chunk_by(IsNear))
    printHunk(OS, ArrayRef(Hunk.data(), Hunk.size()), Old, New);
}

} // namespace cutidy
