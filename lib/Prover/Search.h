// Proves `Goal >= 0` by eliminating its atoms one at a time.
//
// To remove the atom `a` from the goal `A * a + B`, take a known inequality
// `C * a + D >= 0` whose `C` has the sign of `A`. Then the goal follows from
//
//     |C| * (Goal + 1) - |A| * (C * a + D) - 1 >= 0,
//
// which is free of `a`. `A` and `C` may be polynomials, so this one step covers
// linear reasoning, integer rounding, and products such as turning `x / k < n`
// into `x < n * k`.

#ifndef CUTIDY_PROVER_SEARCH_H
#define CUTIDY_PROVER_SEARCH_H

#include "cutidy/Prover/Facts.h"
#include <bitset>

namespace cutidy {

class Search {
public:
  explicit Search(Facts &Known) : Known(Known) {}
  bool proves(const Poly &Goal);

private:
  static constexpr unsigned MaxRows = 128;
  using RowSet = std::bitset<MaxRows>;

  /// An inequality that bounds some atom.
  struct Use {
    unsigned Row;
    Poly Coefficient;
    int Sign; ///< Of the coefficient; 0 unless it is never zero.
  };

  /// An atom of the goal, with the ways to eliminate it.
  struct Pivot {
    AtomId Id = 0;
    Poly Coefficient;
    int Sign = 0; ///< Of the coefficient, which may be zero.
    llvm::SmallVector<const Use *, 8> Uses;
  };

  void gatherRows(const Poly &Goal);
  void addLemmas(const Poly &P);
  const std::vector<Use> &usesOf(AtomId A);
  bool followsFromOneRow(const Poly &Goal);
  Pivot choosePivot(const Poly &Goal, const RowSet &Spent);
  bool search(const Poly &Goal, RowSet Spent);

  Facts &Known;
  std::vector<const Poly *> Rows;
  llvm::SmallVector<AtomId, 16> Reached;
  std::unordered_map<AtomId, std::vector<Use>> Uses;
  unsigned StepsLeft = 120;
};

} // namespace cutidy

#endif
