#include <cstdint>

__global__ void min_max(const int64_t *in, int64_t *out, float *reals, int n) {
  const int t = threadIdx.x;
  out[2 * t] = min(max(in[t], -5ll), n);
  out[2 * t + 1] = max(t - 8, in[t]);
  reals[t] = max(reals[t], 0);
}
