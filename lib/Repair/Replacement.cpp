#include "cutidy/Repair/Replacement.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;

namespace cutidy {

/// Takes in the parentheses around the site, unless they are a macro's.
static std::optional<Span> spanOfSite(const Site &At, const Patch &Out) {
  std::optional<Span> Whole = Out.span(At.Broken->getSourceRange());
  for (const Stmt *Around : llvm::drop_begin(llvm::reverse(At.Path))) {
    if (!isa<ParenExpr>(Around) || (Whole && Around->getBeginLoc().isMacroID()))
      break;
    Whole = Out.span(Around->getSourceRange());
  }
  return Whole;
}

std::optional<Replacement> Replacement::of(const Expr *Old, const Site &At,
                                           const Placement &Places,
                                           Patch &Out) {
  const std::optional<Span> Whole =
      Old == At.Broken ? spanOfSite(At, Out) : Out.span(Old->getSourceRange());
  if (!Whole || Placement::mustWait(At) ||
      Out.isReused(Old->IgnoreParens()->getSourceRange(), At.extent()) ||
      !Out.index().directivesIn(*Whole).empty())
    return std::nullopt;
  return Replacement(*Whole, At, Places, Out);
}

bool Replacement::holds(const Expr *Operand) const {
  const std::optional<Span> Where = Out.span(Operand);
  return Where && Whole.contains(*Where);
}

std::string Replacement::declare(const Twine &Type, StringRef Role,
                                 const Expr *Value) {
  keep(*Out.span(Value));
  std::string Name = Out.freshName(Role);
  Declarations.push_back(
      (Type + Name + " = " + Out.argument(Value) + ";").str());
  return Name;
}

std::string Replacement::copy(const Expr *Value, QualType Type,
                              StringRef Role) {
  return declare("const " + Out.spell(Type) + " ", Role, Value);
}

std::string Replacement::refer(const Expr *Target) {
  const QualType Type = Target->getType();
  return declare((Type.isVolatileQualified() ? "volatile " : "") +
                     Out.spell(Type) + " &",
                 "target", Target);
}

std::string Replacement::inLambda(StringRef Text, bool Assigns) const {
  const bool InFunction = llvm::any_of(At.Path, llvm::IsaPred<CompoundStmt>);
  // An assignment yields its target, not a copy.
  const bool Yields = !Assigns || !At.isStatement();
  return llvm::formatv("[{0}]{1} {{ {2} {3}{4}; }()", InFunction ? "&" : "",
                       Assigns && Yields ? "() -> auto &" : "",
                       llvm::join(Declarations, " "), Yields ? "return " : "",
                       Text);
}

/// The comments between the operands, to go in front of the new text.
std::string Replacement::strandedComments() const {
  std::string Comments;
  for (const Span Comment : Out.index().commentsIn(Whole)) {
    if (llvm::any_of(Kept, [&](Span S) { return S.contains(Comment); }))
      continue;
    Comments += Out.text(Comment);
    Comments += Out.text(Comment).starts_with("//")
                    ? ("\n" + Out.indentation(Whole.End)).str()
                    : " ";
  }
  return Comments;
}

void Replacement::commit(StringRef Rule, std::string Message, std::string Text,
                         bool Assigns) && {
  Fix Repair{Rule, Whole, std::move(Message)};
  const std::optional<Anchor> Before =
      Declarations.empty() ? Anchor() : Places.anchor(At);
  if (Before) {
    Repair.Before = *Before;
    Repair.Declarations = std::move(Declarations);
    if (Assigns && !At.isStatement())
      Text = "(" + Text + ")";
  } else {
    Text = inLambda(Text, Assigns);
    // `[[` would open an attribute.
    if (Out.index().tokenBefore(Whole.Begin).Kind == tok::l_square)
      Text = "(" + Text + ")";
  }
  Repair.Edits = {{Whole, strandedComments() + Text}};
  Out.add(std::move(Repair));
}

} // namespace cutidy
