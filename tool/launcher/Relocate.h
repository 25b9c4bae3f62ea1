// Lets a copy of a source file stand in for it from another folder.

#ifndef CUTIDY_TOOL_LAUNCHER_RELOCATE_H
#define CUTIDY_TOOL_LAUNCHER_RELOCATE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <string>

namespace cutidy {

/// Spells in full each `#include "x"` and `__has_include("x")` that finds its
/// header in `Folder`, an absolute path. Adding the folder to the search path
/// would instead change what other includes find. Fails where a macro gives the
/// header's name.
llvm::Expected<std::string> anchorIncludes(const std::string &Source,
                                           llvm::StringRef Folder);

/// Makes the text of a Make dependency file name `Inputs`, from which `Copy` is
/// made, in its place.
std::string retargetDependencies(llvm::StringRef Rules, llvm::StringRef Copy,
                                 llvm::ArrayRef<std::string> Inputs);

} // namespace cutidy

#endif
