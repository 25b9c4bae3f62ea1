// Bounds on the input, within which Clang and the rules neither run out of
// stack nor hang. docs/builds.md states them.

#ifndef CUTIDY_FRONTEND_LIMITS_H
#define CUTIDY_FRONTEND_LIMITS_H

#include "clang/Basic/TokenKinds.h"
#include "llvm/ADT/StringRef.h"
#include <cstddef>
#include <vector>

namespace clang {
class Preprocessor;
class Token;
} // namespace clang

namespace cutidy {

constexpr std::size_t MaxFileMebibytes = 16;
/// Of parentheses, square brackets and braces together.
constexpr unsigned MaxBracketDepth = 1000;
/// Of brackets, operators and statements such as `else if`, together.
constexpr unsigned MaxNesting = 10'000;
/// Of a file and its headers once macros are expanded.
constexpr std::size_t MaxTokens = 10'000'000;
/// Of the tokens that the preprocessor handles between two that it passes on.
constexpr std::size_t MaxMacroTokens = 2'000'000;
/// The preprocessor cannot be told to stop, so past `MaxMacroTokens` the run
/// leaves its `llvm::CrashRecoveryContext` with this code.
constexpr int MacroLimitCode = -2;
/// The stack that a run needs at the greatest nesting.
constexpr unsigned StackBytes = 256U << 20;

/// The ID of the error that names a limit.
unsigned limitError(clang::Preprocessor &PP);

/// Sees each token before the parser does, and so bounds the depth of the AST
/// before it is built.
class LimitWatcher {
public:
  explicit LimitWatcher(clang::Preprocessor &PP);

  /// Counts a token, and returns whether it is on its way to the parser.
  bool reachesParser();

  /// Reports a fatal error at the first token that is past a limit. After any
  /// fatal error, it turns `Tok` into the end of the input.
  void watch(const clang::Token &Tok);

private:
  struct Bracket {
    unsigned Depth = 0;  ///< Just inside it.
    bool IsList = false; ///< Its commas are no operators.
    unsigned Commas = 0;
  };

  bool opensList(const clang::Token &Tok) const;
  void measure(const clang::Token &Tok);
  void refuse(const clang::Token &Tok, llvm::StringRef What, unsigned Limit);

  clang::Preprocessor &PP;
  std::vector<Bracket> Opened{1}; ///< The first stands for the file.
  unsigned Depth = 0;
  clang::tok::TokenKind Previous = clang::tok::unknown;
  unsigned Tokens = 0;
  std::size_t MacroTokens = 0;
};

} // namespace cutidy

#endif
