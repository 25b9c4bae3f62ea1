// Prints what a run found, for people and for other tools. Places refer to the
// text as it was read, even where the file has since been rewritten.

#ifndef CUTIDY_REPORT_REPORT_H
#define CUTIDY_REPORT_REPORT_H

#include "cutidy/Optimize.h"
#include "cutidy/RuleInfo.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/raw_ostream.h"

namespace cutidy {

/// A rule's name as users spell it.
inline std::string checkName(llvm::StringRef Rule) {
  return (RulePrefix + Rule).str();
}

/// What became of one input.
struct FileReport {
  std::string Path;
  std::string Input;
  Result Output;
  /// Whether the new source has been written.
  bool Written = false;
  /// Why the file could not be read, parsed or written, as a whole message.
  std::string Failure;

  bool fixed(const Finding &F) const { return Written && isFixable(F); }
  static bool isFixable(const Finding &F) {
    return F.Kind == FindingKind::Repair || F.Kind == FindingKind::Rewrite;
  }
};

/// Picks a format's mark of how serious a finding is.
template <typename T>
T severity(const Finding &F, T Error, T Warning, T Remark) {
  if (F.Kind == FindingKind::Repair)
    return Error;
  return F.Kind == FindingKind::Missed ? Remark : Warning;
}

/// Clang's style, with a snippet of the line. Without `Fixable`, it leaves out
/// the findings that the new source mends.
void printText(llvm::raw_ostream &OS, const FileReport &File, bool Fixable);

/// A unified diff from the input to the new source, for `patch -p0`.
void printDiff(llvm::raw_ostream &OS, const FileReport &File);

/// `WithSource` adds each file's new source, which must be UTF-8.
void printJson(llvm::raw_ostream &OS, llvm::ArrayRef<FileReport> Files,
               bool WithSource);

/// SARIF 2.1.0 for GitHub code scanning, without the findings that are fixed.
void printSarif(llvm::raw_ostream &OS, llvm::ArrayRef<FileReport> Files,
                llvm::StringRef ToolVersion);

/// GitHub Actions annotations, without the findings that are fixed.
void printGithub(llvm::raw_ostream &OS, llvm::ArrayRef<FileReport> Files);

/// The YAML that clang-apply-replacements reads, without the findings that are
/// fixed: a file that took their edits twice would be ruined.
void printFixes(llvm::raw_ostream &OS, llvm::ArrayRef<FileReport> Files);

} // namespace cutidy

#endif
