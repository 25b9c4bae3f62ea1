// The prover's one front: a set of facts, and what follows from it.
//
// Every answer is sound and may be "not proved". The work for one question is
// bounded by a count of steps, never by a clock, so answers are repeatable.

#ifndef CUTIDY_PROVER_FACTS_H
#define CUTIDY_PROVER_FACTS_H

#include "cutidy/Prover/Example.h"
#include "llvm/ADT/DenseMap.h"
#include <functional>
#include <memory>
#include <unordered_map>

namespace cutidy {

class Facts {
public:
  /// No facts, over `Atoms`.
  explicit Facts(AtomTable &Atoms) : Atoms(Atoms) {}
  Facts(const Facts &) = delete;

  AtomTable &Atoms;

  /// These facts and `Condition`. The result lives as long as this object, and
  /// asking again gives the same one, with all that it has worked out.
  Facts &with(const Poly &Condition);

  bool holds(const Poly &Condition);
  std::optional<bool> decide(const Poly &Condition);
  bool nonNegative(const Poly &P);
  bool positive(const Poly &P) { return nonNegative(P - 1); }
  bool equal(const Poly &A, const Poly &B) {
    return A == B || (nonNegative(A - B) && nonNegative(B - A));
  }
  bool within(const Poly &P, Interval Bounds) {
    return nonNegative(P - Bounds.Lo) && nonNegative(Poly(Bounds.Hi) - P);
  }

  /// Quick bounds that ignore how the atoms relate.
  Interval range(const Poly &P);
  Interval range(AtomId A);

  // Division, as simple as these facts make it.
  Poly quotient(const Poly &X, const Poly &D);
  Poly remainder(const Poly &X, const Poly &D);
  Poly floorDiv(const Poly &X, Int D) { return floorDivMod(X, D).first; }
  Poly floorMod(const Poly &X, Int D) { return floorDivMod(X, D).second; }
  /// `X - D * (X / D)`, for an atom that is a remainder.
  Poly expandRemainder(const Atom &A);
  /// `P >= 0` with each `x / d < n` as `x < n * d`, where the signs allow that.
  Poly withoutQuotients(const Poly &P);
  Poly choice(const Poly &Condition, const Poly &A, const Poly &B);

  /// The conditions assumed, oldest first.
  std::vector<Poly> conditions() const;

  /// Told of each `P >= 0` that this thread proves, so that tests can put the
  /// same claim to another solver.
  static thread_local std::function<void(const Facts &, const Poly &)> Auditor;

private:
  friend class Search;
  template <typename T> using PolyMap = std::unordered_map<Poly, T, Poly::Hash>;

  void assume(const Poly &Condition);
  void assumeNonNegative(const Poly &P);
  void assumeNotBoth(const Poly &A, const Poly &B);
  void narrowRanges(const Poly &Inequality);
  void forgetAnswers();
  Interval definedRange(const Atom &A);
  bool prove(const Poly &P);
  bool proveByCases(const Poly &P);
  bool proveByProducts(const Poly &P);
  bool hasCounterexample(const Poly &P);
  /// Inequalities that relate `A` to its operands.
  const std::vector<Poly> &lemmas(AtomId A);
  std::pair<Poly, Poly> floorDivMod(const Poly &X, Int D);

  Facts *Root = this, *Parent = nullptr;
  Poly Assumed = 1;
  /// Each is at least zero. They belong to this object or an ancestor.
  std::vector<const Poly *> Inequalities;
  /// Conditions that are no conjunction of inequalities.
  std::vector<const Poly *> Clauses;
  std::vector<std::unique_ptr<Poly>> Owned;
  std::vector<std::pair<AtomId, Interval>> Bounds;
  bool Contradictory = false;
  /// How many case splits the current question is inside; kept by the root.
  unsigned CaseDepth = 0;

  PolyMap<std::unique_ptr<Facts>> Children;
  PolyMap<bool> Proved;
  /// Those of the seeds so far in which the facts hold.
  std::vector<Example> Examples;
  unsigned Seeds = 0;
  llvm::SmallDenseMap<AtomId, Interval, 8> Ranges;
  std::unordered_map<AtomId, std::vector<Poly>> Lemmas;
};

} // namespace cutidy

#endif
