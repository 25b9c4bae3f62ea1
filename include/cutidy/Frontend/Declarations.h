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

/// Functions of one and of two real numbers, less the `f` of their float forms.
constexpr llvm::StringLiteral UnaryMath =
    "acos acosh asin asinh atan atanh cbrt ceil cos cosh cospi erf erfc "
    "erfcinv erfcx erfinv exp exp10 exp2 expm1 fabs floor j0 j1 lgamma log "
    "log10 log1p log2 logb nearbyint normcdf normcdfinv rcbrt rint round rsqrt "
    "sin sinh sinpi sqrt tan tanh tgamma trunc y0 y1";
constexpr llvm::StringLiteral BinaryMath =
    "atan2 copysign fdim fmax fmin fmod hypot nextafter pow remainder";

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
