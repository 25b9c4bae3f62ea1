// Random integer terms, and their values by the rules of C++. The evaluator
// shares no code with the model's folding or with the prover.

#ifndef CUTIDY_UNITTESTS_MODEL_RANDOMTERMS_H
#define CUTIDY_UNITTESTS_MODEL_RANDOMTERMS_H

#include "Random.h"
#include "cutidy/Model/Function.h"

namespace cutidy {

using Valuation = llvm::DenseMap<const Variable *, Int>;

/// `Value` converted to the integral type `Ty`.
Int convertTo(TypeRef Ty, Int Value);

/// None where evaluating `T` is undefined.
std::optional<Int> evaluate(TermRef T, const Valuation &At);

/// Such as `a = 1, b = -2`, for a failure's message.
std::string describe(const Valuation &At);

/// Makes well-typed terms, none of them folded, over one kernel's parameters.
class RandomTerms {
public:
  explicit RandomTerms(unsigned Seed);

  TermRef number(unsigned Depth) { return term(arithmeticType(), Depth); }
  TermRef condition(unsigned Depth);
  TermRef any(unsigned Depth) { return term(Choose.pick(Types), Depth); }
  Valuation valuation();

  Function Fn;
  Random Choose;

private:
  TypeRef arithmeticType();
  TermRef term(TypeRef Ty, unsigned Depth);
  TermRef leaf(TypeRef Ty);
  TermRef operation(TypeRef Ty, unsigned Depth);
  TermRef converted(TypeRef Ty, TermRef T);

  std::vector<TypeRef> Types;
  TypeRef Favourite;
  /// Later terms repeat these, so that terms have something to do with each
  /// other.
  std::vector<TermRef> Leaves, Earlier;
};

} // namespace cutidy

#endif
