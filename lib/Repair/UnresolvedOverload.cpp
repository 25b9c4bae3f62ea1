#include "cutidy/Repair/Rules.h"
#include "cutidy/Repair/Vectors.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace cutidy {

constexpr RuleInfo UnresolvedOverload{
    "unresolved-overload", RuleLevel::Repair,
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
| `v[i] + v[j]` on `volatile half` | `half(v[i]) + half(v[j])` |
| `v[i] += x` on `volatile half` | `v[i] = half(v[i]) + x` |

`__nv_bfloat16` is treated like `half`. Each volatile access is kept.

## Limitations

`v[i++] += x` on a volatile half remains an error. So does a call whose types
depend on a template's parameters, or whose operands are in a macro's body.)"};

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

void expandAssignment(const Site &At, Span Whole, Patch &Out) {
  const Expr *Target = At.operand(0);
  const std::optional<Span> Left = Out.span(Target->getSourceRange());
  const std::optional<Span> Right = Out.span(At.operand(1)->getSourceRange());
  if (!Left || !Right || Target->HasSideEffects(Out.context()))
    return;
  for (const Patch::Token &Tok : Out.tokens({Left->End, Right->Begin})) {
    if (Out.text(Tok.Where) != At.Operator)
      continue;
    Fix Repair{UnresolvedOverload.Name, Whole, VolatileMessage.str()};
    Repair.Edits = {{Tok.Where, ("= " + Out.spell(Target->getType()) + "(" +
                                 Out.text(*Left) + ") " + At.arithmetic())
                                    .str()}};
    if (!bindsTightly(At.operand(1)))
      surround(*Right, "(", ")", Repair);
    Out.add(std::move(Repair));
  }
}

/// Returns whether any operand was volatile.
bool copyVolatileOperands(const Site &At, Span Whole, Patch &Out) {
  Fix Repair{UnresolvedOverload.Name, Whole, VolatileMessage.str()};
  for (const Expr *Operand :
       At.Broken->subExpressions().drop_front(At.assigns()))
    if (const std::optional<Span> Where = Out.span(Operand->getSourceRange());
        Where && isVolatileFloat16(Operand->getType()))
      surround(*Where, Out.spell(Operand->getType()) + "(", ")", Repair);
  if (Repair.Edits.empty())
    return false;
  Out.add(std::move(Repair));
  return true;
}

void castToCommonType(const Site &At, Span Whole, Patch &Out) {
  const ArrayRef<const Expr *> Pair = At.Broken->subExpressions().take_back(2);
  const QualType Common =
      commonType(Out.context(), Pair[0]->getType(), Pair[1]->getType());
  if (Common.isNull())
    return;
  const std::string Operator = At.Operator.empty() ? "?:" : At.Operator;
  Fix Repair{UnresolvedOverload.Name, Whole,
             "CUDA has no '" + Operator + "' for '" +
                 Out.spell(Pair[0]->getType()) + "' and '" +
                 Out.spell(Pair[1]->getType()) + "'; "};
  for (const Expr *Operand : Pair) {
    if (ASTContext::hasSameUnqualifiedType(Operand->getType(), Common))
      continue;
    const std::optional<Span> Where = Out.span(Operand);
    if (!Where)
      return;
    const bool Tight = bindsTightly(Operand->IgnoreParens());
    surround(*Where, "(" + Out.spell(Common) + (Tight ? ")" : ")("),
             Tight ? "" : ")", Repair);
  }
  if (!Repair.Edits.empty()) {
    Repair.Message += "convert to '" + Out.spell(Common) + "'";
  } else if (const std::optional<Span> Callee = Out.span(At.operand(0));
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
          : At.Is != Site::Form::Binary || At.assigns())
    return false;
  return llvm::any_of(At.Broken->subExpressions().take_back(2),
                      [](const Expr *E) { return isFloat16(E->getType()); });
}

} // namespace

void repairOverload(const Site &At, Patch &Out) {
  // The operands may be spelled in the file though the operator is a macro's.
  const SourceManager &SM = Out.context().getSourceManager();
  std::optional<Span> Whole = Out.span(At.Broken->getSourceRange());
  if (!Whole)
    Whole = Out.span(
        SM.getExpansionRange(At.Broken->getSourceRange()).getAsRange());
  if (!Whole || copyVolatileOperands(At, *Whole, Out))
    return;
  if (At.Is == Site::Form::Binary && At.assigns() && At.Operator != "=" &&
      isVolatileFloat16(At.operand(0)->getType()))
    expandAssignment(At, *Whole, Out);
  else if (wantsLikeOperands(At))
    castToCommonType(At, *Whole, Out);
}

void repairVolatileCast(const ParseError &Error, Patch &Out) {
  if (Error.Types.empty() || !isVolatileFloat16(Error.Types[0]) ||
      !llvm::is_contained<unsigned>({diag::err_bad_cxx_cast_generic,
                                     diag::err_ovl_no_viable_conversion_in_cast,
                                     diag::err_ovl_no_conversion_in_cast},
                                    Error.ID) ||
      Error.Ranges.size() < 2)
    return;
  if (const std::optional<Span> Value =
          Out.span(Error.Ranges[1].getAsRange())) {
    Fix Repair{UnresolvedOverload.Name, *Value, VolatileMessage.str()};
    surround(*Value, Out.spell(Error.Types[0]) + "(", ")", Repair);
    Out.add(std::move(Repair));
  }
}

} // namespace cutidy
