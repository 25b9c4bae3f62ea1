// CUDA's vector structs, and the types that lane-wise operations yield.

#ifndef CUTIDY_REPAIR_VECTORS_H
#define CUTIDY_REPAIR_VECTORS_H

#include "clang/AST/ASTContext.h"
#include <optional>

namespace cutidy {

struct Vector {
  std::string Name;
  clang::QualType Element;
  unsigned Width = 0;

  /// The function that builds one from its lanes.
  std::string maker() const;
};

/// Recognises the toolkit's own vectors, the pairs of 16-bit floats included.
/// A volatile one is left out: it cannot be read in one access.
std::optional<Vector> asVector(clang::QualType Type);

/// The plain vector of `Width` elements, if CUDA has one.
std::optional<Vector> vectorOf(clang::QualType Element, unsigned Width);

/// Whether `Call` builds a vector from its lanes, as `make_int2(a, b)` does.
bool isMakerCall(const clang::CallExpr *Call);

/// Whether `Type` is `__half` or `__nv_bfloat16`.
bool isFloat16(clang::QualType Type);

/// Whether `Type` can be a lane.
bool isNumber(clang::QualType Type);

/// The usual arithmetic conversions, with 16-bit floats ranked between the
/// integers and `float`. Null unless both are numbers.
clang::QualType commonType(const clang::ASTContext &Context, clang::QualType A,
                           clang::QualType B);

/// The type of lane-wise arithmetic on two vectors of `Width` lanes or scalars:
/// that of `commonType`, except that like lanes keep theirs, and that a scalar
/// takes the vector's if that is floating or surely holds its value.
std::optional<Vector> commonVector(const clang::ASTContext &Context,
                                   const clang::Expr *A, const clang::Expr *B,
                                   unsigned Width);

} // namespace cutidy

#endif
