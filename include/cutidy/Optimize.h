// The library's one call. The command, the plugin and the Python package are
// thin layers over it.

#ifndef CUTIDY_OPTIMIZE_H
#define CUTIDY_OPTIMIZE_H

#include "cutidy/Finding.h"
#include "cutidy/Options.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace cutidy {

struct Result {
  /// The new text, which has been parsed again and is a fixed point.
  std::string Source;
  /// In source order, located in the input.
  std::vector<Finding> Findings;
  /// Sorted edits to the input, no two of them touching, that give `Source`.
  std::vector<Edit> Edits;
};

/// Repairs and optimizes `Source`. `FileName` names it in messages and anchors
/// its includes; no file is written. Safe to call from several threads.
llvm::Expected<Result> optimize(llvm::StringRef Source,
                                llvm::StringRef FileName, const Options &Opts);

} // namespace cutidy

#endif
