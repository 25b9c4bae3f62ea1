// Collects one round of repairs as edits to the main file.

#ifndef CUTIDY_REPAIR_PATCH_H
#define CUTIDY_REPAIR_PATCH_H

#include "cutidy/Finding.h"
#include "cutidy/Frontend/ParsedFile.h"
#include "cutidy/Frontend/SourceIndex.h"
#include "cutidy/RuleFilter.h"
#include "cutidy/Text.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include <map>

namespace cutidy {

/// Where declarations can go ahead of a statement.
struct Anchor {
  Span Statement; ///< With its semicolon.
  bool NeedsBraces = false;
};

/// One repair, which is made whole or not at all.
struct Fix {
  llvm::StringRef Rule;
  Span Where;
  std::string Message;
  std::vector<Edit> Edits;
  std::vector<std::string> Declarations;
  Anchor Before; ///< Where the declarations go.
};

/// Whether `E` can be the operand of any operator without parentheses.
bool bindsTightly(const clang::Expr *E);

/// Whether `E` is `a, b`, with or without parentheses.
bool isComma(const clang::Expr *E);

class Patch {
public:
  Patch(const ParsedFile &File, const RuleFilter &Filter);

  clang::ASTContext &context() const { return File.context(); }
  const SourceIndex &index() const { return Index; }

  /// The bytes that spell `Range`: a macro's argument or a whole use of a macro
  /// will do, but not a part of its body.
  std::optional<Span> span(clang::SourceRange Range) const;
  /// The same, trying `E` without its parentheses first.
  std::optional<Span> span(const clang::Expr *E) const;
  llvm::StringRef text(Span S) const { return Index.text(S); }
  /// The text of `E`, which must have a span, in parentheses unless it binds
  /// tightly.
  std::string primary(const clang::Expr *E) const;
  /// The same, with only the parentheses that an argument needs.
  std::string argument(const clang::Expr *E) const;
  /// Whether `Part` is in a macro's argument that is expanded more than `Uses`
  /// times, and `Whole` is not. An edit meant for `Whole` would then change
  /// other code too.
  bool isReused(clang::SourceRange Part, clang::SourceRange Whole,
                unsigned Uses = 1) const;
  llvm::StringRef indentation(unsigned Offset) const {
    return indentationAt(Index.source(), Offset);
  }
  std::string spell(clang::QualType Type) const;

  /// `Stem`, numbered if need be, so that it hides nothing.
  std::string freshName(llvm::StringRef Stem);

  /// Drops a fix that the filter forbids. One that overlaps an earlier fix is
  /// dropped too, and comes up again in the next round.
  void add(Fix New);
  bool empty() const { return Findings.empty(); }
  Rewrite finish() &&;

private:
  struct Preamble {
    Anchor At;
    std::vector<std::string> Declarations;
  };

  bool overlaps(Span S) const;
  void insertPreamble(const Preamble &Lines, std::vector<Edit> &Out) const;

  const ParsedFile &File;
  const RuleFilter &Filter;
  SourceIndex Index;
  llvm::StringSet<> Given;
  llvm::StringMap<unsigned> LastNumber;
  std::multimap<unsigned, Edit> Edits;
  std::map<unsigned, Preamble> Preambles;
  std::vector<Finding> Findings;
};

} // namespace cutidy

#endif
