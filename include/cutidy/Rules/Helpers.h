// The device functions that rewritten code calls, and their definitions.

#ifndef CUTIDY_RULES_HELPERS_H
#define CUTIDY_RULES_HELPERS_H

#include "cutidy/Model/Function.h"

namespace cutidy {

/// Whether no macro would change their definitions.
bool canUseHelpers(const Function &Fn);

/// `cutidy_div` or `cutidy_mod`, for an `int` that is not negative and a
/// positive one. The reciprocal is an operand, so that it can be shared.
TermRef callDivision(TermPool &Terms, Op Kind, TermRef Dividend,
                     TermRef Divisor);

/// The shorter form of such a call, if nothing shares its reciprocal.
TermRef withoutOwnReciprocal(TermPool &Terms, TermRef T);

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
