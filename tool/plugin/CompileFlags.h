// Recovers the flags of the compile that clang-tidy is running, which it does
// not hand to its checks.

#ifndef CUTIDY_TOOL_PLUGIN_COMPILEFLAGS_H
#define CUTIDY_TOOL_PLUGIN_COMPILEFLAGS_H

#include <string>
#include <vector>

namespace clang {
class Preprocessor;
} // namespace clang

namespace cutidy {

/// The standard, architecture, macros and includes that the user gave, without
/// those that Clang's driver added: cutidy's frontend adds its own.
std::vector<std::string> compileFlags(const clang::Preprocessor &PP);

} // namespace cutidy

#endif
