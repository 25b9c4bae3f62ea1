// Replaces an expression with new text that may name its operands, once each,
// in temporaries.

#ifndef CUTIDY_REPAIR_REPLACEMENT_H
#define CUTIDY_REPAIR_REPLACEMENT_H

#include "cutidy/Repair/Placement.h"

namespace cutidy {

class Replacement {
public:
  /// Of `Old`, which is the site or an operand of it. Null if a macro's body or
  /// a preprocessor directive is in the way, or if another error must go first.
  static std::optional<Replacement> of(const clang::Expr *Old, const Site &At,
                                       const Placement &Places, Patch &Out);

  /// Whether the text of `Operand` lies within what is replaced.
  bool holds(const clang::Expr *Operand) const;
  /// Notes that the new text copies `Old`, and so the comments in it.
  void keep(Span Old) { Kept.push_back(Old); }

  /// These return the name of a new variable: a copy of `Value` as a `Type`,
  /// and a reference to `Target`. Their operands are evaluated in call order.
  std::string copy(const clang::Expr *Value, clang::QualType Type,
                   llvm::StringRef Role);
  std::string refer(const clang::Expr *Target);

  /// Adds the fix. `Text` binds tightly, unless it `Assigns`.
  void commit(llvm::StringRef Rule, std::string Message, std::string Text,
              bool Assigns) &&;

private:
  Replacement(Span Whole, const Site &At, const Placement &Places, Patch &Out)
      : Whole(Whole), At(At), Places(Places), Out(Out) {}

  std::string declare(const llvm::Twine &Type, llvm::StringRef Role,
                      const clang::Expr *Value);
  std::string inLambda(llvm::StringRef Text, bool Assigns) const;
  std::string strandedComments() const;

  Span Whole;
  const Site &At;
  const Placement &Places;
  Patch &Out;
  std::vector<std::string> Declarations;
  std::vector<Span> Kept;
};

} // namespace cutidy

#endif
