// What the command's arguments ask for.

#ifndef CUTIDY_TOOL_COMMANDLINE_H
#define CUTIDY_TOOL_COMMANDLINE_H

#include "cutidy/Frontend/CompilationDatabase.h"
#include "cutidy/Settings.h"
#include <cstdint>

namespace cutidy {

/// What becomes of the new source.
enum class Action : std::uint8_t { Report, Fix, Diff, Output };

enum class Format : std::uint8_t { Text, Json, Sarif, Github };

struct CommandLine {
  bool ListChecks = false;
  std::optional<std::string> Explain;

  std::vector<std::string> Inputs;
  std::string StdinName;
  /// What `--config` or `--no-config` gives; otherwise each input has its own.
  std::optional<Settings> Project;
  Settings Overrides;
  std::optional<CompilationDatabase> Database;
  unsigned Jobs = 0; ///< 0 is one for each core.

  Action Act = Action::Report;
  std::string OutputFile;
  Format ReportFormat = Format::Text;
  std::string FixesFile;

  bool printsSource() const { return OutputFile == "-"; }
};

/// Fails on bad usage. Exits after `--help` and `--version`.
llvm::Expected<CommandLine> parseCommandLine(llvm::ArrayRef<const char *> Args);

} // namespace cutidy

#endif
