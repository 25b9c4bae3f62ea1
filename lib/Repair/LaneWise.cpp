#include "cutidy/Repair/LaneWise.h"
#include "cutidy/Repair/Replacement.h"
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
  return Name ? Name->getDecl()->getType().getCVRQualifiers() ==
                    Qualifiers::Const
              : isa<IntegerLiteral, FloatingLiteral>(E->IgnoreParenImpCasts());
}

class Expander {
public:
  Expander(const LaneWise &Operation, const Placement &Places, const Patch &Out,
           Replacement &New)
      : Operation(Operation), Places(Places), Out(Out), New(New) {}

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
    return Operation.Assigns ? Target + " = " + Call : Call;
  }

private:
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

    New.keep(*Out.span(Value));
    if (IsTarget)
      Target = Stable ? Out.primary(Value) : New.refer(Value);
    std::string Name = IsTarget ? Target : asOperand(Value);
    if (Stable ? !isName(Value) : !IsTarget)
      Name = New.copy(Value, Value->getType(), Role);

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
    return Bare ? Out.text(*Out.span(E)).str() : Out.primary(E);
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
    for (const Span Where : Spans)
      New.keep(Where);
    return Result;
  }

  const LaneWise &Operation;
  const Placement &Places;
  const Patch &Out;
  Replacement &New;
  std::string Target;
};

} // namespace

void expand(const LaneWise &Operation, const Site &At, const Placement &Places,
            Patch &Out) {
  std::optional<Replacement> New =
      Replacement::of(Operation.Replaces, At, Places, Out);
  const auto IsUsable = [&](const LaneWise::Operand &Operand) {
    const QualType Type = Operand.Value->getType();
    const std::optional<Vector> Lanes = asVector(Type);
    return New->holds(Operand.Value) &&
           (Lanes ? Lanes->Width == Operation.Result.Width : isNumber(Type));
  };
  if (!New || !llvm::all_of(Operation.Operands, IsUsable))
    return;
  std::string Text = Expander(Operation, Places, Out, *New).build();
  std::move(*New).commit(Operation.Rule, Operation.Message, std::move(Text),
                         Operation.Assigns);
}

} // namespace cutidy
