// Any configuration file either fails with a message or gives valid options.

#include "cutidy/RuleFilter.h"
#include "cutidy/Settings.h"
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  auto Parsed = cutidy::parseConfig({Data, Size}, "/project/.cutidy.yaml");
  if (!Parsed) {
    llvm::consumeError(Parsed.takeError());
    return 0;
  }
  cutidy::Options Opts = cutidy::combine(*Parsed, {});
  auto [X, Y, Z] = Opts.Promised.BlockDim.value_or(cutidy::Dim3{1, 1, 1});
  if (uint64_t Threads = uint64_t(X) * Y * Z; Threads == 0 || Threads > 1024)
    std::abort();
  if (llvm::errorToBool(cutidy::RuleFilter::create("", Opts).takeError()))
    std::abort();
  return 0;
}
