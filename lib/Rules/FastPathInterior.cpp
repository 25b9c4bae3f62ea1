// Tests that a block's tile lies inside the bounds that the kernel checks.

#include "FastPathFacts.h"
#include "cutidy/Analysis/BoundsChecks.h"
#include "cutidy/Analysis/Speller.h"

namespace cutidy {

/// Adds the tests for `Margin >= 0`, if there are such and it is in doubt.
static bool requireMargin(Flow &State, const Poly &Margin, Premise &Found) {
  TermPool &Terms = State.Fn.Terms;
  auto Require = [&](TermRef Test, TermRef Fact) {
    if (!Test || State.decide(Fact))
      return false;
    Found.require(State, Test, Fact);
    return true;
  };
  Poly Size = State.partWithout(Margin, Storage::BlockIdx);
  if (llvm::any_of(Size.summands(),
                   [](const Summand &S) { return S.Product.degree() > 1; }))
    for (AtomId Factor : Size.atoms())
      if (TermRef T = Speller(State).exact(Poly::atom(Factor));
          T && !State.facts().nonNegative(Poly::atom(Factor))) {
        TermRef Positive = Terms.binary(Op::Gt, T, Int(0));
        Require(Positive, Positive);
      }
  if (!Size.isConstant() && !Size.asAtom())
    if (auto [Test, Fact] = Speller(State).impliesLess(Size - Margin - 1, Size);
        Test)
      return Require(Test, Fact);
  TermRef Test = Speller(State).nonNegative(Margin);
  return Require(Test, Test);
}

Premise findInteriorFacts(Flow &State, const Block &Body) {
  constexpr Int MaxTile = 8192;
  // For each distance from an edge, the least margin that any check leaves.
  std::vector<Poly> Margins;
  for (const BoundsCheck &Check : findBoundsChecks(State, Body)) {
    Poly Worst = Check.worstCase(
        [&](const Summand &S) {
          return !State.dependsOn(Poly(S), [](const Variable *V) {
            return !V || V->Assigned ||
                   !(V->Kind == Storage::BlockIdx ||
                     V->Kind == Storage::Parameter);
          });
        },
        MaxTile);
    bool AlongGrid = llvm::all_of(Worst.atoms(), [&](AtomId A) {
      return State.variableOf(A) ||
             !State.dependsOn(Poly::atom(A), Storage::BlockIdx);
    });
    if (!Worst.valid() || !AlongGrid ||
        !State.dependsOn(Worst, Storage::BlockIdx) || Worst == Check.Margin)
      continue;
    Worst = tightened(Worst);
    auto Same = llvm::find_if(
        Margins, [&](const Poly &M) { return (M - Worst).isConstant(); });
    if (Same == Margins.end())
      Margins.push_back(Worst);
    else if (Worst.constant() < Same->constant())
      *Same = Worst;
  }

  Premise Found{.Summary = "the block's tile is in the interior"};
  Flow::Scope Trial(State);
  std::ranges::stable_sort(Margins, {}, &Poly::constant);
  for (const Poly &Margin : Margins) {
    if (!requireMargin(State, Margin, Found))
      continue;
    // A literal bound tells how many blocks there are; otherwise, many.
    bool IsLiteral = Margin.summands().size() == 1 && Margin.constant() >= 0;
    auto Inside = static_cast<double>(IsLiteral ? Margin.constant() + 1 : 15);
    Found.Share *= Inside / (Inside + 1);
  }
  return Found;
}

} // namespace cutidy
