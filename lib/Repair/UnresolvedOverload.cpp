#include "cutidy/Repair/Replacement.h"
#include "cutidy/Repair/Rules.h"
#include "cutidy/Repair/Vectors.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace cutidy {

namespace {

constexpr llvm::StringLiteral VolatileMessage =
    "a volatile 16-bit float has no operators or conversions; copy it first";

bool isVolatileFloat16(QualType Type) {
  return Type.isVolatileQualified() && isFloat16(Type);
}

void surround(Span Where, const std::string &Before, StringRef After,
              Fix &Repair) {
  Repair.Edits.push_back({{Where.Begin, Where.Begin}, Before});
  if (!After.empty())
    Repair.Edits.push_back({{Where.End, Where.End}, After.str()});
}

/// Whether `At` is the `a < b` of `a < b ? a : b`, in either order.
bool choosesBetweenOperands(const Site &At, const Patch &Out) {
  if (At.Is != Site::Form::Binary)
    return false;
  const auto Around = llvm::drop_begin(llvm::reverse(At.Path));
  const auto Parent = llvm::find_if_not(Around, llvm::IsaPred<ParenExpr>);
  const auto *Choice =
      Parent == Around.end() ? nullptr : dyn_cast<ConditionalOperator>(*Parent);
  if (!Choice)
    return false;
  const auto Places = [&](const Expr *A, const Expr *B) {
    return std::array{Out.span(A), Out.span(B)};
  };
  return std::ranges::is_permutation(
      Places(At.operand(0), At.operand(1)),
      Places(Choice->getTrueExpr(), Choice->getFalseExpr()));
}

/// Where `Operand` can be converted without a change to anything else.
std::optional<Span> spanToConvert(const Expr *Operand, const Site &At,
                                  const Patch &Out) {
  if (Out.isReused(Operand->IgnoreParens()->getSourceRange(), At.extent(),
                   choosesBetweenOperands(At, Out) ? 2 : 1))
    return std::nullopt;
  return Out.span(Operand);
}

/// Returns whether the cast could be written.
bool addCast(const Expr *Operand, QualType To, const Site &At, const Patch &Out,
             Fix &Repair) {
  const std::optional<Span> Where = spanToConvert(Operand, At, Out);
  const bool Tight = bindsTightly(Operand->IgnoreParens());
  if (Where)
    surround(*Where, "(" + Out.spell(To) + (Tight ? ")" : ")("),
             Tight ? "" : ")", Repair);
  return Where.has_value();
}

/// Spells out `v = x`, `v += x` or `++v` for a volatile `v`.
void assignToVolatile(const Site &At, const Placement &Places, Patch &Out) {
  const Expr *Target = At.operand(0);
  const Expr *Value = At.Is == Site::Form::Binary ? At.operand(1) : nullptr;
  const QualType Type = Target->getType();
  const StringRef Operator = At.arithmetic();
  std::optional<Replacement> New = Replacement::of(At.Broken, At, Places, Out);
  if (!New || !New->holds(Target) ||
      (Value && !(New->holds(Value) && isNumber(Value->getType()))) ||
      (At.Is == Site::Form::Postfix && !At.isStatement()) ||
      !llvm::is_contained({"", "+", "-", "*", "/"}, Operator))
    return;

  // The right side is evaluated first, and the left one once.
  const bool Reads = !Operator.empty();
  const bool Moves = Reads && Target->HasSideEffects(Out.context());
  std::string Right = Out.spell(Type) + "(1)";
  if (Value) {
    New->keep(*Out.span(Value));
    if (Reads && (Moves || !Places.isPure(Value)))
      Right = New->copy(Value, Type, "rhs");
    else if (Reads &&
             ASTContext::hasSameUnqualifiedType(Type, Value->getType()))
      Right = Out.primary(Value);
    else
      Right = Out.spell(Type) + "(" + Out.argument(Value) + ")";
  }
  New->keep(*Out.span(Target));
  const std::string Left =
      Moves ? New->refer(Target) : Out.text(*Out.span(Target)).str();
  if (Reads)
    Right =
        (Out.spell(Type) + "(" + Left + ") " + Operator + " " + Right).str();
  std::move(*New).commit(UnresolvedOverload.Info.Name, VolatileMessage.str(),
                         Left + " = " + Right, /*Assigns=*/true);
}

/// Returns whether any operand was volatile.
bool copyVolatileOperands(const Site &At, Span Whole, Patch &Out) {
  Fix Repair{UnresolvedOverload.Info.Name, Whole, VolatileMessage.str()};
  bool Found = false;
  for (const Expr *Operand :
       At.Broken->subExpressions().drop_front(At.assigns())) {
    if (!isVolatileFloat16(Operand->getType()))
      continue;
    Found = true;
    if (const std::optional<Span> Where = spanToConvert(Operand, At, Out);
        Where && !isComma(Operand))
      surround(*Where, Out.spell(Operand->getType()) + "(", ")", Repair);
  }
  // A reference to a copy would miss later stores.
  if (!Repair.Edits.empty() &&
      !(At.Initializes && At.Initializes->getType()->isReferenceType()))
    Out.add(std::move(Repair));
  return Found;
}

void castToCommonType(const Site &At, Span Whole, Patch &Out) {
  const ArrayRef<const Expr *> Pair = At.Broken->subExpressions().take_back(2);
  QualType Common =
      commonType(Out.context(), Pair[0]->getType(), Pair[1]->getType());
  if (Common.isNull())
    return;
  // `n += h` has no form on 16-bit floats, and `float` holds any of them.
  if (At.assigns() && isFloat16(Common))
    Common = Out.context().FloatTy;
  const std::string Operator = At.Operator.empty() ? "?:" : At.Operator;
  Fix Repair{UnresolvedOverload.Info.Name, Whole,
             "CUDA has no '" + Operator + "' for '" +
                 Out.spell(Pair[0]->getType()) + "' and '" +
                 Out.spell(Pair[1]->getType()) + "'; "};
  for (const Expr *Operand : Pair.drop_front(At.assigns()))
    if (!ASTContext::hasSameUnqualifiedType(Operand->getType(), Common) &&
        !addCast(Operand, Common, At, Out, Repair))
      return;
  if (!Repair.Edits.empty()) {
    Repair.Message += "convert to '" + Out.spell(Common) + "'";
  } else if (const std::optional<Span> Callee =
                 spanToConvert(At.operand(0), At, Out);
             Callee && At.Is == Site::Form::Call && isFloat16(Common)) {
    Repair.Message += "call '__h" + Operator + "'";
    Repair.Edits = {{*Callee, "__h" + Operator}};
  } else {
    return;
  }
  Out.add(std::move(Repair));
}

bool wantsLikeOperands(const Site &At) {
  if (At.Is == Site::Form::Call)
    return At.operandCount() == 3 &&
           (At.Operator == "min" || At.Operator == "max");
  if (At.Is == Site::Form::Conditional
          ? asVector(At.operand(0)->getType()).has_value()
          : At.Is != Site::Form::Binary ||
                (At.assigns() && isFloat16(At.operand(0)->getType())))
    return false;
  return llvm::any_of(At.Broken->subExpressions().take_back(2),
                      [](const Expr *E) { return isFloat16(E->getType()); });
}

} // namespace

static void repairOverload(const Site &At, const Placement &Places,
                           Patch &Out) {
  if (At.assigns() && isVolatileFloat16(At.operand(0)->getType()) &&
      !(At.Operator == "=" && isVolatileFloat16(At.operand(1)->getType()))) {
    assignToVolatile(At, Places, Out);
    return;
  }
  // The operands may be spelled in the file though the operator is a macro's.
  const SourceManager &SM = Out.context().getSourceManager();
  std::optional<Span> Whole = Out.span(At.Broken->getSourceRange());
  if (!Whole)
    Whole = Out.span(
        SM.getExpansionRange(At.Broken->getSourceRange()).getAsRange());
  if (Whole && !copyVolatileOperands(At, *Whole, Out) && wantsLikeOperands(At))
    castToCommonType(At, *Whole, Out);
}

static void repairVolatileCast(const ParseError &Error, Patch &Out) {
  if (Error.Types.empty() || !isVolatileFloat16(Error.Types[0]) ||
      !llvm::is_contained<unsigned>({diag::err_bad_cxx_cast_generic,
                                     diag::err_ovl_no_viable_conversion_in_cast,
                                     diag::err_ovl_no_conversion_in_cast},
                                    Error.ID) ||
      Error.Ranges.size() < 2 ||
      Out.isReused(Error.Ranges[1].getAsRange(), Error.Ranges[0].getAsRange()))
    return;
  if (const std::optional<Span> Value =
          Out.span(Error.Ranges[1].getAsRange())) {
    Fix Repair{UnresolvedOverload.Info.Name, *Value, VolatileMessage.str()};
    surround(*Value, Out.spell(Error.Types[0]) + "(", ")", Repair);
    Out.add(std::move(Repair));
  }
}

const RepairRule UnresolvedOverload = {
    {"unresolved-overload", RuleLevel::Repair,
     "Adds the casts that make a call or an operator resolve",
     R"(CUDA has `min` and `max` only for some pairs of types, and operators only
for two plain 16-bit floats of one type. Anything else is ambiguous or has no
match.

| Code | Repair |
| --- | --- |
| `min(a_long, 4095ll)` | `min((long long)a_long, 4095ll)`: the common type, as for `a + b` |
| `a_half * 0.5f` | `(float)a_half * 0.5f` |
| `a_half > 0` | `a_half > (half)0` |
| `max(a_half, b_half)` | `__hmax(a_half, b_half)` |
| `a_float += a_half` | `a_float += (float)a_half` |
| `v[i] + v[j]` on `volatile half` | `half(v[i]) + half(v[j])` |
| `v[i] = 0.5f` on `volatile half` | `v[i] = half(0.5f)` |
| `v[i] /= 2` on `volatile half` | `v[i] = half(v[i]) / half(2)`; `+=`, `-=`, `*=`, `++` and `--` are alike |

`__nv_bfloat16` is treated like `half`. Each volatile access is kept. A compound
assignment converts its right side to `half` first, as it does on a plain
`half`. An operand with side effects goes into a temporary.

## Limitations

`v[i]++` on a volatile half remains an error if its value is used, and so does a
plain reference to one. So does a call whose types depend on a template's
parameters, or whose operands are in a macro's body. An argument that its macro
uses more than once is not converted, unless the macro is a minimum or a maximum
written with `?:`.)"},
    repairOverload,
    repairVolatileCast};

} // namespace cutidy
