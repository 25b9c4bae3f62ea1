// Guesses the block's shape. Generators make the launch bound the block's exact
// size, so the candidates are its factorizations, and the indices pick one.

#include "FastPathFacts.h"
#include "llvm/ADT/DenseSet.h"
#include <cmath>

namespace cutidy {

namespace {

using Shape = std::array<Int, 3>;

/// A value that depends on the thread, and what holds where it is computed.
struct Sample {
  Poly Value;
  Facts *Known;
  Int Size = 0; ///< Of the array that it indexes.
};

class ShapeEvidence {
public:
  ShapeEvidence(Flow &State, const Block &Body) : State(State) {
    llvm::DenseSet<StmtRef> Excused;
    walk(State, Body, [&](StmtRef S) {
      if (S->isLoop())
        return;
      bool Limits = S->is(StmtKind::If) && noteThreadChecks(S->Cond);
      if (Limits)
        forEachStmt(S, [&](StmtRef Inner) { Excused.insert(Inner); });
      if (S->Target && !Excused.contains(S))
        noteStore(S->Target);
      forEachSubterm(S->terms(), [&](TermRef T) {
        note(T, Excused.contains(S));
        return T->has(PerThread | Reads) || T->Var || T->is(Op::Add);
      });
    });
  }

  std::array<bool, 3> Used{};

  double score(const Shape &Sizes) {
    Poly Bounds = 1;
    double Score = 0;
    for (unsigned Axis = 0; Axis < 3; ++Axis) {
      Poly Index =
          State.value(State.Fn.Terms.launchValue(Storage::ThreadIdx, Axis));
      Bounds = State.atoms().both(
          Bounds, State.atoms().nonNegative(Poly(Sizes[Axis] - 1) - Index));
      // In a longer axis, two threads would store to one element.
      Score += Sizes[Axis] > Longest[Axis] ? -8 : Sizes[Axis] == Longest[Axis];
      for (auto [Extent, Count] : Votes[Axis])
        Score += Extent == Sizes[Axis] ? std::log2(1 + Count) : 0;
    }
    // The true shape fills each array exactly, and leaves no check idle: a
    // generator that knows the shape drops those.
    for (const Sample &Index : Indices) {
      Int Last = Index.Known->with(Bounds).range(Index.Value).Hi;
      Score += Last >= Index.Size ? -4 : Last == Index.Size - 1 ? 2 : 0;
    }
    for (const Sample &Check : Checks)
      Score -= Check.Known->with(Bounds).range(Check.Value).Lo >= 0 ? 1 : 0;
    return Score;
  }

private:
  bool noteThreadChecks(TermRef Condition) {
    bool Any = false;
    for (TermRef Part : flatten(Condition, Op::And)) {
      Poly Margin = State.inequality(Part);
      if (!Margin.valid() || !State.dependsOn(Margin, Storage::ThreadIdx) ||
          State.dependsOn(Margin, Storage::BlockIdx) ||
          State.dependsOn(Margin, Storage::Parameter))
        continue;
      Any = true;
      keep(Checks, {Margin, &State.facts()});
    }
    return Any;
  }

  /// Of samples a constant apart, only the largest says something.
  static void keep(std::vector<Sample> &Samples, Sample New) {
    constexpr std::size_t MaxSamples = 24;
    auto Same = llvm::find_if(Samples, [&](const Sample &S) {
      return S.Size == New.Size && (S.Value - New.Value).isConstant();
    });
    if (Same != Samples.end() && Same->Value.constant() < New.Value.constant())
      *Same = std::move(New);
    else if (Same == Samples.end() && Samples.size() < MaxSamples)
      Samples.push_back(std::move(New));
  }

  void note(TermRef T, bool Excused) {
    if (T->Var && T->Var->Kind == Storage::ThreadIdx)
      Used[T->Var->Axis] = true;
    if ((T->is(Op::Index) || T->is(Op::Add)) && (*T)[0]->Ty->isArray() &&
        (*T)[0]->Ty->Count > 1 && !Excused)
      if (Poly Index = State.value((*T)[1]);
          State.dependsOn(Index, Storage::ThreadIdx) &&
          !State.dependsOn(Index, [](const Variable *V) { return !V; }))
        keep(Indices, {Index, &State.facts(), (*T)[0]->Ty->Count});
    // Only whole sums vote: a part of one has gaps between its coefficients.
    if (!T->is(Op::Add) && !T->is(Op::Cast))
      for (TermRef Arg : T->Args)
        if (Arg->is(Op::Add) && Arg->Ty->isInteger() && Arg->isStable() &&
            Voted.insert(Arg).second)
          vote(State.value(Arg));
  }

  /// Compares a store to a buffer with those before it.
  void noteStore(TermRef Place) {
    constexpr std::size_t MaxStores = 32;
    if (!Place->is(Op::Index) || !rootOf(Place) ||
        rootOf(Place)->Kind != Storage::Parameter || Stores.size() == MaxStores)
      return;
    Poly Offset = State.value((*Place)[1]);
    for (unsigned Axis = 0; Axis < 3; ++Axis) {
      Poly Step = Offset.coefficientOf(
          State.value(State.Fn.Terms.launchValue(Storage::ThreadIdx, Axis))
              .asAtom());
      for (const auto &[Base, Other] : Stores)
        if (Poly Apart = Offset - Other;
            Base == (*Place)[0] && Step.isConstant() && Step != 0 &&
            Apart.isConstant() && Apart != 0 &&
            Apart.constant() % Step.constant() == 0)
          Longest[Axis] = std::min(
              Longest[Axis], magnitude(Apart.constant() / Step.constant()));
    }
    Stores.emplace_back((*Place)[0], Offset);
  }

  /// An axis's extent is often its coefficient's ratio to the next larger one.
  void vote(const Poly &Sum) {
    for (const Summand &Own : Sum.summands()) {
      const Variable *V =
          Own.Product.degree() == 1
              ? State.variableOf(State.atoms()[Own.Product.atoms()[0]])
              : nullptr;
      if (!V || V->Kind != Storage::ThreadIdx || Own.Coefficient < 0)
        continue;
      Int Next = 0;
      for (const Summand &Other : Sum.summands())
        if (Other.Product.degree() == 1 &&
            Other.Coefficient > Own.Coefficient &&
            (!Next || Other.Coefficient < Next))
          Next = Other.Coefficient;
      if (Next)
        ++Votes[V->Axis][(Next + Own.Coefficient - 1) / Own.Coefficient];
    }
  }

  Flow &State;
  std::vector<Sample> Indices, Checks;
  std::array<std::map<Int, unsigned>, 3> Votes;
  llvm::DenseSet<TermRef> Voted;
  std::vector<std::pair<TermRef, Poly>> Stores;
  Shape Longest = {Interval::Infinity, Interval::Infinity, Interval::Infinity};
};

std::optional<Shape> guessShape(Flow &State, const Block &Body) {
  unsigned Threads = State.Fn.MaxThreads;
  ShapeEvidence Evidence(State, Body);
  if (llvm::count(Evidence.Used, true) < 2)
    return std::nullopt;
  std::optional<Shape> Best;
  double BestScore = -HUGE_VAL;
  for (unsigned X = 1; X <= Threads; ++X)
    for (unsigned Y = 1; X * Y <= Threads; ++Y) {
      Shape Sizes = {X, Y, Threads / (X * Y)};
      bool Plausible =
          Threads % (X * Y) == 0 && Sizes[2] <= MaxBlockDim[2] &&
          llvm::equal(Evidence.Used, Sizes,
                      [](bool Used, Int Size) { return Used == (Size > 1); });
      double Score = Plausible ? Evidence.score(Sizes) : -HUGE_VAL;
      // A tie is no guess.
      if (Score >= BestScore)
        Best = Score > BestScore ? std::optional(Sizes) : std::nullopt;
      BestScore = std::max(BestScore, Score);
    }
  return Best;
}

} // namespace

Premise findShapeFacts(Flow &State, const Block &Body) {
  TermPool &Terms = State.Fn.Terms;
  auto Sizes =
      State.Fn.LaunchBoundsAt.empty() ? std::nullopt : guessShape(State, Body);
  if (!Sizes)
    return {};
  Premise Found{.Summary = "the block is"};
  Flow::Scope Trial(State);
  for (unsigned Axis = 0, Named = 0; Axis < 3; ++Axis) {
    Int Size = (*Sizes)[Axis];
    if (Size == 1)
      continue;
    Found.Summary += (Named++ ? " by " : " ") + toString(Size);
    // The launch bound gives the last extent once the others are known.
    if (State.range(Terms.launchValue(Storage::ThreadIdx, Axis)).Hi < Size)
      continue;
    TermRef Test =
        Terms.binary(Op::Eq, Terms.launchValue(Storage::BlockDim, Axis), Size);
    if (State.decide(Test))
      return {};
    Found.require(State, Test, Test);
  }
  return Found;
}

} // namespace cutidy
