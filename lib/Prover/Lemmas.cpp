// What is known of each kind of atom: its range and its lemmas.

#include "cutidy/Prover/Facts.h"

namespace cutidy {

Interval Facts::range(const Poly &P) {
  return P.range([&](AtomId A) { return range(A); });
}

Interval Facts::range(AtomId A) {
  if (auto Known = Ranges.find(A); Known != Ranges.end())
    return Known->second;
  Interval Result = definedRange(Atoms[A]);
  for (const auto &[Bounded, Bound] : Bounds)
    if (Interval Both = Result.meet(Bound); Bounded == A && Both.Lo <= Both.Hi)
      Result = Both;
  return Ranges[A] = Result;
}

Interval Facts::definedRange(const Atom &A) {
  if (A.Kind == AtomKind::Symbol)
    return A.Range;
  if (A.Kind == AtomKind::NonNegative || A.Kind == AtomKind::Both)
    return {0, 1};
  Interval D = range(A.Operands[1]);
  if (A.Kind == AtomKind::Choice)
    return D.join(range(A.Operands[2]));
  if (A.Kind == AtomKind::FloorMod)
    return {0, D.Hi - 1};
  Interval X = range(A.Operands[0]);
  if (A.Kind == AtomKind::FloorDiv)
    return X.dividedBy(D.Lo);

  Interval TowardsZero = X.join({0, 0});
  if (A.Kind == AtomKind::Remainder) {
    Int Largest = std::max(-D.Lo, D.Hi);
    return D.contains(0) || Largest == Interval::Infinity
               ? TowardsZero
               : TowardsZero.meet({1 - Largest, Largest - 1});
  }
  if (D.Lo < 0)
    return TowardsZero.join(TowardsZero * Interval::point(-1));
  return TowardsZero.dividedBy(std::max<Int>(D.Lo, 1));
}

const std::vector<Poly> &Facts::lemmas(AtomId Id) {
  if (auto Known = Lemmas.find(Id); Known != Lemmas.end())
    return Known->second;
  // Proving the operands' signs may come back here.
  Lemmas[Id];
  const Atom &A = Atoms[Id];
  Poly Self = Poly::atom(Id);
  std::vector<Poly> Found;
  if (A.isQuotient() || A.isRemainder()) {
    const Poly &X = A.Operands[0], &D = A.Operands[1];
    Poly Rest = X - D * (A.isQuotient() ? Self : Atoms.quotientOf(A));
    if (A.isRemainder())
      Found = {Rest - Self, Self - Rest};
    const Poly &Left = A.isRemainder() ? Self : Rest;
    bool NonNegative = A.floors() || nonNegative(X);
    if (NonNegative && (A.isQuotient() || range(Id).Lo < 0))
      Found.push_back(Left);
    if (!A.floors() && NonNegative && range(Id).Lo < 0 && A.isQuotient() &&
        nonNegative(D))
      Found.push_back(Self);
    if (positive(D) && (A.isQuotient() || !D.isConstant())) {
      Found.push_back(D - 1 - Left);
      if (!NonNegative)
        Found.push_back(D - 1 + Left);
    }
  } else if (A.Kind == AtomKind::Choice) {
    // A minimum or maximum is bounded by both of its arms.
    const Poly &First = A.Operands[1], &Second = A.Operands[2];
    auto Picks = [&](const Poly &Excess) {
      return A.Operands[0] == Atoms.nonNegative(Excess) ||
             A.Operands[0] == Atoms.nonNegative(Excess - 1);
    };
    if (Picks(First - Second))
      Found = {Self - First, Self - Second};
    else if (Picks(Second - First))
      Found = {First - Self, Second - Self};
  }
  std::erase_if(Found, [](const Poly &P) { return !P.valid(); });
  return Lemmas[Id] = std::move(Found);
}

} // namespace cutidy
