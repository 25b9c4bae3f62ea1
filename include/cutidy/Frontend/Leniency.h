// Lets pass what nvcc accepts and Clang does not. Any other difference between
// the two stays an error.

#ifndef CUTIDY_FRONTEND_LENIENCY_H
#define CUTIDY_FRONTEND_LENIENCY_H

#include "cutidy/Frontend/ParsedFile.h"

namespace clang {
class FunctionDecl;
class Sema;
} // namespace clang

namespace cutidy {

/// Whether to forget `Error`, which leaves the AST whole. Call it before the
/// token after the error is parsed: it may have to mend a declaration before
/// anything refers to it.
bool forgive(const ParseError &Error, clang::Sema &Actions);

/// Whether `Error` is at a cast from a pointer to a narrower integer. Clang
/// takes those only among Microsoft's extensions.
bool isPointerTruncation(const ParseError &Error);

/// The functions that hold `Error`, if nvcc accepts the code and Clang has lost
/// no more than a part of their bodies over it. Without those bodies the AST is
/// sound: they are functions that may do anything.
std::vector<clang::FunctionDecl *>
functionsSpoiledBy(const ParseError &Error, clang::ASTContext &Context);

} // namespace cutidy

#endif
