// Turns what users write into `Options`. The command line, the plugin's
// CheckOptions and `.cutidy.yaml` share one set of keys and their validation.

#ifndef CUTIDY_SETTINGS_H
#define CUTIDY_SETTINGS_H

#include "cutidy/Options.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace cutidy {

/// The settings that can differ between the kernels of a file. What is absent
/// is left to a source of lower priority.
struct KernelSettings {
  std::optional<unsigned> Level;
  std::string Checks;
  std::optional<Dim3> BlockDim;
  std::optional<Dim3> GridDim;
  std::optional<std::vector<std::string>> Assume;
  std::optional<unsigned> Aligned;
  std::optional<bool> NoAlias;

  /// Sets `level`, `checks`, `block-dim`, `grid-dim`, `assume`,
  /// `assume-aligned` or `assume-noalias`. Fails on another key, and on a value
  /// that is malformed or that no launch can have.
  llvm::Error setKernelKey(llvm::StringRef Key,
                           llvm::ArrayRef<std::string> Values);
};

/// The settings from one source: those of all its kernels, and the rest.
struct Settings : KernelSettings {
  std::vector<std::string> CompilerFlags;
  std::optional<bool> Missed;
  std::map<std::string, KernelSettings> ByKernel;

  /// Sets `flags`, `missed` or a key of `KernelSettings`.
  llvm::Error set(llvm::StringRef Key, llvm::ArrayRef<std::string> Values);
};

/// Checks and flags are joined, with those of `Overrides` last. Any other key
/// of `Overrides` replaces the project's, for every kernel.
Options combine(const Settings &Project, const Settings &Overrides);

/// Parses a configuration file's text. `Path` names it in errors, and its
/// folder anchors the relative paths in `flags`.
llvm::Expected<Settings> parseConfig(llvm::StringRef Text,
                                     llvm::StringRef Path);

llvm::Expected<Settings> readConfig(llvm::StringRef Path);

/// The nearest `.cutidy.yaml` in the folder of `InputFile` or above it.
std::optional<std::string> findConfig(llvm::StringRef InputFile);

/// Reads the file that `findConfig` gives. Without one, the settings are empty.
llvm::Expected<Settings> projectSettings(llvm::StringRef InputFile);

} // namespace cutidy

#endif
