// Compares statements up to the names of the variables that they declare.

#ifndef CUTIDY_RULES_SAMECODE_H
#define CUTIDY_RULES_SAMECODE_H

#include "cutidy/Model/Function.h"

namespace cutidy {

bool sameCode(Function &Fn, const Block &A, const Block &B);

} // namespace cutidy

#endif
