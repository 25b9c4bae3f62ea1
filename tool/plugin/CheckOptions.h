// Turns clang-tidy's configuration into cutidy's options.

#ifndef CUTIDY_TOOL_PLUGIN_CHECKOPTIONS_H
#define CUTIDY_TOOL_PLUGIN_CHECKOPTIONS_H

#include "cutidy/Settings.h"

namespace clang::tidy {
class ClangTidyContext;
} // namespace clang::tidy

namespace cutidy {

/// The `cutidy.*` CheckOptions as they were written, by their full names. Also
/// tells `--verify-config` which names exist.
std::map<std::string, std::string>
checkOptions(clang::tidy::ClangTidyContext &Context);

/// The current file's CheckOptions, and globs that turn off the rules which
/// clang-tidy has off. A rule that `Checks` names in full is on at any level.
llvm::Expected<Settings> tidySettings(clang::tidy::ClangTidyContext &Context);

} // namespace cutidy

#endif
