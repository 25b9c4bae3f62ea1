// Everything that a caller can ask of a run.

#ifndef CUTIDY_OPTIONS_H
#define CUTIDY_OPTIONS_H

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace cutidy {

using Dim3 = std::array<unsigned, 3>;

/// What the user guarantees of every launch.
struct Promises {
  std::optional<Dim3> BlockDim;
  std::optional<Dim3> GridDim;
  /// C++ conditions on a kernel's integer parameters, such as `n > 0`.
  std::vector<std::string> Assume;
  /// Every pointer parameter is a multiple of this many bytes; 0 is no promise.
  unsigned Aligned = 0;
  /// Every pointer parameter behaves as if it were `__restrict__`.
  bool NoAlias = false;
};

/// The level and the globs for one kernel, as in `Options`.
struct KernelRules {
  unsigned Level = 1;
  std::string Checks;
};

struct Options {
  unsigned Level = 1;
  /// Comma-separated globs as in clang-tidy, applied after the level's rules.
  std::string Checks;
  /// nvcc's or Clang's flags, without the compiler and the input.
  std::vector<std::string> CompilerFlags;
  /// Where relative paths in the flags start; empty is the current folder.
  std::string WorkingDirectory;
  Promises Promised;
  /// Replaces `Promised` for the kernels named.
  std::map<std::string, Promises> PromisedByKernel;
  /// Also report the facts that would unlock more rewrites.
  bool Missed = false;
  /// Replaces `Level` and `Checks` for the kernels named, except in repairs.
  std::map<std::string, KernelRules> RulesByKernel;

  KernelRules rulesFor(const std::string &Function) const {
    auto Own = RulesByKernel.find(Function);
    return Own == RulesByKernel.end() ? KernelRules{Level, Checks}
                                      : Own->second;
  }
  const Promises &promisesFor(const std::string &Kernel) const {
    auto Own = PromisedByKernel.find(Kernel);
    return Own == PromisedByKernel.end() ? Promised : Own->second;
  }
};

} // namespace cutidy

#endif
