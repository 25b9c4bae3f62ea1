// Finds, reads and writes the command's files. Whatever goes wrong, a file that
// is written holds either its old content or the whole of its new one.

#ifndef CUTIDY_TOOL_FILES_H
#define CUTIDY_TOOL_FILES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace cutidy {

struct InputFile {
  std::string Path; ///< `-` is standard input.
  /// Set for a folder that cannot be searched or that has no CUDA files.
  std::string Problem;
};

/// Whether the name ends in `.cu` or `.cuh`.
bool hasCudaExtension(llvm::StringRef Path);

/// Replaces each folder with the `.cu` and `.cuh` files under it, in order of
/// name, and drops a file that has come before under any name. Hidden entries
/// and links to folders are not searched.
std::vector<InputFile> findInputs(llvm::ArrayRef<std::string> Names);

/// `-` is standard input. Reading stops just past the size that `optimize`
/// refuses, so that a huge or endless input cannot use up the memory.
llvm::Expected<std::string> readFile(llvm::StringRef Path);

/// Follows symbolic links, and keeps an existing file's permissions and owner.
/// With `Before`, it fails unless the file still holds exactly that.
llvm::Error writeFile(llvm::StringRef Path, llvm::StringRef Text,
                      std::optional<llvm::StringRef> Before = std::nullopt);

} // namespace cutidy

#endif
