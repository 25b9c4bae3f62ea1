#include "cutidy/Repair/LaneWise.h"
#include "cutidy/Repair/Rules.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/DiagnosticSema.h"

using namespace clang;

namespace cutidy {

namespace {

bool isOneOf(StringRef Operator, std::initializer_list<StringRef> Set) {
  return llvm::is_contained(Set, Operator);
}

std::string conversionMessage(const Patch &Out, QualType From,
                              const Vector &To) {
  return "CUDA has no conversion from '" + Out.spell(From) + "' to '" +
         To.Name + "'; convert lane by lane";
}

class OperatorRepair {
public:
  OperatorRepair(const Site &At, const Placement &Places, Patch &Out)
      : At(At), Places(Places), Out(Out) {}

  void run() {
    switch (At.Is) {
    case Site::Form::Conversion:
      convert(At.operand(0), At.Initializes ? At.Initializes->getType()
                                            : At.Broken->getType());
      break;
    case Site::Form::Prefix:
    case Site::Form::Postfix:
      unary();
      break;
    case Site::Form::Binary:
      if (At.Operator == "=")
        convert(At.operand(1), At.operand(0)->getType());
      else
        binary(At.operand(0), At.operand(1));
      break;
    case Site::Form::Call:
      call();
      break;
    case Site::Form::Conditional:
      unifyArms();
      break;
    case Site::Form::Other:
      break;
    }
  }

private:
  void convert(const Expr *Value, QualType To, const Expr *Replaces = nullptr) {
    // A copy cannot stand in for a reference that is written through.
    if (To->isLValueReferenceType() && !To->getPointeeType().isConstQualified())
      return;
    if (const std::optional<Vector> Result = asVector(To.getNonReferenceType()))
      convert(Value, *Result, Replaces ? Replaces : Value);
  }

  void convert(const Expr *Value, const Vector &To, const Expr *Replaces) {
    const std::optional<Vector> From = asVector(Value->getType());
    // Outside a cast, `(a, b)` is more likely a slip than a scalar to spread.
    if (From ? From->Name == To.Name : isComma(Value))
      return;
    expand({.Rule = VectorOperator.Info.Name,
            .Message = conversionMessage(Out, Value->getType(), To),
            .Replaces = Replaces,
            .Operands = {{Value, "source"}},
            .Lane = "{0}",
            .Result = To},
           At, Places, Out);
  }

  void apply(const Vector &On, std::vector<LaneWise::Operand> Operands,
             const Twine &Lane, const std::optional<Vector> &Result) {
    if (Result)
      expand({.Rule = VectorOperator.Info.Name,
              .Message = "CUDA has no '" + At.Operator + "' on '" + On.Name +
                         "'; apply it lane by lane",
              .Replaces = At.Broken,
              .Operands = std::move(Operands),
              .Lane = Lane.str(),
              .Result = *Result,
              .Assigns = At.assigns()},
             At, Places, Out);
  }

  std::optional<Vector> truthValues(const Vector &On) const {
    return vectorOf(Out.context().IntTy, On.Width);
  }

  void unary() {
    const std::optional<Vector> On = asVector(At.operand(0)->getType());
    if (!On)
      return;
    const std::vector<LaneWise::Operand> Operands{{At.operand(0), "operand"}};
    if (At.assigns() && (At.Is == Site::Form::Prefix || At.isStatement()))
      apply(*On, Operands, "{0} " + At.arithmetic() + " 1", On);
    else if (isOneOf(At.Operator, {"+", "-", "~", "!"}))
      apply(*On, Operands, At.Operator + "{0}",
            At.Operator == "!" ? truthValues(*On) : On);
  }

  void binary(const Expr *Left, const Expr *Right) {
    const std::optional<Vector> First = asVector(Left->getType());
    const std::optional<Vector> On = First ? First : asVector(Right->getType());
    const StringRef Op = At.arithmetic();
    // A scalar on the left of `&&` would decide whether the right is evaluated.
    if (!On || (!First && (At.assigns() || isOneOf(Op, {"&&", "||"}))))
      return;
    if (At.assigns()) {
      apply(*On, {{Right, "rhs"}, {Left, "lhs"}}, "{1} " + Op + " {0}", On);
      return;
    }
    std::optional<Vector> Result =
        commonVector(Out.context(), Left, Right, On->Width);
    if (isOneOf(Op, {"==", "!=", "<", ">", "<=", ">=", "&&", "||"}))
      Result = truthValues(*On);
    else if (isOneOf(Op, {"<<", ">>"}))
      Result = First ? First : vectorOf(Left->getType(), On->Width);
    apply(*On, {{Left, "lhs"}, {Right, "rhs"}},
          At.Is == Site::Form::Call ? Op + "({0}, {1})" : "{0} " + Op + " {1}",
          Result);
  }

  void unifyArms() {
    const Expr *Then = At.operand(1);
    const Expr *Else = At.operand(2);
    const std::optional<Vector> First = asVector(Then->getType());
    const std::optional<Vector> On = First ? First : asVector(Else->getType());
    if (!On || asVector(At.operand(0)->getType()))
      return;
    if (const std::optional<Vector> Common =
            commonVector(Out.context(), Then, Else, On->Width))
      for (const Expr *Arm : {Then, Else})
        convert(Arm, *Common, Arm);
  }

  /// The only function that the call can mean.
  const FunctionDecl *callee() const {
    const auto *Set = dyn_cast<OverloadExpr>(At.operand(0));
    if (!Set)
      return dyn_cast_or_null<FunctionDecl>(
          At.operand(0)->getReferencedDeclOfCallee());
    return Set->getNumDecls() == 1 ? dyn_cast<FunctionDecl>(*Set->decls_begin())
                                   : nullptr;
  }

  void call() {
    const auto Arguments = At.Broken->subExpressions().drop_front();
    if (isOneOf(At.Operator, {"min", "max"}) && Arguments.size() == 2) {
      binary(Arguments[0], Arguments[1]);
      return;
    }
    const FunctionDecl *Callee = callee();
    if (!Callee)
      return;
    const std::optional<Vector> Made = asVector(Callee->getReturnType());
    if (Made && Made->maker() == At.Operator && Arguments.size() == 1) {
      convert(Arguments[0], *Made, At.Broken);
      return;
    }
    for (const auto [Argument, Parameter] :
         llvm::zip(Arguments, Callee->parameters()))
      if (asVector(Argument->getType()))
        convert(Argument, Parameter->getType());
  }

  const Site &At;
  const Placement &Places;
  Patch &Out;
};

bool isParenthesized(const Patch &Out, Span Where) {
  int Depth = 0;
  for (const RawToken &Tok : Out.index().tokensIn(Where)) {
    Depth += int(Tok.Kind == tok::l_paren) - int(Tok.Kind == tok::r_paren);
    if (Depth == 0)
      return Tok.Kind == tok::r_paren && Tok.Where.End == Where.End;
  }
  return false;
}

} // namespace

static void repairVectorOperator(const Site &At, const Placement &Places,
                                 Patch &Out) {
  OperatorRepair(At, Places, Out).run();
}

/// Turns `(float2)v` into `make_float2(v)`. That is still an error unless it
/// lists every lane, but one that the next round finds in the AST.
static void repairVectorCast(const ParseError &Error, Patch &Out) {
  if (Error.ID != diag::err_ovl_no_viable_conversion_in_cast)
    return;
  const std::optional<Vector> To = asVector(Error.Types[1]);
  const std::optional<Span> Whole = Out.span(Error.Ranges[0].getAsRange());
  const std::optional<Span> Value = Out.span(Error.Ranges[1].getAsRange());
  if (!To || !Whole || !Value || Value->Begin <= Whole->Begin ||
      !(asVector(Error.Types[0]) || isNumber(Error.Types[0])))
    return;

  const Span Head{Whole->Begin, Value->Begin};
  std::string Call;
  for (const Span Comment : Out.index().commentsIn(Head))
    Call += Out.text(Comment).str() +
            (Out.text(Comment).starts_with("//") ? "\n" : " ");
  Call += To->maker();

  const bool IsCStyle = Value->End == Whole->End;
  Fix Repair{VectorOperator.Info.Name, *Whole,
             conversionMessage(Out, Error.Types[0], *To)};
  if (IsCStyle && isParenthesized(Out, *Value))
    Repair.Edits = {{Head, Call}};
  else if (IsCStyle)
    Repair.Edits = {{Head, Call + "("}, {{Whole->End, Whole->End}, ")"}};
  else
    Repair.Edits = {{Head, Call + "("}};
  Out.add(std::move(Repair));
}

const RepairRule VectorOperator = {
    {"vector-operator", RuleLevel::Repair,
     "Spells out the operators and conversions that CUDA's vectors lack",
     R"(CUDA's vectors are plain structs, without operators or conversions. The
repair applies the operation to each lane, and evaluates each operand once.

```cuda
longlong2 wide = narrow;
out[i] = ~bits[i];
```

becomes

```cuda
longlong2 wide = make_longlong2(narrow.x, narrow.y);
const int2 operand = bits[i];
out[i] = make_int2(~operand.x, ~operand.y);
```

| Operation | Result |
| --- | --- |
| Arithmetic, bitwise, `min`, `max` | Like lanes keep their type; unlike lanes take C++'s common type |
| Floating-point lanes and a scalar | The vector's type. Each lane is computed as C++ computes it, then rounded |
| Integer lanes and a scalar | The vector's type if it holds every value of the scalar's type, or the scalar is an `int` constant that it holds. Otherwise C++'s common type |
| Shifts, `+=` and the like, `++`, `--` | The left operand's type |
| Comparisons, `!`, `&&`, `\|\|` | `int` lanes of 0 or 1; both sides are evaluated |
| Initialization, assignment, argument, return, cast | Each lane's value is converted, never its bits; a scalar fills every lane |
| `(int2)(a, b)` | `make_int2(a, b)` |

So `int2 / unsigned` divides as unsigned and yields a `uint2`, as it does on C++'s
scalars and in TVM. `uchar2 + 250` wraps in each byte, and `uchar2 + 256` is an
`int2`. An operator that the file or its headers define is used as it is.

## Limitations

Vectors of different widths, volatile vectors, a vector as the condition of an
`if`, and `v++` whose value is used remain errors. So does an operation whose
types depend on a template's parameters or that is only a part of a macro's
body, and a conversion of an argument that its macro uses more than once.)"},
    repairVectorOperator,
    repairVectorCast};

} // namespace cutidy
