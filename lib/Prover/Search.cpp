#include "Search.h"
#include "llvm/ADT/STLExtras.h"

namespace cutidy {

bool Search::proves(const Poly &Goal) {
  gatherRows(Goal);
  return !Rows.empty() || Goal.summands().size() > 1 ? search(Goal, {}) : false;
}

void Search::addLemmas(const Poly &P) {
  for (AtomId A : P.atoms()) {
    if (llvm::is_contained(Reached, A))
      continue;
    Reached.push_back(A);
    for (const Poly &Lemma : Known.lemmas(A)) {
      if (Rows.size() == MaxRows)
        return;
      Rows.push_back(&Lemma);
      addLemmas(Lemma);
    }
  }
}

/// Collects the facts that are linked to the goal through shared symbols.
void Search::gatherRows(const Poly &Goal) {
  addLemmas(Goal);
  std::vector<const Poly *> Pending(Known.Inequalities.rbegin(),
                                    Known.Inequalities.rend());
  auto IsLinked = [&](const Poly *Fact) {
    return Known.Atoms.dependsOn(*Fact, [&](const Atom &A) {
      return llvm::is_contained(Reached, A.Id);
    }) || llvm::any_of(Reached, [&](AtomId A) { return Fact->mentions(A); });
  };
  for (auto Next = llvm::find_if(Pending, IsLinked);
       Next != Pending.end() && Rows.size() < MaxRows;
       Next = llvm::find_if(Pending, IsLinked)) {
    Rows.push_back(*Next);
    addLemmas(**Next);
    Pending.erase(Next);
  }
}

const std::vector<Search::Use> &Search::usesOf(AtomId A) {
  auto [Entry, IsNew] = Uses.try_emplace(A);
  for (unsigned Row = 0; IsNew && Row < Rows.size(); ++Row) {
    if (!Rows[Row]->mentions(A))
      continue;
    Poly Coefficient = Rows[Row]->coefficientOf(A);
    Interval Range = Known.range(Coefficient);
    Entry->second.push_back(
        {Row, std::move(Coefficient), (Range.Lo > 0) - (Range.Hi < 0)});
  }
  return Entry->second;
}

/// Tries each row as it is, which needs no signs and settles most goals.
bool Search::followsFromOneRow(const Poly &Goal) {
  return llvm::any_of(Rows, [&](const Poly *Row) {
    for (const Summand &Theirs : Row->summands())
      for (const Summand &Mine : Goal.summands())
        if (Mine.Product == Theirs.Product)
          return (Mine.Coefficient > 0) == (Theirs.Coefficient > 0) &&
                 Known.range((Goal + 1) * magnitude(Theirs.Coefficient) -
                             *Row * magnitude(Mine.Coefficient))
                         .Lo > 0;
    return false;
  });
}

/// The atom with the fewest ways out, so that a false goal fails soon.
Search::Pivot Search::choosePivot(const Poly &Goal, const RowSet &Spent) {
  Pivot Best;
  for (AtomId A : Goal.atoms()) {
    Pivot P{A, Goal.coefficientOf(A)};
    Interval Range = Known.range(P.Coefficient);
    P.Sign = Range.Lo >= 0 ? 1 : -(Range.Hi <= 0);
    if (P.Sign == 0)
      continue;
    for (const Use &U : usesOf(A))
      if (U.Sign == P.Sign && !Spent[U.Row])
        P.Uses.push_back(&U);
    // A factor of a product comes last: it may be bounded through the others.
    auto Rank = [](const Pivot &X) {
      if (X.Coefficient.isConstant())
        return X.Uses.size();
      return (X.Uses.empty() ? 2 : 1) * MaxRows + X.Uses.size();
    };
    if (!Best.Id || Rank(P) < Rank(Best))
      Best = std::move(P);
  }
  return Best;
}

bool Search::search(const Poly &Untightened, RowSet Spent) {
  if (!Untightened.valid())
    return false;
  Poly Goal = tightened(Untightened);
  Interval Range = Known.range(Goal);
  if (Range.Lo >= 0)
    return true;
  if (Range.Hi < 0 || StepsLeft == 0)
    return false;
  --StepsLeft;
  if (followsFromOneRow(Goal))
    return true;

  Pivot P = choosePivot(Goal, Spent);
  if (!P.Id)
    return false;
  // Rows that lead to older atoms come first: they cannot go round in circles.
  std::ranges::stable_partition(P.Uses, [&](const Use *U) {
    return Rows[U->Row]->summands()[0].Product.atoms()[0] == P.Id;
  });
  for (const Use *U : P.Uses) {
    Poly Rest =
        (U->Coefficient * (Goal + 1) - P.Coefficient * *Rows[U->Row]) * P.Sign -
        1;
    // A dead end may use up only half of the steps, so the others get a turn.
    unsigned Reserved = P.Uses.size() > 1 ? StepsLeft / 2 : 0;
    StepsLeft -= Reserved;
    bool Found = search(Rest, RowSet(Spent).set(U->Row));
    StepsLeft += Reserved;
    if (Found)
      return true;
  }
  Interval Ends = Known.range(P.Id);
  Int Worst = P.Sign > 0 ? Ends.Lo : Ends.Hi;
  return magnitude(Worst) < power2(90) &&
         search(Goal.substitute(P.Id, Worst), Spent);
}

} // namespace cutidy
