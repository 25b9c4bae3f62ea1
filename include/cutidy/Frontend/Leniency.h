// Lets pass what nvcc accepts and Clang does not, where the AST can be kept
// whole. Any other difference between the two stays an error.

#ifndef CUTIDY_FRONTEND_LENIENCY_H
#define CUTIDY_FRONTEND_LENIENCY_H

#include "cutidy/Frontend/ParsedFile.h"

namespace clang {
class Sema;
} // namespace clang

namespace cutidy {

/// Whether to forget `Error`. Call it before the token after the error is
/// parsed: it may have to mend a declaration before anything refers to it.
bool forgive(const ParseError &Error, clang::Sema &Actions);

} // namespace cutidy

#endif
