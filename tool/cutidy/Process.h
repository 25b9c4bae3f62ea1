// Takes the command's inputs through the library, and writes the results.

#ifndef CUTIDY_TOOL_PROCESS_H
#define CUTIDY_TOOL_PROCESS_H

#include "CommandLine.h"
#include "cutidy/Report/Report.h"

namespace cutidy {

/// One report for each file, in the order named. Fails only on what concerns
/// the whole run; a file that fails says so in its report.
llvm::Expected<std::vector<FileReport>> process(const CommandLine &Command);

/// An error as it is printed: after `Path`, unless it names a place itself.
std::string describe(llvm::Error E, llvm::StringRef Path);

} // namespace cutidy

#endif
