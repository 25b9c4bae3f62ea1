// The embedded declarations of CUDA's vector types and device functions.
// Parsing all of them takes longer than parsing a kernel, so they are kept as
// tables, and a file gets only those that it can name.

#ifndef CUTIDY_FRONTEND_DECLARATIONS_H
#define CUTIDY_FRONTEND_DECLARATIONS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <string>

namespace cutidy {

/// Declarations that differ only in a name, written `@`, and a type, `$`.
/// A pattern starts with `inline` where the toolkit has a body, and so refuses
/// a second one.
struct DeclarationFamily {
  llvm::StringRef Pattern;
  llvm::StringRef Names; ///< Separated by spaces.
  llvm::StringRef Types; ///< Separated by commas.
};

/// What nvcc declares in every file.
llvm::ArrayRef<DeclarationFamily> deviceFunctions();
/// What cuda_fp16.h and cuda_bf16.h both declare. `$` is the header's type, and
/// `%` in a name is `half` or `bfloat16`.
llvm::ArrayRef<DeclarationFamily> float16Functions();

/// The texts of the generated headers.
struct Declarations {
  std::string Device;
  std::string Half;
  std::string Bfloat16;
};

/// Declares at least what `Source` can name when compiled with `Arguments`.
Declarations declareFor(llvm::StringRef Source,
                        llvm::ArrayRef<std::string> Arguments);

} // namespace cutidy

#endif
