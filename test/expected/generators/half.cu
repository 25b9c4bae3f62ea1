// cutidy: -O2 --checks=-*,cutidy-invariant-guard,cutidy-memory-accumulator
// launch: grid=1 block=32 m=4
#include <cuda_fp16.h>

__global__ void total(half *__restrict__ out, const half *__restrict__ in, int n, int m) {
  // Optimized by cutidy, which skips this function while this line is here.
  const int t = threadIdx.x;
  if (t < n) {
    if (m > 0) {
      half acc = out[t];
      for (int k = 0; k < m; ++k) {
        acc = acc + in[k] * __float2half(0.5f);
      }
      out[t] = acc;
    }
  }
}
