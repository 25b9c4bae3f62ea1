// A file as it is written: its tokens, comments and directives, the
// branches that the preprocessor skipped included.

#ifndef CUTIDY_FRONTEND_SOURCEINDEX_H
#define CUTIDY_FRONTEND_SOURCEINDEX_H

#include "cutidy/Finding.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Basic/TokenKinds.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include <optional>

namespace cutidy {

struct RawToken {
  Span Where;
  clang::tok::TokenKind Kind;
  bool isName() const { return Kind == clang::tok::raw_identifier; }
  /// Whether a statement may begin after it.
  bool isBoundary() const {
    return Kind == clang::tok::semi || Kind == clang::tok::l_brace ||
           Kind == clang::tok::r_brace;
  }
};

struct Directive {
  Span Where;
  std::vector<RawToken> Tokens; ///< After the `#`.
  llvm::StringRef Name;
  unsigned LastByte = 0;    ///< Of it, or of a comment that ends its line.
  bool Conditional = false; ///< Under an `#if` other than an include guard.
  /// For an `#if`, the end of its `#endif`.
  unsigned RegionEnd = 0;
};

/// One branch of an `#if`.
struct Branch {
  /// From the line after its directive to the directive that ends it.
  Span Body;
  /// The later branches that are skipped whenever this one is taken.
  std::vector<Span> Alternatives;
};

class SourceIndex {
public:
  SourceIndex(clang::Preprocessor &PP, clang::FileID File);
  explicit SourceIndex(clang::Preprocessor &PP)
      : SourceIndex(PP, PP.getSourceManager().getMainFileID()) {}

  llvm::StringRef text(Span Where) const {
    return Text.slice(Where.Begin, Where.End);
  }
  llvm::ArrayRef<RawToken> tokensIn(Span Where) const;
  llvm::ArrayRef<Directive> directivesIn(Span Where) const;
  llvm::ArrayRef<Span> commentsIn(Span Where) const;
  /// The offsets of the tokens that spell `Name`.
  llvm::ArrayRef<unsigned> mentionsOf(llvm::StringRef Name) const;
  /// Whether `Where`, or a macro of the file that it uses, has such a name.
  bool names(Span Where, const llvm::StringSet<> &Wanted) const;
  /// Whether `Where` has no directive but `#pragma`.
  bool hasOnlyPragmas(Span Where) const {
    return llvm::all_of(directivesIn(Where),
                        [](const Directive &D) { return D.Name == "pragma"; });
  }
  llvm::StringRef source() const { return Text; }
  Span wholeFile() const { return {0, static_cast<unsigned>(Text.size())}; }
  /// The token that starts at or after `Offset`.
  RawToken tokenAfter(unsigned Offset) const;
  RawToken tokenBefore(unsigned Offset) const;

  /// The text that `Range` covers. None if it starts or ends inside a macro's
  /// expansion, or in another file.
  std::optional<Span> spanOf(clang::SourceRange Range) const;
  /// The same, with the whole use of any macro that it starts or ends in.
  std::optional<Span> spanAround(clang::SourceRange Range) const {
    return spanOf(Sources.getExpansionRange(Range).getAsRange());
  }
  /// Where `Location`, or the macro that it comes from, is in the file.
  std::optional<unsigned> offsetOf(clang::SourceLocation Location) const;
  /// The outermost `#if` around `Location`, if it is in the file.
  std::optional<Span> conditionalAround(clang::SourceLocation Location) const;
  std::optional<Span> conditionalAround(unsigned Offset) const;
  /// The innermost branch around `Offset`.
  std::optional<Branch> branchAround(unsigned Offset) const;
  /// Whether an `#if` with more than one branch is around `Offset`.
  bool isInChoice(unsigned Offset) const;
  /// Where a definition can go, to come before the top-level declaration at
  /// `Offset`: outside any `#if`, and above the declaration's comment. The one
  /// before has its last token at `Previous`.
  unsigned placeBefore(unsigned Offset, std::optional<unsigned> Previous) const;

  /// Whether the name `T` follows what could be its type.
  bool looksDeclared(const RawToken &T) const;
  bool isMacro(llvm::StringRef Name) const;
  /// The names that this file's macros mention.
  llvm::StringSet<> NamesInMacros;

protected:
  const clang::MacroDirective *macroHistory(llvm::StringRef Name) const;

  clang::Preprocessor &PP;
  const clang::SourceManager &Sources;
  /// The outermost `#if`s, each to the end of its `#endif`.
  std::vector<Span> Conditionals;
  llvm::StringMap<std::vector<const Directive *>> Definitions;

private:
  void indexDirectives();
  bool hasIncludeGuard() const;

  clang::FileID File;
  llvm::StringRef Text;
  std::vector<RawToken> Tokens;
  std::vector<Span> Comments;
  std::vector<Directive> Directives;
  mutable llvm::StringMap<std::vector<unsigned>> Mentions; ///< Made when asked.
};

} // namespace cutidy

#endif
