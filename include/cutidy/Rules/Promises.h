// Turns the user's promises into facts about one kernel.

#ifndef CUTIDY_RULES_PROMISES_H
#define CUTIDY_RULES_PROMISES_H

#include "cutidy/Model/Function.h"
#include "cutidy/Options.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"

namespace cutidy {

/// Applies promises to the kernels of one file.
class PromiseKeeper {
public:
  explicit PromiseKeeper(const Options &Opts) : Opts(Opts) {}

  /// Adds the givens that `Fn` is promised, and those that it states with
  /// `__builtin_assume`. Returns the promises that apply, as options.
  llvm::Expected<std::string> apply(Function &Fn);

  /// Fails if an assumption fitted none of the kernels.
  llvm::Error finish() const;

private:
  llvm::Error promiseCondition(Function &Fn, const std::string &Text,
                               std::vector<std::string> &Applied);

  const Options &Opts;
  llvm::StringSet<> Used;
  /// For each assumption that did not fit a kernel, the reason.
  std::map<std::string, std::string> Unused;
};

/// A condition on a kernel's integer parameters and its launch, in C++ syntax.
/// Its arithmetic is that of `long long`.
struct Assumption {
  TermRef Condition = nullptr;
  /// A name that is not a parameter of the kernel, which leaves no condition.
  std::string UnknownName;
};
llvm::Expected<Assumption> parseAssumption(llvm::StringRef Text, Function &Fn);

} // namespace cutidy

#endif
