// The places where Clang gave up on an expression, and what it kept of them.

#ifndef CUTIDY_REPAIR_SITE_H
#define CUTIDY_REPAIR_SITE_H

#include "cutidy/Frontend/ParsedFile.h"
#include "clang/AST/Expr.h"

namespace cutidy {

/// A broken expression whose operands are all sound.
struct Site {
  const clang::RecoveryExpr *Broken = nullptr;
  /// The statements and expressions around it, outermost first, then itself.
  std::vector<const clang::Stmt *> Path;
  /// The variable that it initializes, if it is the whole initializer.
  const clang::VarDecl *Initializes = nullptr;

  enum class Form : std::uint8_t {
    Conversion, ///< An implicit one, of the only operand.
    Prefix,
    Postfix,
    Binary,
    Conditional,
    Call, ///< The first operand is the function.
    Other,
  };
  Form Is = Form::Other;
  /// As it is spelled; for a call, the function's name.
  std::string Operator;

  const clang::Expr *operand(unsigned I) const {
    return Broken->subExpressions()[I];
  }
  size_t operandCount() const { return Broken->subExpressions().size(); }
  /// The text that decides what is wrong. For a conversion that includes the
  /// code around it.
  clang::SourceRange extent() const;
  /// Whether it is `=`, `+=`, `++` or the like.
  bool assigns() const;
  /// The `+` of `+=` and `++`; other operators as they are.
  llvm::StringRef arithmetic() const;
  /// Whether it is a statement of its own, so that nothing uses its value.
  bool isStatement() const;
};

/// The sites in the main file, in source order.
std::vector<Site> findSites(const ParsedFile &File);

/// Whether `Child` is run as a statement by `Parent`.
bool runsAsStatement(const clang::Stmt *Parent, const clang::Stmt *Child);

} // namespace cutidy

#endif
