// Findings as Clang prints them.

#include "cutidy/Report/Report.h"
#include "cutidy/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Unicode.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace cutidy {
namespace {

/// Generated lines run to tens of kilobytes, so only this many bytes are shown.
constexpr size_t SnippetBytes = 110;
/// A clipped snippet starts about this many bytes before the caret.
constexpr size_t LeadBytes = 30;

/// Tabs and other control characters would move the caret or the cursor.
std::string printable(StringRef Text) {
  std::string Shown = asUtf8(Text);
  for (char &Byte : Shown)
    if (isASCII(Byte) && !isPrint(Byte))
      Byte = ' ';
  return Shown;
}

unsigned columns(StringRef Text) {
  int Width = sys::unicode::columnWidthUTF8(printable(Text));
  return Width < 0 ? Text.size() : Width;
}

size_t characterStart(StringRef Line, size_t At) {
  while (At < Line.size() && isContinuation(Line[At]))
    ++At;
  return std::min(At, Line.size());
}

void printSnippet(raw_ostream &OS, const LineIndex &Lines, Span Where) {
  StringRef Line = Lines.line(Where.Begin);
  Position Start = Lines.position(Where.Begin);
  size_t Caret = Start.Column - 1;
  size_t First = Line.size() > SnippetBytes && Caret > 2 * LeadBytes
                     ? characterStart(Line, Caret - LeadBytes)
                     : 0;
  size_t Last = characterStart(Line, First + SnippetBytes);
  StringRef Lead = First > 0 ? "..." : "";
  OS << formatv("{0,5} | {1}{2}{3}\n      | ", Start.Line, Lead,
                printable(Line.slice(First, Last)),
                Last < Line.size() ? "..." : "");

  unsigned Marked = columns(
      Line.slice(Caret, std::min(Last, Caret + (Where.End - Where.Begin))));
  OS.indent(Lead.size() + columns(Line.slice(First, Caret)));
  WithColor(OS, raw_ostream::GREEN, /*Bold=*/true)
      << '^' << std::string(std::max(Marked, 1U) - 1, '~');
  OS << '\n';
}

} // namespace

void printText(raw_ostream &OS, const FileReport &File, bool Fixable) {
  LineIndex Lines(File.Input);
  auto Print = [&](Span Where, StringRef Label, HighlightColor Color,
                   const Twine &Message) {
    auto [Line, Column] = Lines.position(Where.Begin);
    WithColor(OS, raw_ostream::SAVEDCOLOR, /*Bold=*/true)
        << File.Path << ':' << Line << ':' << Column << ": ";
    WithColor(OS, Color) << Label << ": ";
    OS << Message << '\n';
    printSnippet(OS, Lines, Where);
  };
  for (const Finding &F : File.Output.Findings) {
    if (!Fixable && FileReport::isFixable(F))
      continue;
    Print(F.Where, severity(F, "error", "warning", "remark"),
          severity(F, HighlightColor::Error, HighlightColor::Warning,
                   HighlightColor::Remark),
          F.Message + " [" + checkName(F.Rule) + "]");
    for (const Note &N : F.Notes)
      Print(N.Where, "note", HighlightColor::Note, N.Message);
  }
}

} // namespace cutidy
