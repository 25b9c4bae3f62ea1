#include "cutidy/Repair/LaneWise.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;

namespace cutidy {
namespace {

using Lanes = SmallVector<std::string, 4>;

/// Whether `E` costs nothing to write several times.
bool isName(const Expr *E) {
  E = E->IgnoreParenImpCasts();
  if (const auto *Member = dyn_cast<MemberExpr>(E))
    return isa<CXXThisExpr>(Member->getBase()) ||
           (!Member->isArrow() && isName(Member->getBase()));
  if (const auto *Unary = dyn_cast<UnaryOperator>(E))
    return Unary->getOpcode() == UO_Minus &&
           isa<IntegerLiteral, FloatingLiteral>(Unary->getSubExpr());
  return isa<DeclRefExpr, IntegerLiteral, FloatingLiteral>(E);
}

bool isConstant(const Expr *E) {
  const auto *Name = dyn_cast<DeclRefExpr>(E->IgnoreParenImpCasts());
  return Name ? Name->getDecl()->getType().isConstQualified()
              : isa<IntegerLiteral, FloatingLiteral>(E->IgnoreParenImpCasts());
}

class Expander {
public:
  Expander(const LaneWise &Operation, const Site &At, const Placement &Places,
           Patch &Out)
      : Operation(Operation), At(At), Places(Places), Out(Out) {}

  void run() {
    const std::optional<Span> Whole = replacedSpan();
    if (!Whole ||
        !llvm::all_of(Operation.Operands,
                      [&](const auto &Operand) {
                        return isUsable(Operand.Value, *Whole);
                      }) ||
        hasDirective(*Whole) || Placement::mustWait(At))
      return;

    std::string Text = build();
    Fix Repair{Operation.Rule, *Whole, Operation.Message};
    if (!Declarations.empty()) {
      if (const std::optional<Anchor> Before = Places.anchor(At)) {
        Repair.Before = *Before;
        Repair.Declarations = std::move(Declarations);
      } else {
        Text = llvm::formatv("[{0}] {{ {1} return {2}; }()",
                             inFunction() ? "&" : "",
                             llvm::join(Declarations, " "), Text);
      }
    }
    Repair.Edits = {{*Whole, strandedComments(*Whole) + Text}};
    Out.add(std::move(Repair));
  }

private:
  /// Takes in the parentheses around the site, unless they are a macro's.
  std::optional<Span> replacedSpan() const {
    std::optional<Span> Whole = Out.span(Operation.Replaces->getSourceRange());
    if (Operation.Replaces != At.Broken)
      return Whole;
    for (const Stmt *Around : llvm::drop_begin(llvm::reverse(At.Path))) {
      if (!isa<ParenExpr>(Around) ||
          (Whole && Around->getBeginLoc().isMacroID()))
        break;
      Whole = Out.span(Around->getSourceRange());
    }
    return Whole;
  }

  bool isUsable(const Expr *Operand, Span Whole) const {
    const std::optional<Span> Where = Out.span(Operand);
    const std::optional<Vector> Type = asVector(Operand->getType());
    return Where && Whole.contains(*Where) &&
           (Type ? Type->Width == Operation.Result.Width
                 : isNumber(Operand->getType()));
  }

  bool hasDirective(Span Whole) const {
    return llvm::any_of(Out.tokens(Whole), [](const Patch::Token &Tok) {
      return Tok.Kind == tok::hash;
    });
  }

  bool inFunction() const {
    return llvm::any_of(At.Path, llvm::IsaPred<CompoundStmt>);
  }

  std::string build() {
    std::array<Lanes, 3> Operands;
    for (size_t I = 0; I < Operation.Operands.size(); ++I)
      Operands[I] = lanesOf(I);
    Lanes Result;
    for (unsigned Lane = 0; Lane < Operation.Result.Width; ++Lane) {
      const auto Of = [&](size_t I) {
        return Operands[I].empty() ? "" : Operands[I][Lane];
      };
      Result.push_back(
          llvm::formatv(false, Operation.Lane.c_str(), Of(0), Of(1), Of(2)));
    }
    std::string Call =
        Operation.Result.maker() + "(" + llvm::join(Result, ", ") + ")";
    if (!Operation.Assigns)
      return Call;
    return At.isStatement() ? Target + " = " + Call
                            : "(" + Target + " = " + Call + ")";
  }

  Lanes lanesOf(size_t Index) {
    const auto &[Value, Role] = Operation.Operands[Index];
    const auto Later = ArrayRef(Operation.Operands).drop_front(Index + 1);
    const bool IsTarget = Operation.Assigns && Later.empty();
    // An operand is read before a later one has its effects.
    const bool Stable =
        isConstant(Value) ||
        (Places.isPure(Value) &&
         llvm::all_of(Later, [&](const LaneWise::Operand &Next) {
           return Places.isPure(Next.Value);
         }));
    if (Stable)
      if (std::optional<Lanes> Given = argumentsOfMaker(Value))
        return *Given;

    Kept.push_back(*Out.span(Value));
    std::string Name =
        Stable && !IsTarget ? asOperand(Value) : *Out.primary(Value);
    if (IsTarget && !Stable)
      Name = declare(Out.spell(Value->getType()) + " &", "target", Value);
    if (IsTarget)
      Target = Name;
    if (!(Stable && isName(Value)) && !(IsTarget && !Stable))
      Name = declare("const " + Out.spell(Value->getType()) + " ", Role, Value);

    Lanes Result(Operation.Result.Width, Name);
    if (asVector(Value->getType()))
      for (auto [Lane, Field] : llvm::zip(Result, StringRef("xyzw")))
        Lane += {'.', Field};
    return Result;
  }

  /// A prefix operator needs no parentheses, unless it follows another.
  std::string asOperand(const Expr *E) const {
    const bool Bare = isa<UnaryOperator>(E->IgnoreParenImpCasts()) &&
                      Operation.Operands.size() > 1;
    return Bare ? Out.text(*Out.span(E)).str() : *Out.primary(E);
  }

  /// The lanes of `make_int2(a, b)` are `a` and `b`, if they need no
  /// conversion.
  std::optional<Lanes> argumentsOfMaker(const Expr *Value) {
    const auto *Call = dyn_cast<CallExpr>(Value->IgnoreParenImpCasts());
    if (!Call || !isMakerCall(Call) || Call->getBeginLoc().isMacroID())
      return std::nullopt;
    const QualType Element = asVector(Call->getType())->Element;
    const bool AloneInLane = Operation.Lane == "{0}";
    Lanes Result;
    SmallVector<Span> Spans;
    for (const Expr *Argument : Call->arguments()) {
      const QualType Given = Argument->IgnoreUnlessSpelledInSource()->getType();
      const std::optional<Span> Where = Out.span(Argument->getSourceRange());
      const bool Promotes = Given->isBooleanType() &&
                            Element->isSpecificBuiltinType(BuiltinType::Int);
      if (!Where ||
          !(Promotes || ASTContext::hasSameUnqualifiedType(Given, Element)))
        return std::nullopt;
      Result.push_back(AloneInLane ? Out.text(*Where).str()
                                   : asOperand(Argument));
      Spans.push_back(AloneInLane ? *Where : *Out.span(Argument));
    }
    Kept.append(Spans);
    return Result;
  }

  std::string declare(const std::string &Type, StringRef Role,
                      const Expr *Value) {
    std::string Name = Out.freshName(Role);
    const auto *Binary = dyn_cast<BinaryOperator>(Value->IgnoreParenImpCasts());
    Declarations.push_back(Type + Name + " = " +
                           (Binary && Binary->isCommaOp()
                                ? *Out.primary(Value)
                                : Out.text(*Out.span(Value)).str()) +
                           ";");
    return Name;
  }

  /// The comments between the operands, to go in front of the new text.
  std::string strandedComments(Span Whole) const {
    std::string Comments;
    for (const auto &[Kind, Where] : Out.tokens(Whole)) {
      if (Kind != tok::comment ||
          llvm::any_of(Kept, [&](Span S) { return S.contains(Where); }))
        continue;
      Comments += Out.text(Where);
      Comments += Out.text(Where).starts_with("//")
                      ? ("\n" + Out.indentation(Whole.End)).str()
                      : " ";
    }
    return Comments;
  }

  const LaneWise &Operation;
  const Site &At;
  const Placement &Places;
  Patch &Out;
  std::vector<std::string> Declarations;
  SmallVector<Span> Kept; ///< The source text that the new text copies.
  std::string Target;
};

} // namespace

void expand(const LaneWise &Operation, const Site &At, const Placement &Places,
            Patch &Out) {
  Expander(Operation, At, Places, Out).run();
}

} // namespace cutidy
