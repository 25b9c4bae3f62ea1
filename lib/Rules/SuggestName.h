// Names that say what a term computes.

#ifndef CUTIDY_RULES_SUGGESTNAME_H
#define CUTIDY_RULES_SUGGESTNAME_H

#include "cutidy/Model/Term.h"

namespace cutidy {

/// A name for something taken from `Buffer`, such as `in_at` for a pointer.
std::string nameAfter(const Variable *Buffer, const char *Suffix);

/// A name that says what `T` computes. `Buffer`, if set, is what it indexes.
std::string suggestName(TermRef T, const Variable *Buffer = nullptr);

} // namespace cutidy

#endif
