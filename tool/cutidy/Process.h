// Takes the command's inputs through the library, and writes the results.

#ifndef CUTIDY_TOOL_PROCESS_H
#define CUTIDY_TOOL_PROCESS_H

#include "CommandLine.h"
#include "cutidy/Report/Report.h"

namespace cutidy {

/// One report for each file, in the order named. Fails only on what concerns
/// the whole run; a file that fails says so in its report.
llvm::Expected<std::vector<FileReport>> process(const CommandLine &Command);

/// An error in Clang's style, placed in `Path` unless it is in that style
/// already. Success gives an empty string.
std::string describe(llvm::Error E, llvm::StringRef Path);

} // namespace cutidy

#endif
