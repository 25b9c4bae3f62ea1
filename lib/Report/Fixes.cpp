// The YAML of clang-tidy's `--export-fixes`. It is not written with Clang's
// YAML traits, which cut a replacement short at a byte that is not UTF-8.

#include "Text.h"
#include "cutidy/Report/Report.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/YAMLParser.h"

using namespace llvm;

namespace cutidy {
namespace {

/// Bytes outside ASCII stay as they are, which LLVM's parser reads back
/// exactly.
std::string quote(StringRef Text) {
  std::string Quoted = "\"";
  for (char Byte : Text)
    Quoted += isASCII(Byte) ? yaml::escape({&Byte, 1}) : std::string(1, Byte);
  return Quoted + '"';
}

std::string quotedPath(const FileReport &File) {
  SmallString<256> Real;
  return quote(sys::fs::real_path(File.Path, Real) ? File.Path : Real.str());
}

/// Clang takes two insertions at one place for a conflict.
std::vector<Edit> joinTouching(ArrayRef<Edit> Edits) {
  std::vector<Edit> Joined;
  for (const Edit &E : Edits) {
    if (Joined.empty() || Joined.back().Where.End != E.Where.Begin) {
      Joined.push_back(E);
      continue;
    }
    Joined.back().Where.End = E.Where.End;
    Joined.back().Text += E.Text;
  }
  return Joined;
}

void printMessage(raw_ostream &OS, StringRef Path, Span Where,
                  StringRef Message, ArrayRef<Edit> Edits) {
  OS << "Message: " << quote(asUtf8(Message)) << "\n        FilePath: " << Path
     << "\n        FileOffset: " << Where.Begin
     << "\n        Replacements:" << (Edits.empty() ? " []\n" : "\n");
  for (const Edit &E : Edits)
    OS << "          - FilePath: " << Path
       << "\n            Offset: " << E.Where.Begin
       << "\n            Length: " << E.Where.End - E.Where.Begin
       << "\n            ReplacementText: " << quote(E.Text) << '\n';
}

void printDiagnostics(raw_ostream &OS, const FileReport &File) {
  std::string Path = quotedPath(File);
  // The rules' results are composed, so one finding carries all the edits.
  std::vector<Edit> Edits = joinTouching(File.Output.Edits);
  for (const Finding &F : File.Output.Findings) {
    OS << "  - DiagnosticName: " << checkName(F)
       << "\n    Level: " << severity(F, "Error", "Warning", "Remark")
       << "\n    DiagnosticMessage:\n        ";
    printMessage(OS, Path, F.Where, F.Message,
                 FileReport::isFixable(F) ? std::exchange(Edits, {})
                                          : std::vector<Edit>());
    if (!F.Notes.empty())
      OS << "    Notes:\n";
    for (const Note &N : F.Notes) {
      OS << "      - ";
      printMessage(OS, Path, N.Where, N.Message, {});
    }
  }
}

} // namespace

void printFixes(raw_ostream &OS, ArrayRef<FileReport> Files) {
  bool Clean = all_of(Files, [](const FileReport &File) {
    return File.Output.Findings.empty();
  });
  OS << "---\nMainSourceFile: "
     << (Files.empty() ? quote("") : quotedPath(Files.front()))
     << "\nDiagnostics:" << (Clean ? " []\n" : "\n");
  for (const FileReport &File : Files)
    printDiagnostics(OS, File);
  OS << "...\n";
}

} // namespace cutidy
