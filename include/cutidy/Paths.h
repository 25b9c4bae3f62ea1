// Lets paths that were written in one folder be used from another.

#ifndef CUTIDY_PATHS_H
#define CUTIDY_PATHS_H

#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace cutidy {

/// From the current folder, and without `.` or `..`.
std::string absolutePath(llvm::StringRef Path);

/// Makes the paths in nvcc's and Clang's flags absolute, starting from
/// `Folder`. A forced include that is not there is left for the include path.
void anchorPaths(std::vector<std::string> &Flags, llvm::StringRef Folder);

} // namespace cutidy

#endif
