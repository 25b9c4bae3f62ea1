// The flags that a build gives each file, from its compile_commands.json.

#ifndef CUTIDY_FRONTEND_COMPILATIONDATABASE_H
#define CUTIDY_FRONTEND_COMPILATIONDATABASE_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace clang::tooling {
class CompilationDatabase;
} // namespace clang::tooling

namespace cutidy {

/// Fills the members of `Options` that have the same names.
struct BuildCommand {
  std::vector<std::string> CompilerFlags;
  std::string WorkingDirectory;
};

class CompilationDatabase {
public:
  /// `Path` is a compile_commands.json or the folder that holds one.
  static llvm::Expected<CompilationDatabase> load(llvm::StringRef Path);

  /// A file that is not listed, such as a header, takes the command of the
  /// nearest CUDA source. Safe to call from several threads.
  std::optional<BuildCommand> commandFor(llvm::StringRef File) const;

private:
  std::shared_ptr<const clang::tooling::CompilationDatabase> Commands;
  std::vector<std::string> CudaSources;
};

} // namespace cutidy

#endif
