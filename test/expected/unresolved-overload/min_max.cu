#include <cstdint>

__global__ void min_max(const int64_t *in, int64_t *out, float *reals, int n) {
  const int t = threadIdx.x;
  out[2 * t] = min(max((long long)in[t], -5ll), (long long)n);
  out[2 * t + 1] = max((int64_t)(t - 8), in[t]);
  reals[t] = max(reals[t], (float)0);
}
