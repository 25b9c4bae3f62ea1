// Finds the values in a loop that grow by the same amount in each iteration.

#ifndef CUTIDY_ANALYSIS_INDUCTION_H
#define CUTIDY_ANALYSIS_INDUCTION_H

#include "cutidy/Analysis/Speller.h"
#include "llvm/ADT/MapVector.h"

namespace cutidy {

/// Threads that reach a bound within this many iterations of each other can
/// share one split of the loop. Further apart, each has a run of its own.
constexpr Int MaxTripsApart = 64;

/// `First + Stride * I` in iteration `I`. Both may depend on other things that
/// change in the loop, which a `Speller` outside it cannot spell.
struct Progression {
  Poly First, Stride;
};

/// The terms in `Loop` for which `OperandOf` gives an integer that is a
/// progression wherever they stand, none of them in a rolled inner loop.
/// `State` stands before `Loop`, which counts from a stable start.
llvm::MapVector<TermRef, Progression>
findProgressions(Flow &State, StmtRef Loop,
                 llvm::function_ref<TermRef(TermRef)> OperandOf);

/// A speller for the place before `Loop`, which knows the invariant parts of
/// `Inside`.
Speller spellerBefore(Flow &State, StmtRef Loop, TermRef Inside);

/// Whether a counting loop is sure to run no more than `Trips` times.
bool runsAtMost(Flow &State, StmtRef Loop, Int Trips);

} // namespace cutidy

#endif
