// Prints the model as C++. What is unchanged is copied from the source, byte
// for byte, and no comment is lost.

#ifndef CUTIDY_EMIT_PRINT_H
#define CUTIDY_EMIT_PRINT_H

#include "cutidy/Model/Function.h"

namespace cutidy {

/// `T` with the fewest parentheses and casts that keep it right and clear.
std::string print(TermRef T);

/// The same, cut short for a message.
std::string excerpt(TermRef T);

/// The edit that gives `F` the body `NewBody`, with `Banner` as a comment at
/// its top. `Comments` are those within the function.
Edit printFunction(const Function &F, const Block &NewBody,
                   llvm::StringRef Banner, llvm::ArrayRef<Span> Comments);

} // namespace cutidy

#endif
