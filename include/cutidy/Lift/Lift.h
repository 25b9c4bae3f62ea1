// Turns the device functions of a parsed file into the model.

#ifndef CUTIDY_LIFT_LIFT_H
#define CUTIDY_LIFT_LIFT_H

#include "cutidy/Model/Function.h"
#include "llvm/Support/Error.h"

namespace clang {
class ASTContext;
class Preprocessor;
} // namespace clang

namespace cutidy {

/// Calls `Use` on each device function that the main file defines, in order,
/// with the file's comments. A function that the model cannot hold soundly,
/// such as one with a `goto`, has an empty body. Stops at the first error.
/// `TrustsConstants` says in which functions rules may use the values of
/// constants that no `-D` flag can change.
llvm::Error forEachFunction(
    clang::ASTContext &Context, clang::Preprocessor &PP,
    llvm::function_ref<bool(const std::string &Name)> TrustsConstants,
    llvm::function_ref<llvm::Error(Function &, llvm::ArrayRef<Span> Comments)>
        Use);

} // namespace cutidy

#endif
