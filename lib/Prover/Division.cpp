// The normal form of quotients and remainders.

#include "cutidy/Prover/Facts.h"

namespace cutidy {

std::pair<Poly, Poly> Facts::floorDivMod(const Poly &X, Int D) {
  auto MultiplesOf = [](const Poly &P, Int Factor) {
    return P.filter([&](const Summand &S) {
      return S.Coefficient % Factor == 0;
    }) + floorDivide(P.constant(), Factor) * Factor;
  };
  Poly Whole = MultiplesOf(X, D), Rest = X - Whole;
  if (!Rest.valid())
    return {Rest, Rest};
  Whole = Whole.dividedBy(D);
  if (Interval Quotient = range(Rest).dividedBy(D); Quotient.isPoint())
    return {Whole + Quotient.Lo, Rest - Poly(D) * Quotient.Lo};

  // With 0 <= r < g, (g * y + r) / (g * d) is y / d.
  for (const Summand &S : Rest.summands()) {
    Int Factor = gcd(S.Coefficient, D);
    Poly High = MultiplesOf(Rest, Factor), Low = Rest - High;
    if (Factor > 1 && Interval{0, Factor - 1}.contains(range(Low))) {
      auto [Quotient, Modulus] =
          floorDivMod(High.dividedBy(Factor), D / Factor);
      return {Whole + Quotient, Modulus * Factor + Low};
    }
  }
  Poly Modulus = Atoms.make({AtomKind::FloorMod, {Rest, D}});
  // (y / a + b) / d is (y + a * b) / (a * d).
  if (AtomId Id = Rest.withoutConstant().asAtom();
      Id && Atoms[Id].Kind == AtomKind::FloorDiv && D < power2(32)) {
    Poly Y = Atoms[Id].Operands[0], A = Atoms[Id].Operands[1];
    if (A.constant() < power2(32))
      return {Whole + floorDiv(Y + A * Rest.constant(), A.constant() * D),
              Modulus};
  }
  return {Whole + Atoms.make({AtomKind::FloorDiv, {Rest, D}}), Modulus};
}

Poly Facts::expandRemainder(const Atom &A) {
  const Poly &X = A.Operands[0], &D = A.Operands[1];
  return X - D * (A.Kind == AtomKind::FloorMod ? floorDiv(X, D.constant())
                                               : Atoms.quotientOf(A));
}

Poly Facts::withoutQuotients(const Poly &P) {
  for (AtomId Id : P.atoms())
    if (const Atom &A = Atoms[Id];
        A.isQuotient() && P.coefficientOf(Id) == -1 &&
        (A.floors() || (nonNegative(A.Operands[0]) && positive(A.Operands[1]))))
      return withoutQuotients((P.substitute(Id, 0) + 1) * A.Operands[1] - 1 -
                              A.Operands[0]);
  return P;
}

Poly Facts::quotient(const Poly &X, const Poly &D) {
  if (D.isConstant() && D.constant() > 0 && nonNegative(X))
    return floorDiv(X, D.constant());
  if (nonNegative(X) && positive(D - X))
    return 0;
  return Atoms.make({AtomKind::Quotient, {X, D}});
}

Poly Facts::remainder(const Poly &X, const Poly &D) {
  if (D.isConstant() && D.constant() > 0 && nonNegative(X))
    return floorMod(X, D.constant());
  if (nonNegative(X) && positive(D - X))
    return X;
  return Atoms.make({AtomKind::Remainder, {X, D}});
}

} // namespace cutidy
