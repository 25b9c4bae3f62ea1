// The value of a polynomial, by the definitions of the atoms in Atom.h.

#ifndef CUTIDY_UNITTESTS_PROVER_EVALUATEPOLY_H
#define CUTIDY_UNITTESTS_PROVER_EVALUATEPOLY_H

#include "cutidy/Prover/Atom.h"
#include "llvm/ADT/DenseMap.h"
#include <functional>

namespace cutidy {

/// Evaluates at one point.
class PolyEvaluator {
public:
  PolyEvaluator(const AtomTable &Atoms,
                std::function<Int(const Atom &)> SymbolValue)
      : Atoms(Atoms), SymbolValue(std::move(SymbolValue)) {}

  Int operator()(const Poly &P) {
    Int Sum = P.constant();
    for (const Summand &S : P.summands()) {
      Int Product = S.Coefficient;
      for (const AtomId A : S.Product.atoms())
        Overflowed |= __builtin_mul_overflow(Product, valueOf(A), &Product);
      Overflowed |= __builtin_add_overflow(Sum, Product, &Sum);
    }
    Overflowed |= !Interval().contains(Sum);
    return Overflowed ? 0 : Sum;
  }

  /// Some value was too large to work with, so none since means anything.
  bool Overflowed = false;

private:
  Int valueOf(AtomId Id) {
    if (const auto Known = Values.find(Id); Known != Values.end())
      return Known->second;
    const Int Value = compute(Atoms[Id]);
    return Values[Id] = Value;
  }

  Int compute(const Atom &A) {
    if (A.Kind == AtomKind::Symbol)
      return SymbolValue(A);
    const Int X = (*this)(A.Operands[0]);
    if (A.Kind == AtomKind::NonNegative)
      return X >= 0;
    if (A.Kind == AtomKind::Choice)
      return (*this)(A.Operands[X ? 1 : 2]);
    const Int Y = (*this)(A.Operands[1]);
    if (A.Kind == AtomKind::Both)
      return X && Y;
    const bool Floors =
        A.Kind == AtomKind::FloorDiv || A.Kind == AtomKind::FloorMod;
    const Int Quotient = Y == 0 ? 0 : X / Y - (Floors && X % Y < 0);
    return A.isQuotient() ? Quotient : X - Quotient * Y;
  }

  const AtomTable &Atoms;
  std::function<Int(const Atom &)> SymbolValue;
  llvm::DenseMap<AtomId, Int> Values;
};

} // namespace cutidy

#endif
