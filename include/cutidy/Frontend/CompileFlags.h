// Reads a command line of nvcc or Clang for what changes how a file parses.

#ifndef CUTIDY_FRONTEND_COMPILEFLAGS_H
#define CUTIDY_FRONTEND_COMPILEFLAGS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <string>
#include <vector>

namespace cutidy {

struct CompileFlags {
  /// Macros, include paths and language options, as `clang -cc1` spells them.
  std::vector<std::string> Arguments;
  /// The newest architecture named, such as `sm_90`; empty if none is.
  std::string Architecture;
  /// From `--cuda-path`; empty if it is not given.
  std::string ToolkitRoot;
};

/// Flags that have no bearing on parsing are dropped. Options files are read
/// from `Files`. Fails on a flag that lacks its value or a file not found.
llvm::Expected<CompileFlags> translateFlags(llvm::ArrayRef<std::string> Flags,
                                            llvm::vfs::FileSystem &Files);

/// Flags that read as `Flags` would in `Folder`. A forced include that is not
/// there is left for the include path.
std::vector<std::string> anchorPaths(llvm::ArrayRef<std::string> Flags,
                                     llvm::StringRef Folder);

} // namespace cutidy

#endif
