// The C++ types that the model tells apart, and its variables.

#ifndef CUTIDY_MODEL_TYPE_H
#define CUTIDY_MODEL_TYPE_H

#include "cutidy/Finding.h"
#include "cutidy/Model/Interval.h"
#include <cstdint>
#include <optional>
#include <string>

namespace cutidy {

enum class TypeKind : std::uint8_t {
  Bool,
  Integer,
  Float,
  Pointer,
  Array,
  Vector, ///< A CUDA struct such as `float4`.
  Other,
};

/// Interned: equal types are the same object.
struct Type {
  TypeKind Kind = TypeKind::Other;
  std::string Name;  ///< How a cast or declaration spells it.
  unsigned Bits = 0; ///< Zero where the size is unknown.
  bool Signed = false;
  const Type *Element = nullptr;
  unsigned Count = 0; ///< Elements of an array or vector; zero is unknown.
  bool ConstElement = false;
  bool VolatileElement = false;

  bool isBool() const { return Kind == TypeKind::Bool; }
  bool isInteger() const { return Kind == TypeKind::Integer; }
  bool isIntegral() const { return isBool() || isInteger(); }
  bool isPointer() const { return Kind == TypeKind::Pointer; }
  bool isArray() const { return Kind == TypeKind::Array; }
  bool isWide() const { return isInteger() && Bits == 64; }
  /// Whether `Name x;` declares one. A pointer to an array or a function is
  /// spelled around its variable, and a struct may have no name.
  bool isPlain() const { return isPointer() ? Element->isPlain() : Bits > 0; }

  /// The values of an integral type; everything for the others.
  Interval range() const {
    if (!isIntegral())
      return {};
    if (isBool())
      return {0, 1};
    return Signed ? Interval{-power2(Bits - 1), power2(Bits - 1) - 1}
                  : Interval{0, power2(Bits) - 1};
  }
};

using TypeRef = const Type *;

enum class Storage : std::uint8_t {
  Parameter,
  Local,
  Shared,
  Global,   ///< Anything declared outside the function, and references.
  Constant, ///< A macro, enumerator, template parameter or constant.
  ThreadIdx,
  BlockIdx,
  BlockDim,
  GridDim,
};

struct Variable {
  std::string Name;
  TypeRef Ty = nullptr;
  Storage Kind = Storage::Local;
  Span Where;
  Span ExtentAt; ///< Between the brackets of an array with one extent.
  unsigned Id = 0;
  unsigned Axis = 0;        ///< 0, 1 or 2 for the built-in indices and sizes.
  std::optional<Int> Value; ///< Of a constant that rules may rely on.
  unsigned Alignment = 0;   ///< In bytes, where it is declared or promised.

  /// Of an integer that a rule steps: the bounds that it stays within.
  Interval Range;
  /// Of a pointer that a rule steps: the root that it stays within.
  const Variable *PointsInto = nullptr;

  bool Restrict = false;
  bool Volatile = false;
  bool External = false; ///< Dynamic shared memory.
  /// Written after its declaration, other than by its own loop's step.
  bool Assigned = false;
  /// Declared without a value, so a read that the input lacks is undefined.
  bool StartsUnset = false;
  /// Code that the model cannot follow may read or write it.
  bool Escapes = false;
  /// Named in text that is copied as it is, so it keeps its name and type.
  bool Pinned = false;
  /// An inner declaration has the same name, so its uses cannot move inwards.
  bool Hidden = false;
  /// The function uses the name for something else too, so its scope is fixed.
  bool NameReused = false;
  bool Deduced = false;    ///< Declared with `auto`.
  bool NamesLocal = false; ///< Its declaration may name another local.
  bool Literal = false;    ///< A local constant that types may depend on.
  /// A constant whose value someone may edit, so rules must not rely on it.
  bool Editable = false;

  bool isLaunchValue() const { return Kind >= Storage::ThreadIdx; }
  bool isOwned() const {
    return Kind == Storage::Local || Kind == Storage::Parameter;
  }
  /// Whether only the assignments that the model shows can change it. An array
  /// of one element counts as that element.
  bool isRegister() const;
};

} // namespace cutidy

#endif
