#include "Model/RandomTerms.h"
#include "llvm/ADT/StringExtras.h"

namespace cutidy {
namespace {

using Bits = unsigned __int128;

/// The result of an operator, which wraps only if its type is unsigned.
std::optional<Int> result(TypeRef Ty, Bits Exact) {
  const auto Value = static_cast<Int>(Exact);
  if (Ty->Signed && !Ty->range().contains(Value))
    return std::nullopt;
  return convertTo(Ty, Value);
}

std::optional<Int> applyShift(TermRef T, Int A, Int B) {
  if (B < 0 || B >= T->Ty->Bits)
    return std::nullopt;
  if (T->is(Op::Shr))
    return A >> B;
  // As in C++17, which lets a one move into the sign but not past it.
  if (T->Ty->Signed && (A < 0 || A << B >= power2(T->Ty->Bits)))
    return std::nullopt;
  return convertTo(T->Ty, A << B);
}

std::optional<Int> applyBinary(TermRef T, Int A, Int B) {
  switch (T->Kind) {
  case Op::Add:
    return result(T->Ty, A + B);
  case Op::Sub:
    return result(T->Ty, A - B);
  case Op::Mul:
    return result(T->Ty, static_cast<Bits>(A) * static_cast<Bits>(B));
  case Op::Div:
  case Op::Rem:
    if (B == 0 || !result(T->Ty, A / B))
      return std::nullopt;
    return T->is(Op::Div) ? A / B : A % B;
  case Op::Lt:
    return A < B;
  case Op::Le:
    return A <= B;
  case Op::Gt:
    return A > B;
  case Op::Ge:
    return A >= B;
  case Op::Eq:
    return A == B;
  case Op::Ne:
    return A != B;
  case Op::BitAnd:
    return A & B;
  case Op::BitXor:
    return A ^ B;
  case Op::BitOr:
    return A | B;
  case Op::Min:
    return std::min(A, B);
  case Op::Max:
    return std::max(A, B);
  default:
    return applyShift(T, A, B);
  }
}

} // namespace

Int convertTo(TypeRef Ty, Int Value) {
  if (Ty->isBool())
    return Value != 0;
  const unsigned Spare = 128 - Ty->Bits;
  const Bits Top = static_cast<Bits>(Value) << Spare;
  return Ty->Signed ? static_cast<Int>(Top) >> Spare
                    : static_cast<Int>(Top >> Spare);
}

std::optional<Int> evaluate(TermRef T, const Valuation &At) {
  if (T->Args.empty())
    return T->Var ? At.at(T->Var) : T->Value;
  const std::optional<Int> A = evaluate((*T)[0], At);
  if (!A)
    return std::nullopt;
  switch (T->Kind) {
  case Op::Cast:
    return convertTo(T->Ty, *A);
  case Op::Negate:
    return result(T->Ty, -*A);
  case Op::BitNot:
    return convertTo(T->Ty, ~*A);
  case Op::Not:
    return *A == 0;
  case Op::And:
    return *A ? evaluate((*T)[1], At) : A;
  case Op::Or:
    return *A ? A : evaluate((*T)[1], At);
  case Op::Select:
    return evaluate((*T)[*A ? 1 : 2], At);
  default:
    const std::optional<Int> B = evaluate((*T)[1], At);
    return B ? applyBinary(T, *A, *B) : B;
  }
}

std::string describe(const Valuation &At) {
  std::vector<std::string> Parts;
  for (const auto &[V, Value] : At)
    Parts.push_back(V->Name + " = " + toString(Value));
  llvm::sort(Parts);
  return llvm::join(Parts, ", ");
}

RandomTerms::RandomTerms(unsigned Seed) : Choose(Seed) {
  TermPool &Terms = Fn.Terms;
  Types = {Terms.IntTy,
           Terms.UnsignedTy,
           Terms.LongLongTy,
           Terms.UnsignedLongLongTy,
           Terms.intern({TypeKind::Integer, "long", 64, true}),
           Terms.intern({TypeKind::Integer, "unsigned long", 64}),
           Terms.intern({TypeKind::Integer, "short", 16, true}),
           Terms.intern({TypeKind::Integer, "unsigned char", 8}),
           Terms.BoolTy};
  Favourite = Choose.pick<TypeRef>(
      {Terms.IntTy, Terms.IntTy, Terms.UnsignedTy, Terms.LongLongTy});
  for (const char *Name : {"a", "b", "c"})
    Leaves.push_back(Terms.read(
        Terms.declare({Name, Choose.oneIn(3) ? Choose.pick(Types) : Favourite,
                       Storage::Parameter})));
  Leaves.push_back(Terms.launchValue(Storage::ThreadIdx, 0));
}

Valuation RandomTerms::valuation() {
  Valuation At;
  for (TermRef Leaf : Leaves)
    At[Leaf->Var] = Choose.edgeIn(
        Leaf->Var->isLaunchValue() ? Interval{0, 1023} : Leaf->Ty->range());
  return At;
}

TypeRef RandomTerms::arithmeticType() {
  const TypeRef Ty = Choose.pick(Types);
  return Ty->Bits >= 32 && Choose.oneIn(2) ? Ty : Favourite;
}

TermRef RandomTerms::converted(TypeRef Ty, TermRef T) {
  return T->Ty == Ty ? T : Fn.Terms.make({Op::Cast, Ty, {T}});
}

TermRef RandomTerms::leaf(TypeRef Ty) {
  if (!Choose.oneIn(3))
    return converted(Ty, Choose.pick(Leaves));
  return Fn.Terms.constant(
      Choose.oneIn(3) ? Choose.edgeIn(Ty->range()) : Choose.between(0, 8), Ty);
}

TermRef RandomTerms::condition(unsigned Depth) {
  TermPool &Terms = Fn.Terms;
  if (Depth > 1 && Choose.oneIn(3)) {
    const Op Kind = Choose.pick<Op>({Op::And, Op::And, Op::Or, Op::Not});
    Term Shape{Kind, Terms.BoolTy, {term(Terms.BoolTy, Depth - 1)}};
    if (Kind != Op::Not)
      Shape.Args.push_back(term(Terms.BoolTy, Depth - 1));
    return Terms.make(std::move(Shape));
  }
  const TypeRef Ty = arithmeticType();
  return Terms.make({Choose.pick<Op>({Op::Lt, Op::Lt, Op::Le, Op::Gt, Op::Ge,
                                      Op::Eq, Op::Ne}),
                     Terms.BoolTy,
                     {term(Ty, Depth - 1), term(Ty, Depth / 2)}});
}

TermRef RandomTerms::operation(TypeRef Ty, unsigned Depth) {
  const Op Kind = Choose.pick<Op>(
      {Op::Add, Op::Add,    Op::Add,    Op::Sub,   Op::Sub,    Op::Mul,
       Op::Mul, Op::Div,    Op::Div,    Op::Rem,   Op::Rem,    Op::Shl,
       Op::Shr, Op::Shr,    Op::BitAnd, Op::BitOr, Op::BitXor, Op::Min,
       Op::Max, Op::Negate, Op::BitNot, Op::Select});
  Term Shape{Kind, Ty, {term(Ty, Depth - 1)}};
  if (Kind == Op::Shl || Kind == Op::Shr)
    Shape.Args.push_back(
        Choose.oneIn(4)
            ? number(Depth / 2)
            : Fn.Terms.constant(Choose.pick<Int>({0, 1, 3, 31, Ty->Bits - 1}),
                                Fn.Terms.IntTy));
  else if (Kind != Op::Negate && Kind != Op::BitNot)
    Shape.Args.push_back(term(Ty, Depth / 2));
  if (Kind == Op::Select)
    Shape.Args.insert(Shape.Args.begin(), condition(Depth));
  return Earlier.emplace_back(Fn.Terms.make(std::move(Shape)));
}

TermRef RandomTerms::term(TypeRef Ty, unsigned Depth) {
  if (Depth == 0 || Choose.oneIn(3))
    return Earlier.empty() || !Choose.oneIn(4)
               ? leaf(Ty)
               : converted(Ty, Choose.pick(Earlier));
  if (Ty->isBool())
    return condition(Depth);
  if (Ty->Bits < 32 || Choose.oneIn(6))
    return converted(Ty, any(Depth - 1));
  return operation(Ty, Depth);
}

} // namespace cutidy
