// The branch of an `#if` that holds a place in the main file.

#ifndef CUTIDY_REPAIR_BRANCH_H
#define CUTIDY_REPAIR_BRANCH_H

#include "cutidy/Repair/Patch.h"

namespace cutidy {

struct Branch {
  /// From the line after its directive to the directive that ends it.
  Span Body;
  /// Where the outermost `#if` around it begins.
  unsigned Outermost = 0;
  /// The later branches that are skipped whenever this one is taken.
  std::vector<Span> Alternatives;
};

/// The innermost branch around `Offset`, given all the file's tokens.
std::optional<Branch> branchAround(unsigned Offset, const Patch &File,
                                   llvm::ArrayRef<Patch::Token> Tokens);

/// The name of the directive that `Tokens` begins with, if it begins with one.
llvm::StringRef directiveAt(const Patch &File,
                            llvm::ArrayRef<Patch::Token> Tokens);

} // namespace cutidy

#endif
