// The device functions that rewritten code calls, and their definitions.

#ifndef CUTIDY_RULES_HELPERS_H
#define CUTIDY_RULES_HELPERS_H

#include "cutidy/Model/Function.h"

namespace cutidy {

/// `cutidy_reciprocal(Divisor)`, for a divisor from 1 to 2^31 - 1.
TermRef callReciprocal(TermPool &Terms, TermRef Divisor);

/// `cutidy_div` or `cutidy_mod`, for a dividend below 2^31 and such a divisor.
TermRef callDivision(TermPool &Terms, Op Kind, TermRef Dividend,
                     TermRef Divisor);

inline bool isHelperCall(TermRef T) { return (T->OwnTraits & Total) != 0; }

/// Defines the helpers once in a file, before the first function to need them.
class HelperWriter {
public:
  std::optional<Edit> definitionsFor(const Function &Fn, const Block &Body);

private:
  bool Written = false;
};

} // namespace cutidy

#endif
