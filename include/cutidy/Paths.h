// Paths that mean the same from any folder.

#ifndef CUTIDY_PATHS_H
#define CUTIDY_PATHS_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace cutidy {

/// From the current folder, and without `.` or `..`.
std::string absolutePath(llvm::StringRef Path);

/// `Path` itself if it does not exist.
std::string resolveLinks(llvm::StringRef Path);

} // namespace cutidy

#endif
