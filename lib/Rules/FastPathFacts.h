// The facts that a fast path may test for. Each is likely and unproved, and is
// found from how a kernel uses its parameters, never from their names.

#ifndef CUTIDY_RULES_FASTPATHFACTS_H
#define CUTIDY_RULES_FASTPATHFACTS_H

#include "cutidy/Rules/Rule.h"

namespace cutidy {

/// Some facts, and how to test for them.
struct Premise {
  /// Conjuncts, in order. Each is defined where those before it hold.
  TermList Tests;
  /// What they establish, in the form that suits the prover.
  TermList Assumed;
  /// Parameters that they show to equal something simpler.
  TermMap Equal = TermMap();
  std::string Summary;
  /// The share of blocks that are expected to pass.
  double Share = 1;

  void add(TermRef Test) {
    Tests.push_back(Test);
    Assumed.push_back(Test);
  }
  /// Adds a test for `Fact`, which `State` then assumes.
  void require(Flow &State, TermRef Test, TermRef Fact) {
    Tests.push_back(Test);
    Assumed.push_back(Fact);
    State.assume(Fact);
  }
};

// `State` stands at the start of `Body`, and is left as it was.

/// Sizes are positive, and 64-bit sizes and indices fit 32 bits.
Premise findSizeFacts(Flow &State, const Block &Body);
/// Strides are those of a compact, row-major tensor.
Premise findStrideFacts(Flow &State, const Block &Body);
/// The block has the shape that the kernel's indices suggest.
Premise findShapeFacts(Flow &State, const Block &Body);
/// The block's tile lies wholly inside the bounds that the kernel checks.
Premise findInteriorFacts(Flow &State, const Block &Body);
/// The block is as large as the launch bound, if its threads can be coarsened.
Premise findCoarseningFacts(Flow &State, const Block &Body);

/// Whether `T` is an integer parameter that is never assigned.
inline bool isSizeParameter(TermRef T) {
  return T->is(Op::Var) && T->Var->Kind == Storage::Parameter &&
         T->Ty->isInteger() && T->Ty->Bits >= 32 && T->isStable();
}

/// Whether `T` is made of such parameters and literals alone.
inline bool isOfSizes(TermRef T) {
  return T->isStable() && !T->has(Unseen) && !anySubterm(T, [](TermRef Sub) {
           return Sub->Var && !isSizeParameter(Sub);
         });
}

} // namespace cutidy

#endif
