// Bounds on the input, within which Clang and the rules neither run out of
// stack nor hang. docs/builds.md states them.

#ifndef CUTIDY_FRONTEND_LIMITS_H
#define CUTIDY_FRONTEND_LIMITS_H

#include <cstddef>

namespace clang {
class Preprocessor;
} // namespace clang

namespace cutidy {

constexpr std::size_t MaxFileMebibytes = 16;
/// Of parentheses, square brackets and braces together.
constexpr unsigned MaxBracketDepth = 1000;
/// Of brackets, operators and statements such as `else if`, together.
constexpr unsigned MaxNesting = 10'000;
/// Of a file and its headers once macros are expanded.
constexpr std::size_t MaxTokens = 20'000'000;
/// The stack that a run needs at the greatest nesting.
constexpr unsigned StackBytes = 256U << 20;

/// Makes `PP` report a fatal error and end the input at the first token that
/// is past a limit.
void enforceLimits(clang::Preprocessor &PP);

} // namespace cutidy

#endif
