// The flags of nvcc and Clang that take a value, and how values are written.

#ifndef CUTIDY_FRONTEND_FLAGTABLE_H
#define CUTIDY_FRONTEND_FLAGTABLE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>
#include <vector>

namespace cutidy {

enum class Action : std::uint8_t {
  Search,       ///< Each of a comma-separated list of folders follows `Output`.
  Include,      ///< The same for files, which may be on the include path.
  Define,       ///< The same for macros, whose values may hold commas.
  Relocatable,  ///< `true` or `false`.
  Standard,     ///< The language standard.
  Architecture, ///< Text that names GPU architectures.
  ToolkitRoot,
  OptionsFile,
  HostFlags, ///< A list of flags for the preprocessor or the host compiler.
  Skip,      ///< A value for another tool, which may look like a flag.
};

/// A flag with a value, written `-flag value`, `-flag=value` or, where
/// `Joined`, `-flagvalue`.
struct ValueFlag {
  llvm::StringLiteral Spellings;
  Action Does;
  llvm::StringLiteral Output = "";
  bool Joined = false;
};

struct FlagUse {
  const ValueFlag &Known;
  /// The flag up to its value, or all of it if the value is the next word.
  llvm::StringRef Head;
  std::optional<llvm::StringRef> Value;
};

std::optional<FlagUse> matchFlag(llvm::StringRef Flag);

/// Splits at commas as nvcc does, but keeps those that are escaped, quoted or
/// in brackets, as in `-DMAX(a,b)=...`.
std::vector<std::string> splitList(llvm::StringRef List);

/// The flags in the value of an `Action::HostFlags`.
std::vector<std::string> splitHostFlags(llvm::StringRef List);

} // namespace cutidy

#endif
