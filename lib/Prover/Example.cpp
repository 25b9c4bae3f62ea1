#include "cutidy/Prover/Example.h"
#include "cutidy/Prover/Facts.h"
#include "llvm/ADT/StableHashing.h"

namespace cutidy {

Interval Example::value(const Poly &P) {
  return P.range([&](AtomId A) { return value(A); });
}

Interval Example::value(AtomId A) {
  if (auto Entry = Values.find(A); Entry != Values.end())
    return Entry->second;
  Interval Value = evaluate(Known->Atoms[A]);
  return Values[A] = Value;
}

/// An end of the range, or a number of any magnitude within it.
Int Example::pick(AtomId Symbol) const {
  Interval Range = Known->range(Symbol).meet({-power2(64), power2(64)});
  std::uint64_t Random = llvm::stable_hash_combine(Seed, Symbol);
  if (Random % 4 == 0)
    return Random % 8 == 0 ? Range.Lo : Range.Hi;
  Int Start = std::max(Range.Lo, std::min<Int>(0, Range.Hi)),
      Room = Range.Hi - Start;
  return Start +
         (Room >> (Random >> 8) % (floorLog2(Room) + 1)) * (Random >> 56) / 256;
}

Interval Example::evaluate(const Atom &A) {
  if (A.Kind == AtomKind::Symbol)
    return Interval::point(pick(A.Id));
  Interval First = value(A.Operands[0]);
  if (!First.isPoint())
    return {};
  Int X = First.Lo;
  if (A.Kind == AtomKind::NonNegative)
    return Interval::point(X >= 0);
  if (A.Kind == AtomKind::Choice)
    return value(A.Operands[X ? 1 : 2]);
  Interval Second = value(A.Operands[1]);
  if (A.Kind == AtomKind::Both)
    return First * Second;
  if (!Second.isPoint())
    return {};
  Int D = Second.Lo, Quotient = D == 0       ? 0
                                : A.floors() ? floorDivide(X, D)
                                             : X / D;
  return Interval::point(A.isQuotient() ? Quotient : X - Quotient * D);
}

} // namespace cutidy
