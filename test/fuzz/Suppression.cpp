// Any source text either fails with a message or gives consistent answers.

#include "cutidy/RuleFilter.h"
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  llvm::StringRef Source(Data, Size);
  auto Filter = cutidy::RuleFilter::create(Source, {});
  if (!Filter) {
    llvm::consumeError(Filter.takeError());
    return 0;
  }
  constexpr llvm::StringLiteral Rule = "vector-conditional";
  bool AnyByte = false;
  for (unsigned Offset = 0; Offset < Size; ++Offset)
    AnyByte |= Filter->suppressed(Rule, {Offset, Offset + 1});
  if (AnyByte != Filter->suppressed(Rule, {0, unsigned(Size)}) ||
      (AnyByte && !Source.contains("NOLINT")))
    std::abort();
  return 0;
}
