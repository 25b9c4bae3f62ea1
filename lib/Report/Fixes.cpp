// The YAML of clang-tidy's `--export-fixes`. It is not written with Clang's
// YAML traits, which cut a replacement short at a byte that is not UTF-8.

#include "cutidy/Paths.h"
#include "cutidy/Report/Report.h"
#include "cutidy/Text.h"
#include "llvm/ADT/StringExtras.h"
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
  std::string Path = quote(resolveLinks(File.Path));
  // The rules' results are composed, so one finding carries all the edits.
  ArrayRef<Edit> Edits = File.Output.Edits;
  for (const Finding &F : File.Output.Findings) {
    if (File.fixed(F))
      continue;
    OS << "  - DiagnosticName: " << checkName(F.Rule)
       << "\n    Level: " << severity(F, "Error", "Warning", "Remark")
       << "\n    DiagnosticMessage:\n        ";
    printMessage(OS, Path, F.Where, F.Message,
                 FileReport::isFixable(F) ? std::exchange(Edits, {})
                                          : ArrayRef<Edit>());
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
  std::string Diagnostics;
  raw_string_ostream Listed(Diagnostics);
  for (const FileReport &File : Files)
    printDiagnostics(Listed, File);
  OS << "---\nMainSourceFile: "
     << (Files.empty() ? quote("") : quote(resolveLinks(Files.front().Path)))
     << "\nDiagnostics:" << (Diagnostics.empty() ? " []\n" : "\n")
     << Diagnostics << "...\n";
}

} // namespace cutidy
