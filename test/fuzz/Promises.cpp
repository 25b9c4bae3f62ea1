// Any text given to `--assume` is either used or refused with a message. It
// never ends in an internal error, such as output that does not parse.

#include "cutidy/Optimize.h"

namespace {

constexpr llvm::StringLiteral Kernel = R"(
__global__ void scale(float *x, int n, long long m, unsigned k) {
  int i = blockIdx.x * 64 + threadIdx.x;
  if (n > 0 && k < 8 && i < m)
    x[i % n] *= 2.0f;
}
)";

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  std::string Promise(Data, Size);
  auto Result =
      cutidy::optimize(Kernel, "scale.cu", {.Promised = {.Assume = {Promise}}});
  std::string Failure = llvm::toString(Result.takeError());
  if (llvm::StringRef(Failure).starts_with("scale.cu: internal error"))
    llvm::report_fatal_error(llvm::Twine(Failure));
  return 0;
}
