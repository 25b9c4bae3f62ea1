#include "cutidy/Analysis/BoundsChecks.h"
#include "cutidy/Analysis/Induction.h"
#include "cutidy/Analysis/Uniformity.h"
#include "cutidy/Rules/Rule.h"

namespace cutidy {

namespace {

constexpr unsigned MaxLoopStatements = 1500;

/// How many iterations of a small loop nvcc writes out, to overlap their loads.
constexpr Int UnrollFactor = 4;
/// A loop with this many bounds checks is not small.
constexpr std::size_t ManyChecks = 4;

/// How many iterations the steady part gets.
struct SteadyPart {
  Poly Trips;
  StmtRef Guard; ///< One of the checks that pass there.
  bool IsSmall;
};

class Splitter : public RuleRewriter {
public:
  Splitter(Pipeline &P, const Block &Body)
      : RuleRewriter(P), Uniform(P.Fn, Body) {}

private:
  Block visit(StmtRef S) override {
    auto Steady = canSplit(S) ? chooseSteadyPart(S) : std::nullopt;
    Block Parts = Steady ? split(S, *Steady) : Block();
    return Parts.empty() ? Block{descend(S)} : Parts;
  }

  bool canSplit(StmtRef Loop) {
    auto Count = asCounting(Loop);
    return Count && Loop->Value->isStable() &&
           Count->Bound->Ty == Loop->Var->Ty && !Count->Bound->has(Unseen) &&
           !runsAtMost(State, Loop, 2) &&
           countStmts(Loop) <= MaxLoopStatements && P.mayCopy(Loop) &&
           safe("loop-tail.no-break", !effectsOf(Loop->Body).Breaks);
  }

  /// For each check that passes in the first iterations, how many those are.
  std::vector<std::pair<Poly, StmtRef>> steadyTrips(StmtRef Loop, Int Step) {
    std::vector<BoundsCheck> Checks;
    AtomId Counter = 0;
    {
      Flow::Scope Inside(State);
      State.enter(Loop);
      Counter = State.counterOf(Loop);
      Checks = findBoundsChecks(State, Loop->Body);
    }
    std::vector<std::pair<Poly, StmtRef>> Found;
    Speller Spell(State);
    for (const BoundsCheck &Check : Checks) {
      Poly Slope = Check.Margin.coefficientOf(Counter);
      if (!Slope.isConstant() || Slope.constant() >= 0)
        continue;
      Int PerTrip = -Slope.constant() * Step;
      Poly Worst = Check.worstCase(
          [&](const Summand &S) {
            return S.Product == Monomial(Counter) ||
                   (!State.dependsOn(Poly(S), Storage::ThreadIdx) &&
                    Spell.displacement(Poly(S)));
          },
          PerTrip * MaxTripsApart);
      Poly Trips = State.facts().floorDiv(
          Worst.substitute(Counter, State.value(Loop->Value)) + PerTrip,
          PerTrip);
      if (Trips.valid())
        Found.emplace_back(Trips, Check.Where);
    }
    return Found;
  }

  std::optional<SteadyPart> chooseSteadyPart(StmtRef Loop) {
    auto AllTrips = tripCount(Loop);
    auto Candidates = steadyTrips(Loop, asCounting(Loop)->Step);
    std::erase_if(Candidates, [&](const auto &C) {
      // nvcc folds the checks of a loop that it unrolls no worse than this.
      return AllTrips &&
             (C.first.isConstant() ? C.first.constant() * 2 < *AllTrips
                                   : isUnrolled(Loop));
    });
    if (Candidates.empty())
      return std::nullopt;
    auto [Trips, Guard] = Candidates.front();
    for (const auto &[Other, Where] : Candidates)
      if (State.facts().nonNegative(Trips - Other))
        Trips = Other;

    // Leftovers of an unrolled steady part would wait for each other, so they
    // go to the tail.
    bool IsSmall = !AllTrips && Candidates.size() < ManyChecks &&
                   !effectsOf(Loop).has(Convergent);
    if (IsSmall)
      Trips = State.facts().floorDiv(Trips, UnrollFactor) * UnrollFactor;
    return SteadyPart{Trips, Guard, IsSmall};
  }

  /// The counter's value `Middle` as a term, if the loop may be split there.
  TermRef spellSplit(StmtRef Loop, const Poly &Middle) {
    Speller Spell(State);
    Spell.learn(asCounting(Loop)->Bound);
    TermRef Split = safe("loop-tail.fits", State.fits(Middle, Loop->Var->Ty))
                        ? Spell.wrapping(Middle, Loop->Var->Ty)
                        : nullptr;
    if (!Split) {
      P.missed(Loop->At.Head, "this loop could run without its bounds checks "
                              "if its sizes were known to be positive");
      return nullptr;
    }
    return safe("loop-tail.convergence",
                !effectsOf(Loop).has(Convergent) ||
                    (Uniform.isUniform(Split) && Uniform.staysInStep(Loop)))
               ? Split
               : nullptr;
  }

  Block split(StmtRef Loop, const SteadyPart &Part) {
    auto Count = asCounting(Loop);
    Poly First = State.value(Loop->Value),
         End = State.value(Count->Bound) + Count->Inclusive,
         Middle = First + Part.Trips * Count->Step;
    TermRef Split = spellSplit(Loop, Middle);
    if (!Split)
      return {};
    TermRef Counter = Terms.read(Loop->Var);
    Stmt Steady = *Loop, Tail = *Loop;
    TermRef SteadyEnd = Split;
    if (!safe("loop-tail.within-loop",
              State.facts().nonNegative(End + Count->Step - 1 - Middle))) {
      if (Count->Inclusive)
        return {};
      SteadyEnd = Terms.select(Terms.binary(Op::Lt, Split, Count->Bound), Split,
                               Count->Bound);
    }
    Steady.Cond = Terms.binary(Op::Lt, Counter, SteadyEnd);
    auto Passes = [](const BoundsCheck &Check) {
      return Check.Known->nonNegative(Check.Margin);
    };
    if (llvm::none_of(findBoundsChecks(State, Fn.add(Steady)), Passes))
      return {};
    bool StartsInside =
        safe("loop-tail.after-start", State.facts().nonNegative(Part.Trips));
    Tail.Value = StartsInside
                     ? Split
                     : Terms.select(Terms.binary(Op::Gt, Split, Loop->Value),
                                    Split, Loop->Value);

    Tail.IsShort = State.facts().nonNegative(
        Middle + (MaxTripsApart + UnrollFactor) * Count->Step - End);
    // Unrolling a short tail would only add code.
    if (Tail.IsShort && !tripCount(Loop) && !Part.IsSmall &&
        Loop->At.Pragma.empty())
      Tail.Unroll = 1;
    P.report(Part.Guard->At.Head,
             "this check can fail only in the last iterations",
             Note{Loop->At.Head,
                  "this loop is split into a steady part and a tail"});
    Fn.noteRepeated(Loop->Body);
    return {Fn.add(std::move(Steady)), Fn.add(std::move(Tail))};
  }

  Uniformity Uniform;
};

Block run(Pipeline &P, const Block &Body) {
  return Splitter(P, Body).rewriteBlock(Body);
}

} // namespace

const Rule LoopTail = {
    {"loop-tail", RuleLevel::O2,
     "Splits a loop into a steady part without bounds checks and a tail",
     R"(A loop over tiles checks its bound in every iteration, though only the last tile
can be partial.

```cuda
for (int k = 0; k < (n + 15) >> 4; ++k) {
  __syncthreads();
  if (k * 16 + t < n) tile[t] = in[k * 16 + t];
}
```

becomes, for `t < 16` and a positive `n`, a loop up to `n >> 4` without the
guard, and then the same loop as before from `n >> 4` on. A small loop without a
barrier is split at a multiple of four iterations, since nvcc unrolls it by four.

The split only divides the iterations. `cutidy-redundant-guard` then removes the
checks that it can prove for every iteration of the steady part.

## Limitations

The loop must count up by a literal step and have no `break`. If it holds a
barrier or a shuffle, the whole block must reach that in the same iterations.)"},
    run};

} // namespace cutidy
