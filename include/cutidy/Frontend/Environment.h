// What a file is parsed against: the embedded CUDA declarations, which are
// quick and need nothing installed, or the CUDA Toolkit, which is complete.

#ifndef CUTIDY_FRONTEND_ENVIRONMENT_H
#define CUTIDY_FRONTEND_ENVIRONMENT_H

#include "cutidy/Frontend/CompileFlags.h"
#include <optional>

namespace cutidy {

struct Toolkit {
  std::string IncludeFolder;
  unsigned Major = 0;
  unsigned Minor = 0;
};

/// Looks in `Root` if it is given, and else in `CUDA_HOME`, beside the nvcc on
/// PATH and in /usr/local/cuda, in that order.
std::optional<Toolkit> findToolkit(llvm::StringRef Root);

struct Environment {
  std::string FileName;
  CompileFlags Flags;
  /// The disk, seen from the folder where the flags' relative paths start.
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files;
  /// Without one, the embedded declarations stand in.
  std::optional<Toolkit> Cuda;
};

/// The arguments of `clang -cc1`, less the input, and the files they refer to.
struct Invocation {
  std::vector<std::string> Arguments;
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files;
};

Invocation makeInvocation(llvm::StringRef Source, const Environment &Env);

} // namespace cutidy

#endif
