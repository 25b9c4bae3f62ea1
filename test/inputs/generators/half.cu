// cutidy: -O2 --checks=-*,cutidy-invariant-guard,cutidy-memory-accumulator
// launch: grid=1 block=32 m=4
#include <cuda_fp16.h>

__global__ void total(half *__restrict__ out, const half *__restrict__ in, int n, int m) {
  const int t = threadIdx.x;
  for (int k = 0; k < m; ++k) {
    if (t < n) {
      out[t] = out[t] + in[k] * __float2half(0.5f);
    }
  }
}
