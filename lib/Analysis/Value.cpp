// The meaning of each C++ operator, as a polynomial over the prover's atoms.

#include "cutidy/Analysis/Flow.h"
#include "cutidy/Safe.h"
#include "llvm/ADT/STLExtras.h"

namespace cutidy {

namespace {

constexpr unsigned MaxChain = 24;

/// `x / d + (x % d >> 31)`, for a positive literal.
bool isFloorDivision(TermRef T) {
  if (!T->is(Op::Add) || !T->Ty->Signed || !T->isPure())
    return false;
  const Term &Quotient = *(*T)[0], &Sign = *(*T)[1];
  return Quotient.is(Op::Div) && Quotient[1]->Value > 0 && Sign.is(Op::Shr) &&
         Sign[1]->isConst(T->Ty->Bits - 1) && Sign[0]->is(Op::Rem) &&
         Sign[0]->Args == Quotient.Args;
}

} // namespace

Interval Flow::declaredRange(const Variable *V) const {
  Int BlockSize = std::min<Int>(MaxBlockDim[V->Axis], Fn.MaxThreads);
  switch (V->Kind) {
  case Storage::ThreadIdx:
    return {0, BlockSize - 1};
  case Storage::BlockDim:
    return {1, BlockSize};
  case Storage::BlockIdx:
    return {0, MaxGridDim[V->Axis] - 1};
  case Storage::GridDim:
    return {1, MaxGridDim[V->Axis]};
  default:
    return (V->Ty->isArray() && V->isRegister() ? V->Ty->Element : V->Ty)
        ->range()
        .meet(V->Range);
  }
}

Poly Flow::variableValue(const Variable *V) {
  if (V->Value)
    return *V->Value;
  if (Registers.count(V))
    return Registers.lookup(V);
  AtomId &Initial = InitialValues[V];
  if (!Initial) {
    Owners[V] = V;
    Initial = atoms().symbol(V, 0, declaredRange(V)).asAtom();
  }
  return Poly::atom(Initial);
}

Poly Flow::value(TermRef T) {
  if (T->is(Op::Const))
    return T->Value;
  if (const Variable *V = registerOf(T))
    return variableValue(V);
  if (T->isStable() && StableValues.count(T))
    return StableValues.lookup(T);
  if (auto Cached = PassingValues.find(T); Cached != PassingValues.end())
    return Cached->second;
  Poly Value = evaluate(T);
  if (!Value.valid())
    Value = uninterpreted(T);
  if (T->isStable())
    StableValues.insert(T, Value);
  else if (T->isPure() && !(MemoryInFlux && T->has(Reads)))
    PassingValues[T] = Value;
  return Value;
}

/// A symbol that is the same wherever the operands' values and memory are.
Poly Flow::uninterpreted(TermRef T) {
  Atom Symbol{.Key = T, .Range = T->Ty->range()};
  bool Loads = isAccess(T) || (T->OwnTraits & Reads);
  if (!safe("value.repeatable", T->isPure() && !(MemoryInFlux && Loads))) {
    Symbol.Version = ++Versions[T];
    return atoms().make(std::move(Symbol));
  }
  for (TermRef Arg : T->Args)
    Symbol.Operands.push_back(value(Arg));
  if (T->OwnTraits & Reads)
    Symbol.Operands.push_back(memoryVersion(nullptr));
  else if (Loads)
    Symbol.Operands.push_back(memoryVersion(rootOf(T)));
  return atoms().make(std::move(Symbol));
}

Poly Flow::evaluate(TermRef T) {
  if (!T->Ty->isIntegral() || T->Kind < Op::Cast || isAccess(T))
    return uninterpreted(T);
  if (T->isComparison())
    return compare(T);
  if (!llvm::all_of(T->Args, [](TermRef Arg) { return Arg->Ty->isIntegral(); }))
    return uninterpreted(T);
  switch (T->Kind) {
  case Op::Cast:
    return convert(T);
  case Op::Not:
    return AtomTable::negated(value((*T)[0]));
  case Op::And:
  case Op::Or: {
    Poly A = value((*T)[0]), B = value((*T)[1]);
    return T->is(Op::And) ? atoms().both(A, B) : atoms().either(A, B);
  }
  case Op::Select: {
    Poly Condition = value((*T)[0]), A = value((*T)[1]), B = value((*T)[2]);
    if (!T->Ty->isBool())
      return Known->choice(Condition, A, B);
    Poly Taken = atoms().both(Condition, A);
    return atoms().either(Taken,
                          atoms().both(AtomTable::negated(Condition), B));
  }
  default:
    return evaluateInteger(T);
  }
}

Poly Flow::inequality(TermRef T) {
  if (!T->isOrdering() || !(*T)[0]->Ty->isIntegral())
    return Poly::invalid();
  Poly Left = value((*T)[0]);
  Poly Excess = Left - value((*T)[1]);
  return (T->is(Op::Lt) || T->is(Op::Le) ? -Excess : Excess) -
         (T->is(Op::Lt) || T->is(Op::Gt));
}

Poly Flow::compare(TermRef T) {
  if (!safe("value.integer-comparison", (*T)[0]->Ty->isIntegral()))
    return uninterpreted(T);
  if (T->isOrdering())
    return atoms().nonNegative(inequality(T));
  Poly Left = value((*T)[0]);
  Poly Excess = Left - value((*T)[1]);
  bool Flip =
      !Excess.summands().empty() && Excess.summands()[0].Coefficient < 0;
  Poly Equal = atoms().isZero(Flip ? -Excess : Excess);
  return T->is(Op::Eq) ? Equal : AtomTable::negated(Equal);
}

bool Flow::within(TermRef T, Interval Bounds) {
  T = withoutWidening(T);
  Interval Own = T->Ty->range();
  Poly Value = value(T);
  return (Own.Lo >= Bounds.Lo || Known->nonNegative(Value - Bounds.Lo)) &&
         (Own.Hi <= Bounds.Hi || Known->nonNegative(Poly(Bounds.Hi) - Value));
}

Poly Flow::wrap(const Poly &P, TypeRef Ty) {
  Interval Range = Ty->range();
  if (safe("value.no-wrap", Known->within(P, Range)))
    return P;
  return Known->floorMod(P - Range.Lo, power2(Ty->Bits)) + Range.Lo;
}

Poly Flow::convert(TermRef T) {
  TermRef From = (*T)[0];
  if (within(From, T->Ty->range()))
    return value(From);
  if (T->Ty->isBool())
    return value(Fn.Terms.binary(Op::Ne, From, Int(0)));
  return wrap(congruent(From, T->Ty->Bits), T->Ty);
}

/// A value equal to that of `T` modulo `2^Bits`. Wrapping once, at the end of
/// a chain of unsigned operators, keeps more of what the chain means.
Poly Flow::congruent(TermRef T, unsigned Bits) {
  if (T->Ty->Bits < Bits || T->Weight > MaxChain || !T->isPure())
    return value(T);
  if (T->isIntegerCast())
    return congruent((*T)[0], Bits);
  return T->isRing() && !T->Ty->Signed ? applyRing(T) : value(T);
}

Poly Flow::applyRing(TermRef T) {
  // Signed overflow is undefined, so only unsigned arithmetic wraps.
  auto Operand = [&](unsigned I) {
    return T->Ty->Signed ? value((*T)[I]) : congruent((*T)[I], T->Ty->Bits);
  };
  Poly A = Operand(0);
  if (T->is(Op::Negate))
    return -A;
  return T->is(Op::Mul)   ? A * Operand(1)
         : T->is(Op::Add) ? A + Operand(1)
                          : A - Operand(1);
}

Poly Flow::evaluateInteger(TermRef T) {
  if (isFloorDivision(T))
    return Known->floorDiv(value((*(*T)[0])[0]), (*(*T)[0])[1]->Value);
  if (T->isRing())
    return T->Ty->Signed ? applyRing(T) : wrap(applyRing(T), T->Ty);
  Poly A = value((*T)[0]);
  if (T->is(Op::BitNot))
    return Poly(T->Ty->Signed ? -1 : T->Ty->range().Hi) - A;
  Poly B = value((*T)[1]);
  switch (T->Kind) {
  case Op::Div:
    return Known->quotient(A, B);
  case Op::Rem:
    return Known->remainder(A, B);
  case Op::Min:
    return Known->choice(atoms().nonNegative(B - A), A, B);
  case Op::Max:
    return Known->choice(atoms().nonNegative(A - B), A, B);
  default:
    return evaluateBitwise(T);
  }
}

Poly Flow::evaluateBitwise(TermRef T) {
  TermRef X = (*T)[0], Y = (*T)[1];
  if (T->is(Op::Shl) || T->is(Op::Shr)) {
    Poly Amount = value(Y);
    if (!Amount.isConstant() || Amount.constant() < 0 ||
        Amount.constant() >= T->Ty->Bits)
      return uninterpreted(T);
    Int Scale = power2(Amount.constant());
    if (T->is(Op::Shl))
      return wrap(value(X) * Scale, T->Ty);
    if (T->Ty->Signed && Amount.constant() == T->Ty->Bits - 1)
      return Known->choice(atoms().nonNegative(value(X)), 0, -1);
    return Known->floorDiv(value(X), Scale);
  }

  if (T->is(Op::BitAnd)) {
    Poly Left = value(X), Right = value(Y);
    for (const auto &[Value, Mask] :
         {std::pair(Left, Right), std::pair(Right, Left)}) {
      if (Mask.isConstant() && isPower2(Mask.constant() + 1))
        return Known->floorMod(Value, Mask.constant() + 1);
      if (Mask.isConstant() && isPower2(-Mask.constant()))
        return Value - Known->floorMod(Value, -Mask.constant());
      if (Interval{-1, 0}.contains(Known->range(Mask)))
        return Known->choice(atoms().nonNegative(Mask), 0, Value);
    }
  }
  Poly Symbol = uninterpreted(T);
  Interval A = range(X), B = range(Y);
  if (!Symbol.asAtom() ||
      (T->is(Op::BitAnd) ? A.Lo < 0 && B.Lo < 0 : A.Lo < 0 || B.Lo < 0))
    return Symbol;
  // The range is part of the symbol, so it holds only where these facts do.
  Atom Bounded = atoms()[Symbol.asAtom()];
  Int Largest = std::max(A.Hi, B.Hi);
  Bounded.Range = {0, T->is(Op::BitAnd) ? std::min(A.Lo < 0 ? Largest : A.Hi,
                                                   B.Lo < 0 ? Largest : B.Hi)
                                        : power2(floorLog2(Largest) + 1) - 1};
  return atoms().make(std::move(Bounded));
}

} // namespace cutidy
