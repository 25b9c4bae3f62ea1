// The headers whose names cutidy takes at face value. Being a system header is
// not enough: any library can be one, and may use names like CUDA's.

#ifndef CUTIDY_FRONTEND_KNOWNHEADERS_H
#define CUTIDY_FRONTEND_KNOWNHEADERS_H

#include "clang/Basic/SourceLocation.h"

namespace clang {
class Decl;
} // namespace clang

namespace cutidy {

/// Where the embedded headers appear; no such folder is on the disk.
constexpr llvm::StringLiteral ProjectFolder = "/<cutidy>/";
constexpr llvm::StringLiteral ClangFolder = "/<clang>/";

/// Whether `Where` is in a header that nvcc includes before every file, in one
/// of the compiler's own, or in CUDA's for small floats and constants.
bool isInKnownHeader(const clang::SourceManager &Sources,
                     clang::SourceLocation Where);
bool isInKnownHeader(const clang::Decl *D);

} // namespace cutidy

#endif
